"""What the table does in Crashword. Class and field names are the save format: they never change.

`faces`, `hand_rerolled` and `found` are filled in when an action is settled. With real dice, the table
gives the faces of the jokers.
"""

from countdown_desktop.model.actions import Action, OutOfTurnAction

# For each letter of a word: the place of the die that was clicked, WILD, or None to let the app choose.
Picks = tuple[int | None, ...]
WILD = -1


class RollForStart(Action, frozen=True):
    """One joker die, rolled until it shows a colour that somebody holds."""

    faces: tuple[str, ...] = ()


class RollJokers(Action, frozen=True):
    faces: tuple[str, ...] = ()


class EnterDice(Action, frozen=True):
    """The faces of real letter dice that have been typed so far, sent whenever they change."""

    IS_DRAFT = True

    faces: str


class RollLetters(Action, frozen=True):
    faces: str = ""  # One character a die, in the order of the house rule.
    hand_rerolled: bool = False


class Build(Action, frozen=True):
    """The word in the making, sent whenever it changes."""

    IS_DRAFT = True

    word: str
    picks: Picks = ()


class Spell(Action, frozen=True):
    """Hands the word in."""

    word: str
    picks: Picks = ()
    found: bool = False


class CallLength(Action, frozen=True):
    seat: int
    length: int


class AdjustCall(Action, frozen=True):
    """Moves the last call up or down."""

    by: int


class Mime(Action, frozen=True):
    """The secret word."""

    word: str
    accepted: bool = False  # The table takes it on trust, though the dictionary lacks it.
    found: bool = False


class Guess(Action, frozen=True):
    """A seat's claim that it was the first to guess the mime."""

    seat: int


class Concede(Action, frozen=True):
    """The roller has no word, the caller cannot spell the call, or the mimer gives up."""


class Shout(OutOfTurnAction, frozen=True):
    """The seat shouts CRASH."""

    seat: int


class RuleOnShout(OutOfTurnAction, frozen=True):
    """The table says whether a skull was showing when the seat shouted."""

    seat: int
    skull: bool = False


CRASHWORD_ACTIONS = (
    *(RollForStart, RollJokers, EnterDice, RollLetters),
    *(Build, Spell, CallLength, AdjustCall, Mime, Guess, Concede, Shout, RuleOnShout),
)
