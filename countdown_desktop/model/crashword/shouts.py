"""Who may shout CRASH, and what a false shout has done to each seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shouts:
    """Each seat's false shouts, by letter roll from 1. One before the dice fall counts for the next."""

    paid_on: Mapping[int, int] = field(default_factory=dict)  # The roll of each seat's last false shout.
    silent_through: Mapping[int, int] = field(default_factory=dict)

    def silenced(self, seat: int, roll: int) -> bool:
        return self.silent_through.get(seat, 0) >= roll

    def has_paid(self, seat: int, roll: int) -> bool:
        return self.paid_on.get(seat) == roll

    def after_false(self, seat: int, roll: int, *, silences: bool) -> "Shouts":
        silent = {**self.silent_through, seat: roll + 1} if silences else self.silent_through
        return Shouts({**self.paid_on, seat: roll}, silent)
