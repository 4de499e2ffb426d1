"""The teams that are kept for next time.

They are found again by who is in them, so they outlast a class list that is renamed, edited or pasted anew.
"""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from countdown_desktop.model.seats import COLOURS, FEWEST_SEATS, name_key
from countdown_desktop.model.teams import Team, check_teams
from countdown_desktop.storage.disk.folders import home
from countdown_desktop.storage.disk.versioned import SmallFile

VERSION = 1
MOST_KEPT = 50

_Teams = Annotated[tuple[Team, ...], Meta(min_length=FEWEST_SEATS, max_length=len(COLOURS))]


class _Stored(Struct, frozen=True):
    version: int = VERSION
    last_class: str = ""  # The class list that teams were last made from; empty for any other names.
    groups: tuple[_Teams, ...] = ()  # The latest first.


def pupil_ids(names: Sequence[str]) -> dict[str, str]:
    """Return the names by id. Two pupils may share a name, and the teams' file spells out neither."""
    seen: Counter[str] = Counter()
    pupils = {}
    for name in names:
        seen[key := name_key(name)] += 1
        digest = hashlib.sha256(f"{seen[key]} {key}".encode(errors="surrogatepass"))
        pupils[digest.hexdigest()[:12]] = name
    return pupils


class KeptTeams:
    def __init__(self) -> None:
        self._file = SmallFile(home() / "teams.json", _Stored, VERSION, check=_check)
        self._stored = self._file.read()
        self.trouble = self._file.trouble

    @property
    def last_class(self) -> str:
        return self._stored.last_class

    def of(self, everyone: Collection[str]) -> tuple[Team, ...]:
        """Return the teams that were last made of much the same people, or none."""
        return _teams_of(self._stored, everyone)

    def keep(self, teams: Sequence[Team], class_name: str) -> None:
        """Keep these in place of the same people's earlier teams. Raises a Refusal if that fails."""

        def kept(stored: _Stored) -> _Stored:
            earlier = _teams_of(stored, _members(teams))
            groups = (tuple(teams), *(group for group in stored.groups if group is not earlier))
            return _Stored(last_class=class_name, groups=groups[:MOST_KEPT])

        self._stored = self._file.change(kept)


def _teams_of(stored: _Stored, everyone: Collection[str]) -> tuple[Team, ...]:
    def likeness(teams: Sequence[Team]) -> float:
        members = _members(teams)
        return len(members.intersection(everyone)) / max(len(members), len(everyone), 1)

    closest = max(stored.groups, key=likeness, default=())
    return closest if likeness(closest) > 0.5 else ()


def _members(teams: Sequence[Team]) -> set[str]:
    return {member for team in teams for member in team.members}


def _check(stored: _Stored) -> None:
    for teams in stored.groups:
        check_teams(teams)
