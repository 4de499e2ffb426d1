"""The family league: who has won the most, and how each two people have fared against each other."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from countdown_desktop.host.statistics import Summary, Who
from countdown_desktop.model.seats import FEWEST_SEATS, Seat

FORM = 5


class Period(Enum):
    MONTH = auto()
    YEAR = auto()
    ALL_TIME = auto()

    def holds(self, started: int, now: int) -> bool:
        """By this computer's calendar."""
        then, today = datetime.fromtimestamp(started), datetime.fromtimestamp(now)
        same_year = then.year == today.year
        return {Period.MONTH: same_year and then.month == today.month, Period.YEAR: same_year}.get(self, True)


class HeadToHead(NamedTuple):
    """Of the games that two people both played, how often the first finished ahead, level and behind."""

    other: Seat
    ahead: int
    level: int
    behind: int


@dataclass(eq=False)
class Standing:
    person: Seat
    place: int = 0
    games: int = 0
    wins: int = 0
    form: list[bool] = field(default_factory=list)  # Whether each of the last few was won, the latest last.
    _met: Counter[tuple[str, int]] = field(default_factory=Counter)

    def against(self, standings: Iterable["Standing"]) -> list[HeadToHead]:
        """Everyone whom they have met, in that order."""
        records = (
            HeadToHead(each.person, *(self._met[each.person.id, outcome] for outcome in (1, 0, -1)))
            for each in standings
        )
        return [record for record in records if any(record[1:])]


def in_the_league(summary: Summary) -> bool:
    """Beating a computer by oneself wins nothing here."""
    return summary.counts and sum(not result.computer for result in summary.results) >= FEWEST_SEATS


def league(newest_first: Iterable[Summary], people: Sequence[Seat], who: Who) -> list[Standing]:
    """Those of the people who have played, by their wins, and then by who needed fewer games."""
    standings = {person.id: Standing(person) for person in people}
    for summary in filter(in_the_league, newest_first):
        ranks = {who(result)[0]: (result.won, result.total) for result in summary.results}
        ranks = {id: rank for id, rank in ranks.items() if id in standings}
        for id, rank in ranks.items():
            standing, (won, _) = standings[id], rank
            standing.games += 1
            standing.wins += won
            if len(standing.form) < FORM:
                standing.form.insert(0, won)
            for other, theirs in ranks.items():
                if other != id:
                    standing._met[other, (rank > theirs) - (rank < theirs)] += 1
    ranked = sorted((each for each in standings.values() if each.games), key=_rank)
    ranks_in_order = list(map(_rank, ranked))
    for standing in ranked:
        standing.place = 1 + ranks_in_order.index(_rank(standing))
    return ranked


def _rank(standing: Standing) -> tuple[int, int]:
    """With no wins, turning up more often is no worse."""
    return -standing.wins, standing.games if standing.wins else 0
