"""Practice: one person, endless rounds of one kind, scored against the maximum."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import is_
from typing import NamedTuple

from msgspec.structs import replace

from countdown_desktop.host.countdown.challenges import conundrum_at, letters_at, numbers_at
from countdown_desktop.host.countdown.lessons import Lesson, lessons_in
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.actions import LayOut
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.goals import goal_reached
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.solvers.dictionary import Dictionary

OWN_LEVEL, OWN_CARDS = "mine", "own"
_FIXED_LEVELS = {"easy": 0.15, "medium": 0.45, "hard": 0.75}
DIFFICULTIES = (OWN_LEVEL, *_FIXED_LEVELS, OWN_CARDS)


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


def practice_setup(kind: str, who: Seat, rules: HouseRules, *, timed: bool, plan: str = OWN_CARDS) -> Setup:
    """Set up practice under the house rules, less those that need a second player.

    `kind` is L, N or C, and `plan` is one of DIFFICULTIES or a lesson's key.
    """
    alone = replace(
        rules,
        rounds=kind,
        clock_seconds=(rules.seconds_for(kind) or HouseRules().clock_seconds) if timed else 0,
        numbers_seconds=None,
        conundrum_seconds=None,
        dealing="app",
        bonus_points=False,
        fair_game=False,
        may_end_early=True,
        conundrum_mode="written",
        target_source="drawn" if rules.target_source == "placer" else rules.target_source,
    )
    seat = replace(who, help=Help(hints=True))
    return Setup(game="countdown", seats=(seat,), rules=alone, practice=True, plan=plan)


def lesson_of(setup: Setup, dictionary: Dictionary) -> Lesson | None:
    return next((lesson for lesson in lessons_in(dictionary.language) if lesson.key == setup.plan), None)


def deal_practice(
    game: CountdownGame, own_level: float, dictionary: Dictionary, pack: Sequence[ConundrumCard]
) -> LayOut:
    """Deal the next puzzle by the game's plan, for someone whose level is now `own_level`."""
    rules, plan, child = game.rules, game.setup.plan, game.seats[0].child
    rng, level = chance(game.setup.seed, "practice", game.deal), _FIXED_LEVELS.get(plan, own_level)
    if lesson := lesson_of(game.setup, dictionary):
        solved = [lesson.solution(round, dictionary) for round in game.rounds if round.begun]
        return lesson.deal(rules, dictionary, rng, solved)
    if plan == OWN_CARDS:
        return LayOut(rules.rounds)
    if rules.rounds == "L":
        return letters_at(level, rules, dictionary, rng, child=child)
    if rules.rounds == "N":
        return numbers_at(level, rules, rng)
    known = [card for card in pack if dictionary.glossary.child_knows(card.answer)] if child else ()
    return conundrum_at(level, known or pack, dictionary, rng, set(game.conundrums))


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
        """Mark the rounds that have changed. A round is a value, so an undone or amended one is new."""
        same = [*map(is_, earlier, self._earlier), False]
        first = same.index(False)
        self._marks[first:] = [
            self._marks[at] if at < len(same) and same[at] else self._mark(earlier[at])
            for at in range(first, len(earlier))
        ]
        self._tallies[first:] = accumulate(self._marks[first:], _after, initial=self._tallies[first])
        self._earlier = earlier

    def _mark(self, round: Round) -> _Mark:
        recap = round.recap
        best, scored, answer = (
            possible(recap, round.rules, self._dictionary, Company.of(round.seats)),
            recap.scores[0],
            recap.answers[0],
        )
        most = None if best.maximum is None else max(scored, best.maximum)
        if recap.kind == "letters" and answer:
            good_enough = len(answer.text) >= len(best.everyday)  # No rare word is needed.
        else:
            good_enough = scored == most
        return _Mark(scored, most, goal_reached(round) or (scored > 0 and good_enough))


def _after(tally: Tally, mark: _Mark) -> Tally:
    maximum = None if tally.maximum is None or mark.maximum is None else tally.maximum + mark.maximum
    streak = tally.streak + 1 if mark.kept_up else tally.streak if mark.maximum == 0 else 0
    return Tally(tally.points + mark.points, maximum, streak, max(tally.best_streak, streak))
