"""Statistics: each game's steps and result, and each player's figures over many games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import add
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from countdown_desktop.host.games import game_kind
from countdown_desktop.host.games.kind import RoundResult
from countdown_desktop.model.game import Game, placings
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.seats import name_key
from countdown_desktop.solvers.dictionary import Dictionary

Count = Annotated[int, Meta(ge=0, lt=2**31)]
# By seat and kind of round: the points that it took, and the most that it could have had.
PointsOnOffer = dict[tuple[int, str], tuple[int, int]]


class KindTotals(Struct, frozen=True, array_like=True, gc=False):
    """A seat's results at one kind of round, added up."""

    kind: str
    count: Count = 0
    scored_in: Count = 0
    points: Annotated[int, Meta(gt=-(2**31), lt=2**31)] = 0
    best_word: str = ""
    taken: Count = 0
    offered: Count = 0


class Result(Struct, frozen=True, array_like=True, gc=False):
    """How one seat did in one game."""

    id: str
    name: str
    colour: str
    computer: bool
    total: Count
    won: bool
    missed: Count  # Rounds before it joined, or that it sat out.
    best_word: str  # The first of its longest.
    by_kind: tuple[KindTotals, ...]
    child: bool = False
    level: Count = 0  # A computer's.
    handicap: float = 0.0  # As the game ended.
    word_lengths: tuple[Count, ...] = ()  # Of its valid words, with no extra letters.
    team: bool = False

    @property
    def share(self) -> float | None:
        return share_of(self.by_kind)


class Summary(Struct, frozen=True, array_like=True, gc=False):
    game: str
    started: int
    finished: bool
    rounds: Count
    clock_ran: bool
    length: str  # Games with the same one have scores that can be compared.
    dictionary: str
    shares_known: bool
    results: Annotated[tuple[Result, ...], Meta(min_length=1)]
    fair: bool = False

    @property
    def played(self) -> bool:
        """Whether there is anything in it to look back on, or to carry on with."""
        return self.rounds > 0 or (self.clock_ran and not self.finished)

    @property
    def counts(self) -> bool:
        """Whether it counts in the figures. One given up before a round would be a win for everyone."""
        return self.finished and self.rounds > 0


# A seat's lasting id, and its name today.
Who = Callable[[Result], tuple[str, str]]


@dataclass(frozen=True)
class Step:
    """A round that is worth looking back on, and the totals after it."""

    number: int
    round: RoundRecap
    totals: tuple[int, ...]


def steps_of(game: Game) -> Iterator[Step]:
    """Yield the rounds to look back on: those that moved a total, or were played to their end."""
    totals = game.starts
    for place, round in enumerate(game.recap()):
        totals = tuple(map(add, totals, round.points))
        if (round.done and not round.passed) or any(round.points):
            yield Step(place + 1, round, totals)


def points_on_offer(game: Game, dictionary: Dictionary) -> PointsOnOffer:
    """Add up what each seat took and could have had. A spell checker cannot tell, so it gives none."""
    on_offer: PointsOnOffer = {}
    if not dictionary.listed:
        return on_offer
    for kind, seat, points, maximum in game_kind(game.setup.game).scoring_opportunities(game, dictionary):
        taken, offered = on_offer.get((seat, kind), (0, 0))
        on_offer[seat, kind] = taken + points, offered + maximum
    return on_offer


def shares(game: Game, dictionary: Dictionary) -> tuple[float | None, ...]:
    """Return each seat's share of the maximum, from 0 to 1; None if it has had nothing to score."""
    by_kind: list[list[KindTotals]] = [[] for _ in game.seats]
    for (seat, kind), (taken, offered) in points_on_offer(game, dictionary).items():
        by_kind[seat].append(KindTotals(kind, taken=taken, offered=offered))
    return tuple(map(share_of, by_kind))


def share_of(by_kind: Sequence[KindTotals]) -> float | None:
    offered = sum(each.offered for each in by_kind)
    return sum(each.taken for each in by_kind) / offered if offered else None


