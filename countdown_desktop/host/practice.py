"""Practice: one person, endless rounds of one kind, scored against the maximum."""

from dataclasses import dataclass

from msgspec.structs import replace

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.game import Setup
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary


@dataclass(frozen=True)
class Tally:
    points: int = 0
    maximum: int | None = 0  # None if the dictionary cannot say.
    streak: int = 0
    best_streak: int = 0


def practice_setup(kind: str, name: str, rules: HouseRules, *, timed: bool) -> Setup:
    """The house rules, less those that need a second player. `kind` is L, N or C."""
    alone = replace(
        rules,
        rounds=kind,
        clock_seconds=(rules.clock_seconds or HouseRules().clock_seconds) if timed else 0,
        may_end_early=True,
        conundrum_mode="written",
        target_source="drawn" if rules.target_source == "placer" else rules.target_source,
    )
    return Setup(
        game="countdown", seats=(Seat("practice", name, help=Help(hints=True)),), rules=alone, practice=True
    )


def tally(game: CountdownGame, dictionary: Dictionary) -> Tally:
    points = streak = best_streak = 0
    maximum: int | None = 0
    for round in game.recap():
        if round.done:
            scored, most, kept_up = _measure(round, game.rules, dictionary)
            points += scored
            maximum = None if maximum is None or most is None else maximum + most
            streak = streak + 1 if kept_up else streak if most == 0 else 0
            best_streak = max(best_streak, streak)
    return Tally(points, maximum, streak, best_streak)


def _measure(round: RoundRecap, rules: HouseRules, dictionary: Dictionary) -> tuple[int, int | None, bool]:
    """The points, the maximum, and whether the streak goes on. No rare word is needed for that."""
    best, scored, answer = possible(round, rules, dictionary), round.scores[0], round.answers[0]
    most = None if best.maximum is None else max(scored, best.maximum)
    if round.kind == "letters" and answer:
        good_enough = len(answer.text) >= len(best.everyday)
    else:
        good_enough = scored == most
    return scored, most, scored > 0 and good_enough
