"""Counts the table's time by reading a clock, never by counting ticks."""

import time
from typing import Protocol

# Sleep stops the monotonic clock on Linux and macOS but not on Windows, so both clocks are watched.
LONGEST_GAP = 5000


class TimeSource(Protocol):
    def monotonic(self) -> int:
        """Return the milliseconds since some fixed moment."""

    def wall(self) -> int:
        """Return the milliseconds since 1970."""


class SystemTime:
    def monotonic(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def wall(self) -> int:
        return time.time_ns() // 1_000_000


class Stopwatch:
    def __init__(self, source: TimeSource) -> None:
        self._source = source
        self.restart()

    def restart(self) -> None:
        self.counted = 0
        self.skip()

    def skip(self) -> None:
        """Leave out the time since the last reading."""
        self._read = self._source.monotonic()
        self._wall = self._source.wall()

    @property
    def ms_since_last_reading(self) -> int:
        return self._source.monotonic() - self._read

    def read(self, moment: int | None = None) -> bool:
        """Count up to now, or to an earlier moment. After a sleep it counts nothing and returns False."""
        gap = self.ms_since_last_reading
        if max(gap, abs(self._source.wall() - self._wall)) > LONGEST_GAP:
            self.skip()
            return False
        step = gap if moment is None else max(0, min(moment - self._read, gap))
        self.counted += step
        self._read += step
        self._wall = self._source.wall() - (gap - step)
        return True