def summarise(
    game: Game, started: int, on_offer: PointsOnOffer | None = None, *, clock_ran: bool = True
) -> Summary:
    kind, steps, totals, winners = game_kind(game.setup.game), list(steps_of(game)), game.totals, game.winners
    round_results: dict[int, list[RoundResult]] = defaultdict(list)
    for played in kind.round_results(game):
        round_results[played.seat].append(played)
    results = tuple(
        Result(
            seat.id,
            seat.name,
            seat.colour,
            seat.computer,
            totals[place],
            place in winners and len(game.seats) > 1,  # One person alone has beaten nobody.
            sum(place in step.round.absent for step in steps),
            longest(played.word for played in round_results[place]),
            tuple(_by_kind(round_results[place], on_offer or {})),
            child=seat.child,
            level=seat.level,
            handicap=seat.handicap,
            word_lengths=tuple(len(played.word) for played in round_results[place] if played.word),
            team=seat.team,
        )
        for place, seat in enumerate(game.seats)
    )
    length = " ".join(str(getattr(game.rules, name)) for name in kind.length_rules)
    return Summary(
        game=game.setup.game,
        started=started,
        finished=game.finished,
        rounds=len(steps),
        clock_ran=clock_ran,
        length=length,
        dictionary=game.rules.dictionary,
        shares_known=on_offer is not None,
        results=results,
        fair=game.rules.fair_game,
    )


def _by_kind(round_results: Sequence[RoundResult], on_offer: PointsOnOffer) -> Iterator[KindTotals]:
    for kind in dict.fromkeys(played.kind for played in round_results):
        these = [played for played in round_results if played.kind == kind]
        points, word = [played.points for played in these], longest(played.word for played in these)
        scored_in, taken_and_offered = (
            sum(each > 0 for each in points),
            on_offer.get((these[0].seat, kind), (0, 0)),
        )
        yield KindTotals(kind, len(these), scored_in, sum(points), word, *taken_and_offered)


def longest(words: Iterable[str]) -> str:
    return max(words, key=len, default="")


def places(results: Sequence[Result]) -> list[tuple[int, int]]:
    winners = [seat for seat, result in enumerate(results) if result.won]
    return placings([result.total for result in results], winners)


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    average: float | None
    best_total: int | None


@dataclass
class Player:
    id: str
    name: str
    latest: Result
    # The games that count, oldest first.
    played: list[tuple[Summary, Result]] = field(default_factory=list)

    def results(self, game: str | None = None) -> list[Result]:
        return [result for summary, result in self.played if game in (None, summary.game)]

    def tally(self, game: str | None = None) -> Tally:
        results = self.results(game)
        totals = [result.total for result in results]
        wins = sum(result.won for result in results)
        return Tally(len(results), wins, fmean(totals) if totals else None, max(totals, default=None))

    def totals_at(self, game: str, kind: str) -> KindTotals:
        """Add up the player's results at one kind of round, over all their games."""
        totals = [each for result in self.results(game) for each in result.by_kind if each.kind == kind]
        return KindTotals(
            kind,
            sum(each.count for each in totals),
            sum(each.scored_in for each in totals),
            sum(each.points for each in totals),
            longest(each.best_word for each in totals),
            sum(each.taken for each in totals),
            sum(each.offered for each in totals),
        )


def players_of(newest_first: Iterable[Summary], who: Who) -> list[Player]:
    """List everyone who has sat down, by name."""
    players: dict[str, Player] = {}
    for summary in newest_first:
        for result in summary.results:
            id, name = who(result)
            if id not in players:
                players[id] = Player(id, name, result)
            if summary.counts:
                players[id].played.append((summary, result))
    for player in players.values():
        player.played.reverse()
    return sorted(players.values(), key=lambda player: (name_key(player.name), player.id))


def thinned(points: Sequence[tuple[float, float]], most: int) -> list[tuple[float, float]]:
    """Return no more than so many points, each the mean of a run of neighbours."""
    size = max(1, -(-len(points) // most))
    runs = (points[start : start + size] for start in range(0, len(points), size))
    return [(fmean(x for x, _ in run), fmean(y for _, y in run)) for run in runs]
