"""Keeps a clock that belongs to no game."""

from countdown_desktop.host.stopwatch import Stopwatch, TimeSource
from countdown_desktop.model.clock import Clock, Switch


class Timekeeper:
    def __init__(self, time: TimeSource, seconds: int) -> None:
        """With no seconds there is nothing to wait for, so the clock has ended from the start."""
        self.clock = Clock.of(seconds, Switch.READY if seconds else Switch.ENDED)
        self._stopwatch = Stopwatch(time)

    def read(self) -> None:
        """A clock that has run out ends, and one that the computer slept through is paused."""
        if not self.clock.running:
            self._stopwatch.skip()
        elif not self._stopwatch.read():
            self.clock = self.clock.pushed(Switch.PAUSED)
        elif (clock := self.clock.wound_to(self._stopwatch.counted)).run_out:
            self.clock = clock.pushed(Switch.ENDED)
        else:
            self.clock = clock

    def push(self, switch: Switch) -> None:
        """A clock that has ended stays so."""
        self.read()
        if self.clock.switch is not Switch.ENDED:
            self.clock = self.clock.pushed(switch)
