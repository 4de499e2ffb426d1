"""What games come to: each one's steps and result, and each player's record over many."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import add
from statistics import fmean
from typing import Annotated

from msgspec import Meta, Struct

from countdown_desktop.host.games import game_kind
from countdown_desktop.model.game import Game, placings
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.seats import name_key
from countdown_desktop.solvers.dictionary import Dictionary


class Result(Struct, frozen=True, array_like=True, gc=False):
    """How one seat did in one game."""

    id: str
    name: str
    colour: str
    computer: bool
    total: int
    won: bool
    best_word: str
    share: float | None


class Summary(Struct, frozen=True, array_like=True, gc=False):
    game: str
    started: int
    finished: bool
    rounds: int
    dictionary: str
    shares_known: bool
    results: Annotated[tuple[Result, ...], Meta(min_length=1)]


@dataclass(frozen=True)
class Step:
    """A round that is worth looking back on, and the totals after it."""

    number: int
    round: RoundRecap
    totals: tuple[int, ...]


def head_starts(game: Game) -> tuple[int, ...]:
    return game.starts


def steps_of(game: Game) -> Iterator[Step]:
    """The round in play is left out unless it has moved a score, and so is a turn with no letter dice."""
    totals = head_starts(game)
    for place, round in enumerate(game.recap()):
        totals = tuple(map(add, totals, round.scores))
        if (round.done and round.cards) or any(round.scores):
            yield Step(place + 1, round, totals)


def shares(game: Game, dictionary: Dictionary) -> tuple[float | None, ...]:
    """Each seat's share of the maximum, from 0 to 1; None if it has had nothing to score."""
    scored, offered = [0] * len(game.seats), [0] * len(game.seats)
    for seat, points, maximum in game_kind(game.setup.game).chances(game, dictionary):
        scored[seat] += points
        offered[seat] += maximum
    return tuple(points / most if most else None for points, most in zip(scored, offered, strict=True))


def summarise(game: Game, started: int, shares: Sequence[float | None] | None = None) -> Summary:
    steps, totals, winners = list(steps_of(game)), game.totals, game.winners
    results = tuple(
        Result(
            seat.id,
            seat.name,
            seat.colour,
            seat.computer,
            totals[place],
            place in winners,
            _best_word(steps, place),
            shares[place] if shares else None,
        )
        for place, seat in enumerate(game.seats)
    )
    return Summary(
        game.setup.game, started, game.finished, len(steps), game.rules.dictionary, bool(shares), results
    )


def _best_word(steps: Iterable[Step], seat: int) -> str:
    """The first of the longest words that the seat found. A conundrum or a mime is not its own find."""
    found = (step.round for step in steps if step.round.kind in ("letters", "turn") and not step.round.mimed)
    words = (answer.text for round in found if (answer := round.answers[seat]) and answer.valid)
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
    best_word: str
    share: float | None  # The mean over the games in which it is known.


@dataclass
class Player:
    id: str
    name: str
    latest: Result
    # The games that count, oldest first.
    played: list[tuple[Summary, Result]] = field(default_factory=list)

    def tally(self, game: str | None = None) -> Tally:
        results = [result for summary, result in self.played if game in (None, summary.game)]
        totals = [result.total for result in results]
        shares = [result.share for result in results if result.share is not None]
        return Tally(
            games=len(results),
            wins=sum(result.won for result in results),
            average=fmean(totals) if totals else None,
            best_total=max(totals, default=None),
            best_word=max((result.best_word for result in results), key=len, default=""),
            share=fmean(shares) if shares else None,
        )


def players_of(newest_first: Iterable[Summary], who: Callable[[Result], tuple[str, str]]) -> list[Player]:
    """Everyone who has sat down, by name. `who` gives a seat's lasting id and its name today."""
    players: dict[str, Player] = {}
    for summary in newest_first:
        for result in summary.results:
            id, name = who(result)
            if id not in players:
                players[id] = Player(id, name, result)
            # A game given up before its first round would be a shared win for everyone.
            if summary.finished and summary.rounds:
                players[id].played.append((summary, result))
    for player in players.values():
        player.played.reverse()
    return sorted(players.values(), key=lambda player: (name_key(player.name), player.id))


def thinned(points: Sequence[tuple[float, float]], most: int) -> list[tuple[float, float]]:
    """No more than so many points, each the mean of a run of neighbours."""
    size = max(1, -(-len(points) // most))
    runs = (points[start : start + size] for start in range(0, len(points), size))
    return [(fmean(x for x, _ in run), fmean(y for _, y in run)) for run in runs]
