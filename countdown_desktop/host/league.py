"""The league: who has placed best, how each two have fared against each other, and who has improved."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from countdown_desktop.host.statistics import Result, Summary, Who, places
from countdown_desktop.model.seats import FEWEST_SEATS, Seat
from countdown_desktop.model.setup import YEAR_3000

FORM = 5
# A game that begins after midnight still belongs to that evening.
_DAY_BEGINS = timedelta(hours=4)
# Fewer words than this in either half of a person's games, or a smaller gain in letters, may be luck.
_FEWEST_WORDS, _SMALLEST_GAIN = 5, 0.2
_A_YEAR = 367 * 86_400


class Period(Enum):
    TODAY = auto()
    MONTH = auto()
    YEAR = auto()
    ALL_TIME = auto()

    def span(self, now: int) -> range:
        """Return the period's range of seconds since 1970, by this computer's calendar."""
        today = datetime.fromtimestamp(safe_date(now))
        if self is Period.TODAY:
            first = datetime.combine(today - _DAY_BEGINS, time()) + _DAY_BEGINS
            end = first + timedelta(days=1)
        elif self is Period.MONTH:
            first = datetime(today.year, today.month, 1)
            end = datetime(today.year + today.month // 12, today.month % 12 + 1, 1)
        elif self is Period.YEAR:
            first, end = datetime(today.year, 1, 1), datetime(today.year + 1, 1, 1)
        else:
            return range(YEAR_3000)
        return range(int(first.timestamp()), int(end.timestamp()))


def safe_date(now: int) -> int:
    """Bring a time within what Windows can convert. A flat battery can leave any date."""
    return min(max(_A_YEAR, now), YEAR_3000 - _A_YEAR)


class HeadToHead(NamedTuple):
    """How often one person finished ahead of, level with and behind another, in games that both played."""

    other: Seat
    ahead: int
    level: int
    behind: int


class Placing(NamedTuple):
    """How someone ended one game, among the people who played it."""

    game: str
    result: Result
    table: dict[str, int]  # Everyone's place, by id.
    place: int

    @property
    def points(self) -> int:
        """One for playing, and one for each person who finished behind."""
        return 1 + sum(other > self.place for other in self.table.values())


class Improvement(NamedTuple):
    """The mean length of a person's words at one game, in the earlier and the later half of their games."""

    person: Seat
    game: str
    before: float
    after: float


@dataclass(eq=False)
class Standing:
    person: Seat
    place: int = 0
    placings: list[Placing] = field(default_factory=list)  # The latest first.

    @property
    def games(self) -> int:
        return len(self.placings)

    @property
    def points(self) -> int:
        return sum(placing.points for placing in self.placings)

    @property
    def wins(self) -> int:
        return sum(placing.result.won for placing in self.placings)

    @property
    def form(self) -> list[int]:
        """The person's places in their last few games, the latest last."""
        return [placing.place for placing in reversed(self.placings[:FORM])]

    def against(self, standings: Iterable["Standing"]) -> list[HeadToHead]:
        """Return their record against each of these whom they have met, in that order."""
        records = []
        for other in (each.person for each in standings if each is not self):
            met = (each for each in self.placings if other.id in each.table)
            if leads := [each.table[other.id] - each.place for each in met]:
                ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
                records.append(HeadToHead(other, ahead, len(leads) - ahead - behind, behind))
        return records


def in_the_league(summary: Summary) -> bool:
    """Return whether the game counts in the league. One person against computers does not."""
    return summary.counts and sum(not result.computer for result in summary.results) >= FEWEST_SEATS


def league(newest_first: Iterable[Summary], people: Sequence[Seat], who: Who) -> list[Standing]:
    """Rank those of the people who have played: by points for places, then wins, then fewer games."""
    standings = {person.id: Standing(person) for person in people}
    for summary in filter(in_the_league, newest_first):
        results = [result for result in summary.results if not result.computer]
        ranked = [(who(results[seat])[0], place, results[seat]) for place, seat in places(results)]
        table = {id: place for id, place, _ in ranked}
        for id, place, result in ranked:
            if standing := standings.get(id):
                standing.placings.append(Placing(summary.game, result, table, place))
    ranks = {each: (-each.points, -each.wins, each.games) for each in standings.values() if each.games}
    in_order = sorted(ranks.values())
    for standing, rank in ranks.items():
        standing.place = 1 + in_order.index(rank)
    return sorted(ranks, key=ranks.__getitem__)


def everyone_in(newest_first: Iterable[Summary], who: Who) -> list[Seat]:
    """List the people, guests and teams of these games, each as they last sat."""
    seats: dict[str, Seat] = {}
    for result in (result for summary in newest_first for result in summary.results if not result.computer):
        id, name = who(result)
        seats.setdefault(id, Seat(id, name, colour=result.colour, team=result.team))
    return list(seats.values())


def evening(latest: Summary, earlier: Iterable[Summary], who: Who) -> list[Standing]:
    """Rank the seats of a finished game over that day's games. It is empty until they have played two."""
    seats, day = everyone_in([latest], who), Period.TODAY.span(latest.started)
    games = [latest, *(summary for summary in earlier if summary.started in day)]
    standings = league(games, seats, who) if in_the_league(latest) else []
    return standings if sum(each.games > 1 for each in standings) >= FEWEST_SEATS else []


def champions(standings: Iterable[Standing]) -> list[Seat]:
    return [each.person for each in standings if each.place == 1]


def most_improved(standings: Iterable[Standing]) -> Improvement | None:
    """Find whose words have grown most. Places would not tell, since a fair game evens them out."""
    found = (each for standing in standings for each in _improvements(standing))
    return max(found, key=lambda each: each.after - each.before, default=None)


def _improvements(standing: Standing) -> Iterator[Improvement]:
    for game in dict.fromkeys(placing.game for placing in standing.placings):
        games = [placing.result.word_lengths for placing in standing.placings if placing.game == game]
        half = len(games) // 2
        later, earlier = (
            [length for each in part for length in each] for part in (games[:half], games[half:])
        )
        if min(len(later), len(earlier)) >= _FEWEST_WORDS and fmean(later) - fmean(earlier) >= _SMALLEST_GAIN:
            yield Improvement(standing.person, game, fmean(earlier), fmean(later))
