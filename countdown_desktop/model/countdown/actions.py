"""Countdown's own actions. Class and field names are the save format: they never change.

Fields marked "settled" are filled in by `settle`, from chance or the referee.
"""

from msgspec import Struct, field

from countdown_desktop.model.actions import Action
from countdown_desktop.model.officials import ConundrumCard


class CallLetter(Action, frozen=True):
    vowel: bool
    card: str = ""  # settled


class FillBoard(Action, frozen=True):
    """Calls the rest of the letters, in a sensible mix."""

    cards: str = ""  # settled


class SetTarget(Action, frozen=True):
    target: int | None = None  # None lets the app draw it.
    drawn: bool = False  # settled


class PickNumber(Action, frozen=True):
    place: int  # Among the face-down cards; the large ones lie first.
    card: int = 0  # settled
    target: int | None = None  # settled, with the sixth card, if the app draws it
    redeal: tuple[int, ...] = ()  # settled, if the six cards reach no target and must
    own_target: int | None = None  # settled, with the sixth card, for the children in a fair game


class PickNumbers(Action, frozen=True):
    """Picks the rest of the cards, so that this many of the six are large."""

    large: int
    picks: tuple[PickNumber, ...] = ()  # settled


class TurnCard(Action, frozen=True):
    """Starts the clock and turns the conundrum over."""

    card: ConundrumCard | None = None  # settled


class BurnCard(Action, frozen=True):
    """Discards the top conundrum card: what a void becomes while the card is still on the pack."""

    card: ConundrumCard


class DealByHand(Action, frozen=True):
    """Clears the board, so that the table can enter this round's cards itself."""


class EnterLetters(Action, frozen=True):
    """Enters a letters board or a conundrum from the television or the real cards. It may be left empty."""

    letters: str
    answer: str = ""  # settled, for a conundrum


class EnterNumbers(Action, frozen=True):
    """Enters the target, with the six cards or with none."""

    cards: tuple[int, ...]
    target: int
    own_target: int | None = None  # settled, for the children in a fair game


class Claim(Action, frozen=True):
    """Claims the answer in hand for a seat, beside any others that have claimed it."""

    seat: int


class GiveBack(Action, frozen=True):
    """Clears the seats that have claimed the answer in hand."""


class Write(Action, frozen=True):
    """The word, the working or the cards entered so far, sent whenever it changes."""

    IS_DRAFT = True

    text: str
    picks: tuple[int | None, ...] = ()  # For each letter, the place of the card that was tapped.


class CheckAnswer(Action, frozen=True):
    """Has the referee judge an answer before anyone says whose it is."""

    text: str
    found: bool = False  # settled, for a word
    number: int | None = None  # settled, for a number or working


class AskEveryone(Action, frozen=True):
    """Switches on, or off, asking every seat for its answer by name."""

    on: bool


class SayWords(Action, frozen=True):
    """Some seats' words, said aloud and judged at once. An empty word is no answer."""

    words: dict[int, str]
    found: tuple[str, ...] = ()  # settled: those that the dictionary has
    last: bool = False  # Nobody else can match or beat it.


class SayNumber(Action, frozen=True):
    """Working, which gives the seat's number; a number alone, checked on paper; or nothing."""

    seat: int
    text: str
    number: int | None = None  # settled
    also: tuple[int, ...] = ()  # Other seats that have the same.
    last: bool = False  # Nobody else can match or beat it.


class WentWrong(Action, frozen=True):
    """The seat, or the table, says that its working is wrong."""

    seat: int


class CloseClaims(Action, frozen=True):
    """Says that nobody else can match or beat the best answer."""


class EarlyBuzz(Action, frozen=True):
    """A grown-up's buzz during the children's first seconds, as it is settled."""

    seat: int

    @property
    def undo_stop(self) -> bool:
        return False


class Look(Action, frozen=True):
    """Lets the seat that buzzed take the filter, and see the answer in private."""


class Looked(Action, frozen=True):
    right: bool


class GiveWords(Action, frozen=True):
    """Some seats' words, kept hidden until the round is scored; or the word of the seat that buzzed."""

    words: dict[int, str]
    found: tuple[str, ...] = ()  # settled: those that the dictionary has


class Declare(Action, frozen=True):
    """Some seats' numbers, kept hidden until all are in. What was typed may be a number, a sum or nothing."""

    numbers: dict[int, int | None] = field(default_factory=dict)  # settled, for the seats that typed
    typed: dict[int, str] = field(default_factory=dict)


class ShowWorking(Action, frozen=True):
    seat: int
    text: str
    stands: bool = False  # settled


class CheckOnPaper(Action, frozen=True):
    seat: int
    stands: bool = True


class CorrectAnswer(Action, frozen=True, tag="Amend"):
    round: int
    seat: int
    text: str
    found: bool = False  # settled


class LastConundrum(Action, frozen=True):
    """Drops the rounds that are left for one conundrum."""


class Goal(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a puzzle that was chosen for one person asks of them."""

    letters: int = 0  # The length of word to aim for.
    level: float | None = None  # How hard the puzzle is, from 0 to 1, if that is known.


class LayOut(Action, frozen=True):
    """Begins a round of practice, or for the room: the next one, or in place of one that is not scored."""

    kind: str  # L, N or C.
    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int = 0
    card: ConundrumCard | None = None
    goal: Goal = Goal()


class Shuffle(Action, frozen=True):
    """Moves the letters about, for one person who is practising."""

    letters: str

    @property
    def undo_stop(self) -> bool:
        return False


OWN_ACTIONS = (
    DealByHand,
    CheckAnswer,
    AskEveryone,
    LayOut,
    Shuffle,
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
    CorrectAnswer,
    LastConundrum,
    EarlyBuzz,
    *(
        FillBoard,
        PickNumbers,
        Claim,
        GiveBack,
        Write,
        SayWords,
        SayNumber,
        WentWrong,
        CloseClaims,
        Look,
        Looked,
    ),
)
