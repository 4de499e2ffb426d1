"""A class split into teams, each of which takes one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import check_name, name_key


@dataclass(frozen=True)
class Team:
    name: str
    members: tuple[str, ...]


def split(names: Sequence[str], teams: int, rng: Random) -> list[tuple[str, ...]]:
    """At random, with no team more than one larger than another. Each keeps the order of the list."""
    places = rng.sample(range(len(names)), len(names))
    return [tuple(names[place] for place in sorted(places[team::teams])) for team in range(teams)]


def check_teams(teams: Sequence[Team]) -> None:
    """Their names must do for seats."""
    for place, team in enumerate(teams):
        check_name(team.name)
        if any(name_key(other.name) == name_key(team.name) for other in teams[:place]):
            raise Refusal("name_twice", name=team.name)
