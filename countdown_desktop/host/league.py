"""The family league: who has won the most, and how each two people have fared against each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from countdown_desktop.host.record import YEAR_3000
from countdown_desktop.host.statistics import Summary, Who
from countdown_desktop.model.seats import FEWEST_SEATS, Seat

FORM = 5


class Period(Enum):
    MONTH = auto()
    YEAR = auto()
    ALL_TIME = auto()

    def span(self, now: int) -> range:
        """In seconds since 1970, by this computer's calendar."""
        today = datetime.fromtimestamp(now)
        if self is Period.MONTH:
            first = datetime(today.year, today.month, 1)
            end = datetime(today.year + today.month // 12, today.month % 12 + 1, 1)
        elif self is Period.YEAR:
            first, end = datetime(today.year, 1, 1), datetime(today.year + 1, 1, 1)
        else:
            return range(YEAR_3000)
        return range(int(first.timestamp()), int(end.timestamp()))


class HeadToHead(NamedTuple):
    """Of the games that two people both played, how often the first finished ahead, level and behind."""

    other: Seat
    ahead: int
    level: int
    behind: int


# How a seat ended: whether it won, which Crashword allows from behind, and its total.
Finish = tuple[bool, int]


@dataclass(eq=False)
class Standing:
    person: Seat
    place: int = 0
    wins: int = 0
    tables: list[dict[str, Finish]] = field(default_factory=list)  # Their games, the latest first, by id.

    @property
    def games(self) -> int:
        return len(self.tables)

    @property
    def form(self) -> list[bool]:
        """Whether each of the last few games was won, the latest last."""
        return [table[self.person.id][0] for table in reversed(self.tables[:FORM])]

    def against(self, standings: Iterable["Standing"]) -> list[HeadToHead]:
        """Each of them whom this person has met, in that order."""
        records, id = [], self.person.id
        for other in (each.person for each in standings if each is not self):
            if met := [(table[id], table[other.id]) for table in self.tables if other.id in table]:
                ahead, behind = (
                    sum(own > theirs for own, theirs in met),
                    sum(own < theirs for own, theirs in met),
                )
                records.append(HeadToHead(other, ahead, len(met) - ahead - behind, behind))
        return records


def in_the_league(summary: Summary) -> bool:
    """Beating a computer by oneself wins nothing here."""
    return summary.counts and sum(not result.computer for result in summary.results) >= FEWEST_SEATS


def league(newest_first: Iterable[Summary], people: Sequence[Seat], who: Who) -> list[Standing]:
    """Those of the people who have played, by their wins, and then by who needed fewer games."""
    standings = {person.id: Standing(person) for person in people}
    for summary in filter(in_the_league, newest_first):
        table = {who(result)[0]: (result.won, result.total) for result in summary.results}
        for id, (won, _) in table.items():
            if standing := standings.get(id):
                standing.tables.append(table)
                standing.wins += won
    ranked = sorted((each for each in standings.values() if each.games), key=_rank)
    ranks_in_order = list(map(_rank, ranked))
    for standing in ranked:
        standing.place = 1 + ranks_in_order.index(_rank(standing))
    return ranked


def _rank(standing: Standing) -> tuple[int, int]:
    """With no wins, turning up more often is no worse."""
    return -standing.wins, standing.games if standing.wins else 0
