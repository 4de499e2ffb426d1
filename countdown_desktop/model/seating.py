"""Where the seats lie round the table, and which of them are sitting out."""

from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class Seating:
    """The order of the seats round the table. A seat's number never changes, since seats are only added."""

    order: tuple[int, ...] = ()  # Clockwise.
    out: frozenset[int] = frozenset()

    @cached_property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if seat not in self.out)

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Return the seats that are playing, clockwise, beginning at this one's place."""
        place = self.order.index(seat) if self.order else 0
        return tuple(each for each in self.order[place:] + self.order[:place] if each not in self.out)

    def first_from(self, seat: int) -> int:
        """Return this seat or, if it is out, the next that is playing."""
        return self.round_from(seat)[0]

    def left_of(self, seat: int) -> int:
        return self.first_from(self.order[(self.order.index(seat) + 1) % len(self.order)])

    def absent(self, count: int) -> frozenset[int]:
        """Return those of the first `count` seats that are out or have yet to join."""
        return frozenset(range(count)).difference(self.playing)

    def without(self, seat: int) -> "Seating":
        return replace(self, out=self.out | {seat})

    def with_back(self, seat: int) -> "Seating":
        return replace(self, out=self.out - {seat})

    def with_newcomer(self, left_of: int) -> "Seating":
        gap = self.order.index(left_of) + 1
        return replace(self, order=(*self.order[:gap], len(self.order), *self.order[gap:]))
