"""Learns how strong each person is from their games, and gives the seats at a table their handicaps.

A strength is in the game's own unit of handicap, and a grown-up with no record is at 0.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from msgspec.structs import replace

from countdown_desktop.host.games import game_kind
from countdown_desktop.host.statistics import Result, Summary, summarise
from countdown_desktop.model.game import Game
from countdown_desktop.model.seats import FEWEST_SEATS, Seat

# Evidence is counted in games of full length. A first guess is soon outweighed, and so are old games.
_FIRST_GUESS, _MOST_EVIDENCE = 0.5, 4.0
_COMPUTERS_EVIDENCE = 100.0
_MOST_GAMES = 1000
_FEWEST_ROUT_POINTS = 20
_FEWEST_ROUNDS_FOR_PRAISE = 3
# A steady seat wins less often than an uneven one with the same mean, so wins need a weight of their own.
_WIN_COUNTS = 1.5
# The furthest that one game moves a strength, as a share of the scale's lead. A rout would overshoot.
_LARGEST_STEP = 0.5

# The lasting id and today's name of whoever sat in a seat.
Who = Callable[[Seat | Result], tuple[str, str]]


@dataclass
class Form:
    """What is known of one person at one game."""

    strength: float
    evidence: float = _FIRST_GUESS


class Strengths:
    """Everyone's form at one of the games."""

    def __init__(
        self, game: str, newest_first: Iterable[Summary], who: Who, children: Collection[str] = ()
    ) -> None:
        """Learn from past games. `children` has the ids of today's children, which old games may not say."""
        self._game, self._scale = game, game_kind(game).handicap_scale
        self._who, self._children = who, children
        self._forms: dict[str, Form] = {}
        these = (summary for summary in newest_first if summary.game == game)
        for summary in reversed(list(islice(these, _MOST_GAMES))):
            self.learn(summary)

    def handicaps(self, seats: Sequence[Seat]) -> list[float]:
        """Return each seat's handicap, measured from the strongest of them."""
        strengths = [self.strength_of(seat) for seat in seats]
        return [self._within_limits(max(strengths) - each) for each in strengths]

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Return the seats with their handicaps written in."""
        return tuple(
            replace(seat, handicap=each) for seat, each in zip(seats, self.handicaps(seats), strict=True)
        )

    def with_newcomer(self, seats: Sequence[Seat], newcomer: Seat) -> list[float]:
        """Return everyone's handicap, the newcomer's last. The others keep the gaps that they have."""
        strongest = min(seats, key=lambda seat: seat.handicap)
        own = strongest.handicap + self.strength_of(strongest) - self.strength_of(newcomer)
        return [self._within_limits(each - min(own, 0)) for each in (*(seat.handicap for seat in seats), own)]

    def strength_of(self, seat: Seat) -> float:
        """Return how strong a seat is in a fair game, before any handicap."""
        return self._form(self._who(seat)[0], seat).strength + self._scale.childs_rules * seat.child

    def learn(self, summary: Summary) -> None:
        """Move each person's strength towards what their points in a finished game suggest."""
        results = [result for result in summary.results if result.missed < summary.rounds]
        if summary.game != self._game or not summary.counts or len(results) < FEWEST_SEATS:
            return
        rates = [_points_a_round(result, summary) for result in results]
        if not (usual := fmean(rates)):
            return
        forms = [self._form(self._who(result)[0], result) for result in results]
        helps = [self._help_had(result) if summary.fair else 0 for result in results]
        before = [form.strength for form in forms]
        expected = _as_the_table_set_them(before, helps, results) if summary.fair else before
        surprises = [
            self._scale.lead * rate / usual - help - strength
            for rate, help, strength in zip(rates, helps, expected, strict=True)
        ]
        # Points compare seats only with each other, so the best known of them are the yardstick.
        yardstick = fmean(surprises, [form.evidence for form in forms])
        step = _LARGEST_STEP * self._scale.lead
        for result, form, start, surprise in zip(results, forms, expected, surprises, strict=True):
            weight = min(1, (summary.rounds - result.missed) / self._scale.full_game)
            gain = (surprise - yardstick) * weight / (form.evidence + weight)
            gain = max(-step, min(gain, step))
            form.strength, form.evidence = start + gain, min(form.evidence + weight, _MOST_EVIDENCE)

    def _form(self, id: str, seat: Seat | Result) -> Form:
        """Return a person's form, or else a first guess. A computer's is always that of its level."""
        scale = self._scale
        if seat.level:
            return Form(scale.levels[seat.level - 1], _COMPUTERS_EVIDENCE)
        guess = -scale.new_child - scale.childs_rules if seat.child or id in self._children else 0
        return self._forms.setdefault(id, Form(guess))

    def _help_had(self, result: Result) -> float:
        return result.handicap + self._scale.childs_rules * result.child

    def _within_limits(self, handicap: float) -> float:
        return round(min(handicap, self._scale.most), 1)


def _points_a_round(result: Result, summary: Summary) -> float:
    """Return what a seat scored by its own play, in the rounds that it was there for."""
    points = max(0, sum(each.points for each in result.by_kind))
    return points * (_WIN_COUNTS if result.won else 1) / (summary.rounds - result.missed)


def _as_the_table_set_them(
    strengths: Sequence[float], helps: Sequence[float], results: Sequence[Result]
) -> list[float]:
    """Return the strengths that a game's handicaps stood for, so that one set by hand is kept."""
    # A computer's strength cannot change. Failing one, the seat with least help keeps its own.
    fixed = min(range(len(results)), key=lambda seat: (not results[seat].level, results[seat].handicap))
    return [strengths[fixed] + helps[fixed] - help for help in helps]


def is_rout(game: Game) -> bool:
    """Return whether a finished game, not a fair one, left one person with at most half another's points."""
    totals = [game.totals[seat] for seat in game.seating.playing if not game.seats[seat].computer]
    if game.rules.fair_game or not game.finished or len(totals) < FEWEST_SEATS:
        return False
    return max(totals) >= _FEWEST_ROUT_POINTS and 2 * min(totals) <= max(totals)


def need_less_help(game: Game, strengths: Strengths) -> list[int]:
    """Return the people whose play in a fair game has shrunk their handicap. `strengths` learns the game."""
    before = [strengths.strength_of(seat) for seat in game.seats]
    strengths.learn(summary := summarise(game, 0))
    if summary.rounds < _FEWEST_ROUNDS_FOR_PRAISE:
        return []
    next_time = strengths.handicaps(game.seats)
    return [
        place
        for place, seat in enumerate(game.seats)
        if next_time[place] < seat.handicap and strengths.strength_of(seat) > before[place]
    ]
