"""Tells a real press from a stray one: doubled, hammered, or aimed at a page that has just gone."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

# A run of presses ends once its key or spot has been left alone for this many milliseconds.
REST = 350
# Nobody sees a new control and presses it sooner than this.
REACTION = 250
# A control that a late press could reach, at a cost, is taken to have appeared this much later than it did.
TIME_TO_LOOK = 750


class RepeatPolicy(Enum):
    ONCE = auto()  # A second press counts only after a rest.
    REPEATS = auto()  # Each press counts, for as long as it means the same: typing, a pile, an arrow.
    RACE = auto()  # A buzzer. It repeats, and also counts for a player who was hammering before it was live.


class PressTarget(NamedTuple):
    """What a press would do now."""

    what: Hashable  # None if no control has it.
    repeats: RepeatPolicy = RepeatPolicy.ONCE
    appeared: int | None = None  # When it came to mean this, if that took the player by surprise.


class DoublePressFilter:
    def __init__(self) -> None:
        # For each key or spot: what its run of presses began by meaning, and when the latest was.
        self._runs: dict[Hashable, tuple[PressTarget, int]] = {}

    def admits(self, source: Hashable, target: PressTarget, moment: int, *, held: bool = False) -> bool:
        """Return whether this press counts. `held` is a key's auto-repeat."""
        first, latest = self._runs.get(source, (None, 0))
        if first is None or not (held or moment - latest < REST):
            surprised = target.appeared is not None and moment - target.appeared < REACTION
            counts, first = target.repeats is not RepeatPolicy.ONCE or not (held or surprised), target
        else:
            waiting = target.repeats is RepeatPolicy.RACE and first.what is None
            counts = target.repeats is not RepeatPolicy.ONCE and (waiting or target[:2] == first[:2])
        # A press on another key ends the run on the last one, unless it is a buzzer: that is another player.
        if counts and target.repeats is not RepeatPolicy.RACE:
            self._runs.clear()
        self._runs[source] = (target if counts else first, moment)
        return counts

    def forget(self, source: Hashable) -> None:
        """End the run of presses from a source, as when the pointer moves to another spot."""
        self._runs.pop(source, None)
