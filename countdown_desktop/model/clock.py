"""The clock and its switch, as a value. Time comes in on actions, in milliseconds."""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Switch(Enum):
    READY = auto()
    ON = auto()
    PAUSED = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Clock:
    length: int = 0  # 0 is no limit: it runs until the table ends it.
    elapsed: int = 0
    switch: Switch = Switch.READY

    @classmethod
    def of(cls, seconds: int, switch: Switch = Switch.READY) -> "Clock":
        return cls(seconds * 1000, 0, switch)

    @property
    def running(self) -> bool:
        return self.switch is Switch.ON

    @property
    def paused(self) -> bool:
        return self.switch is Switch.PAUSED

    @property
    def run_out(self) -> bool:
        return 0 < self.length <= self.elapsed

    @property
    def seconds_left(self) -> int:
        return max(0, -((self.elapsed - self.length) // 1000))

    def advanced_to(self, elapsed: int) -> "Clock":
        """Return the clock at a later reading. It moves only while it is on, and never backwards."""
        if not self.running or elapsed <= self.elapsed:
            return self
        return Clock(self.length, min(elapsed, self.length or elapsed), self.switch)

    def pushed(self, switch: Switch) -> "Clock":
        return replace(self, switch=switch)
