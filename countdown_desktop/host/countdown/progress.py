"""One person's progress alone: their level at each kind of round, and their stars."""

import math
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from countdown_desktop.model.setup import YEAR_3000

K = TypeVar("K")

Level = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]

SUCCESS_RATE = 0.75
# Where a level starts, for a child and for a grown-up.
_CHILDS_START, _START = 0.1, 0.35
# How far one round can move a level. The first rounds move it further, so that it soon finds the person.
_STEP, _FIRST_STEP, _SETTLING_ROUNDS = 0.08, 0.3, 16
# How steeply the odds of success fall as a puzzle's level passes the person's.
_SLOPE = 8
_A_DAY = 86_400


def day_of(seconds: int) -> date:
    """Return the local date. It is clamped, because a flat battery can leave one that Windows refuses."""
    return date.fromtimestamp(min(max(_A_DAY, seconds), YEAR_3000 - _A_DAY))


class Skill(Struct, frozen=True, omit_defaults=True):
    """A person's record at one kind of round."""

    rounds: Count = 0
    goals: Count = 0  # The rounds in which the goal was reached.
    level: Level | None = None  # After the last of them, whatever the laptop's date was then.
    levels: dict[date, Level] = field(default_factory=dict)  # At the end of each day that they played.


class Choices(Struct, frozen=True, omit_defaults=True):
    """What a person last chose for practice."""

    kind: str = "L"
    difficulty: str = "mine"
    timed: bool = True


class Progress(Struct, frozen=True, omit_defaults=True):
    skills: dict[str, Skill] = field(default_factory=dict)  # By the letter of the kind of round.
    lessons: dict[str, Count] = field(default_factory=dict)  # The most stars, by the lesson's key.
    daily: dict[date, Count] = field(default_factory=dict)  # Stars, for each daily puzzle that was finished.
    choices: Choices = Choices()

    def skill(self, kind: str) -> Skill:
        return self.skills.get(kind, Skill())

    def level(self, kind: str, *, child: bool) -> float:
        """Return the level of puzzle at which they succeed about three times in four."""
        level = self.skill(kind).level
        return self.level_before(kind, date.min, child=child) if level is None else level

    def level_before(self, kind: str, day: date, *, child: bool) -> float:
        """Return their level as that day began."""
        earlier = [(other, level) for other, level in self.skill(kind).levels.items() if other < day]
        return max(earlier)[1] if earlier else _CHILDS_START if child else _START

    def level_after(self, kind: str, puzzle: float | None, reached: bool, *, child: bool) -> float:
        """Return their level after a puzzle of that level. It moves by how unexpected the result was."""
        level = self.level(kind, child=child)
        if puzzle is None:
            return level
        odds = SUCCESS_RATE / (1 - SUCCESS_RATE) * math.exp(_SLOPE * (level - puzzle))
        newness = max(0, 1 - self.skill(kind).rounds / _SETTLING_ROUNDS)
        step = _STEP + (_FIRST_STEP - _STEP) * newness
        # The first steps are so large that one miss would send a beginner straight to the bottom.
        return round(min(1, max(newness * level / 2, level + step * (reached - odds / (1 + odds)))), 3)

    def streak(self, today: date) -> int:
        """Count the days in a row with a daily puzzle. Today's may be still to play."""
        day, days = today - timedelta(today not in self.daily), 0
        while day - timedelta(days) in self.daily:
            days += 1
        return days

    def with_round(self, kind: str, day: date, level: float, reached: bool) -> "Progress":
        old = self.skill(kind)
        skill = Skill(old.rounds + 1, old.goals + reached, level, old.levels | {day: level})
        return replace(self, skills=self.skills | {kind: skill})

    def with_lesson(self, key: str, stars: int) -> "Progress":
        return replace(self, lessons=_highest(self.lessons, {key: stars}))

    def with_daily(self, day: date, stars: int) -> "Progress":
        return replace(self, daily=_highest(self.daily, {day: stars}))

    def joined(self, other: "Progress") -> "Progress":
        """Add the progress of someone who turned out to be the same person."""
        skills = dict(self.skills)
        for kind, theirs in other.skills.items():
            own = self.skill(kind)
            level, levels = theirs.level if own.level is None else own.level, theirs.levels | own.levels
            skills[kind] = Skill(own.rounds + theirs.rounds, own.goals + theirs.goals, level, levels)
        lessons, daily = _highest(self.lessons, other.lessons), _highest(self.daily, other.daily)
        return Progress(skills, lessons, daily, self.choices)


def _highest(one: Mapping[K, int], other: Mapping[K, int]) -> dict[K, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in {**one, **other}}
