"""Countdown's own actions. Class and field names are the save format: they never change.

Fields marked "settled" are filled in by `settle`, from chance or the referee.
"""

from countdown_desktop.model.actions import Action
from countdown_desktop.model.officials import ConundrumCard


class CallLetter(Action, frozen=True):
    vowel: bool
    card: str = ""  # settled


class SetTarget(Action, frozen=True):
    target: int | None = None  # None lets the app draw it.


class PickNumber(Action, frozen=True):
    place: int  # Among the face-down cards; the large ones lie first.
    card: int = 0  # settled
    target: int | None = None  # settled, with the sixth card, if nobody set one
    redeal: tuple[int, ...] = ()  # settled, if the six cards reach no target and must


class TurnCard(Action, frozen=True):
    """Starts the clock and turns the conundrum over."""

    card: ConundrumCard | None = None  # settled


class BurnCard(Action, frozen=True):
    """What voiding a conundrum comes to while its card is still on the pack."""

    card: ConundrumCard


class EnterLetters(Action, frozen=True):
    """A letters board or a conundrum, copied from the television or the real cards."""

    letters: str
    answer: str = ""  # settled, for a conundrum


class EnterNumbers(Action, frozen=True):
    cards: tuple[int, ...]
    target: int


class GiveWords(Action, frozen=True):
    """Some seats' words, by seat. An empty word is no answer."""

    words: dict[int, str]
    found: tuple[str, ...] = ()  # settled: those that the dictionary has


class Declare(Action, frozen=True):
    numbers: dict[int, int | None]


class ShowWorking(Action, frozen=True):
    seat: int
    text: str
    stands: bool = False  # settled


class CheckOnPaper(Action, frozen=True):
    seat: int
    stands: bool = True


class Amend(Action, frozen=True):
    round: int
    seat: int
    text: str
    found: bool = False  # settled


class LastConundrum(Action, frozen=True):
    """Drops the rounds that are left for one conundrum."""


OWN_ACTIONS = (
    CallLetter,
    SetTarget,
    PickNumber,
    TurnCard,
    BurnCard,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    Declare,
    ShowWorking,
    CheckOnPaper,
    Amend,
    LastConundrum,
)
