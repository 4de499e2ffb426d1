"""Practice: one person, endless rounds of one kind, scored against the maximum."""

from dataclasses import dataclass
from itertools import accumulate
from operator import is_
from typing import NamedTuple

from msgspec.structs import replace

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary


@dataclass(frozen=True)
class Tally:
    points: int = 0
    maximum: int | None = 0  # None if the dictionary cannot say.
    streak: int = 0
    best_streak: int = 0


class _Mark(NamedTuple):
    points: int
    maximum: int | None
    kept_up: bool  # Whether the streak goes on.


def practice_setup(kind: str, who: Seat, rules: HouseRules, *, timed: bool) -> Setup:
    """The house rules, less those that need a second player. `kind` is L, N or C."""
    alone = replace(
        rules,
        rounds=kind,
        clock_seconds=(rules.seconds_for(kind) or HouseRules().clock_seconds) if timed else 0,
        numbers_seconds=None,
        conundrum_seconds=None,
        dealing="app",
        bonus_points=False,
        may_end_early=True,
        conundrum_mode="written",
        target_source="drawn" if rules.target_source == "placer" else rules.target_source,
    )
    seat = replace(who, help=replace(who.help, hints=True))
    return Setup(game="countdown", seats=(seat,), rules=alone, practice=True)


class Scorer:
    """Keeps the tally after each round, so that a round is solved again only if it has changed."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._earlier: tuple[Round, ...] = ()
        self._marks: list[_Mark] = []  # One for each of those rounds.
        self._tallies = [Tally()]  # Before the first of them, and after each.

    def tally(self, game: CountdownGame) -> Tally:
        if game.earlier is not self._earlier:
            self._catch_up(game.earlier)
        return _after(self._tallies[-1], self._mark(game.round)) if game.round.done else self._tallies[-1]

    def _catch_up(self, earlier: tuple[Round, ...]) -> None:
        """A round is a value, so one that was undone, struck or amended is another object."""
        same = [*map(is_, earlier, self._earlier), False]
        first = same.index(False)
        self._marks[first:] = [
            self._marks[at] if at < len(same) and same[at] else self._mark(earlier[at])
            for at in range(first, len(earlier))
        ]
        self._tallies[first:] = accumulate(self._marks[first:], _after, initial=self._tallies[first])
        self._earlier = earlier

    def _mark(self, round: Round) -> _Mark:
        told = round.recap
        best, scored, answer = possible(told, round.rules, self._dictionary), told.scores[0], told.answers[0]
        most = None if best.maximum is None else max(scored, best.maximum)
        if told.kind == "letters" and answer:
            good_enough = len(answer.text) >= len(best.everyday)  # No rare word is needed.
        else:
            good_enough = scored == most
        return _Mark(scored, most, scored > 0 and good_enough)


def _after(tally: Tally, mark: _Mark) -> Tally:
    maximum = None if tally.maximum is None or mark.maximum is None else tally.maximum + mark.maximum
    streak = tally.streak + 1 if mark.kept_up else tally.streak if mark.maximum == 0 else 0
    return Tally(tally.points + mark.points, maximum, streak, max(tally.best_streak, streak))
