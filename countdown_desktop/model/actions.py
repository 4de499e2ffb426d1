"""The actions that both games share. Class and field names are the save format: they never change."""

from typing import ClassVar

from msgspec import Struct

from countdown_desktop.model.seats import Seat


class Action(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
    tag=True,
):
    IS_DRAFT: ClassVar[bool] = False  # Sent at every keystroke, and so saved a moment later.

    at: int = 0  # What the running clock read, in milliseconds. The host stamps it.
    auto: bool = False  # Made by the bell or a computer seat, not by the table.

    @property
    def undo_stop(self) -> bool:
        """Whether Undo stops here: it takes back everything up to and including the last such action."""
        return not (self.auto or self.IS_DRAFT)


class OutOfTurnAction(Action, frozen=True):
    """An action beside the play. Undoing it keeps what has been typed since."""


class StartClock(Action, frozen=True):
    pass


class PushSwitch(Action, frozen=True):
    """Pauses the clock. A buzz is the same push with a seat's name on it."""

    seat: int | None = None

    @property
    def undo_stop(self) -> bool:
        return self.seat is not None and not self.auto


class Resume(Action, frozen=True):
    @property
    def undo_stop(self) -> bool:
        return False


class EndClock(Action, frozen=True):
    """Ends the running clock: the bell, or the table ending it early."""


class MoreTime(Action, frozen=True):
    """Gives a slow typist another answer time."""

    @property
    def undo_stop(self) -> bool:
        return False


class Ruling(Action, frozen=True):
    """The table accepts or strikes a word, in the round in play unless one is named."""

    word: str
    stands: bool
    round: int | None = None


class Void(Action, frozen=True):
    """Has a spoiled puzzle dealt anew."""


class Next(Action, frozen=True):
    pass


class Finish(Action, frozen=True):
    pass


class CorrectTypo(Action, frozen=True, tag="Mend"):
    """Replaces a rejected word with the one that it was a typo for."""

    seat: int
    word: str
    found: bool = False  # settled


class Hint(OutOfTurnAction, frozen=True):
    seat: int
    text: str = ""  # settled: a word's first letter, or a sum's next step
    more: bool = False  # settled: the seat may ask for another


class SitOut(OutOfTurnAction, frozen=True):
    seat: int


class ComeBack(OutOfTurnAction, frozen=True):
    seat: int


class Join(OutOfTurnAction, frozen=True):
    who: Seat
    left_of: int  # The newcomer sits next after this seat.
    level: bool = False  # It starts level with the last seat, not from 0.
    handicaps: tuple[float, ...] = ()  # The other seats', if a stronger newcomer changes them.


class SetHandicaps(OutOfTurnAction, frozen=True):
    """The table changes the handicaps. A round whose clock has started keeps the old ones."""

    handicaps: tuple[float, ...]  # By seat.


class GivePoints(OutOfTurnAction, frozen=True):
    """The table gives a seat points, or with a negative number takes them."""

    seat: int
    points: int


SHARED_ACTIONS = (
    *(StartClock, PushSwitch, Resume, EndClock, MoreTime, Ruling, Void, Next, Finish),
    *(CorrectTypo, Hint, SitOut, ComeBack, Join, GivePoints, SetHandicaps),
)
