"""Who may shout CRASH, and what a false shout has done to each seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from countdown_desktop.model.crashword.play import has_real_dice
from countdown_desktop.model.crashword.turn import IN_ANSWER_TIME, Phase, Turn
from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.model.setup import Setup


def shout_would_count(turn: Turn) -> bool:
    """Return whether a shout would count, for or against. One that is merely late costs nothing."""
    if turn.phase is Phase.LETTERS:
        return bool(turn.entered) or not (turn.faces or turn.stolen)
    if turn.phase in IN_ANSWER_TIME:
        return not (SKULL in turn.faces or turn.unseen)
    return turn.phase not in (Phase.JOKERS, Phase.RULING)


def skull_is_unknown(setup: Setup, turn: Turn) -> bool:
    """Return whether only the table can tell if a skull is showing."""
    if turn.phase is Phase.LETTERS:
        return has_real_dice(setup, turn.roller)
    return bool(turn.unseen) and SKULL not in turn.faces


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
