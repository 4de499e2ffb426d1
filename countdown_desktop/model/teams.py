"""People split into teams, each of which takes one seat."""

from collections.abc import Collection, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import check_name, name_key


class Team(Struct, frozen=True):
    id: str  # Its seat's, in every game that it plays.
    name: str
    members: tuple[str, ...] = ()  # The id of each, whether here today or not.


def shuffled(
    teams: Sequence[Team], everyone: Sequence[str], here: Collection[str], rng: Random
) -> list[Team]:
    """Deal everyone out at random. Counting those here, or all, no team is more than one larger."""
    order = sorted(rng.sample(everyone, len(everyone)), key=lambda member: member not in here)
    return [replace(team, members=tuple(order[place :: len(teams)])) for place, team in enumerate(teams)]


def brought_up_to_date(teams: Sequence[Team], everyone: Sequence[str]) -> list[Team]:
    """Drop those who have left, and put each newcomer into the smallest team. Nobody else moves."""
    known = set(everyone)
    teams = [replace(team, members=tuple(filter(known.__contains__, team.members))) for team in teams]
    placed = {member for team in teams for member in team.members}
    for member in (member for member in everyone if member not in placed):
        teams = moved(teams, member, min(teams, key=lambda team: len(team.members)).id)
    return teams


def moved(teams: Sequence[Team], member: str, to: str) -> list[Team]:
    """Put a member into the team with that id, and take them out of any other."""
    return [
        replace(
            team, members=(*(each for each in team.members if each != member), *[member] * (team.id == to))
        )
        for team in teams
    ]


def check_teams(teams: Sequence[Team]) -> None:
    """Refuse names that would not do for seats."""
    for place, team in enumerate(teams):
        check_name(team.name)
        if any(name_key(other.name) == name_key(team.name) or other.id == team.id for other in teams[:place]):
            raise Refusal("name_twice", name=team.name)
