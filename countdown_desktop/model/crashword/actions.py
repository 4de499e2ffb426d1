"""What the table does in Crashword. Class and field names are the save format: they never change.

`faces`, `hand_rerolled` and `found` are filled in when an action is settled.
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


class RollLetters(Action, frozen=True):
    faces: str = ""  # One character a die, in the order of the house rule.
    hand_rerolled: bool = False
    calls_open: bool = False  # Only from version 1 saves, where a star started the timer at once.


class Build(Action, frozen=True):
    """The word in the making, sent whenever it changes."""

    IS_DRAFT = True

    word: str
    picks: Picks = ()
    found: bool = False  # Never set now; where a save has it, the last bell takes the word on it.


class Spell(Action, frozen=True):
    """Done: the word is in."""

    word: str
    picks: Picks = ()
    found: bool = False


class CallLength(Action, frozen=True):
    seat: int
    length: int


class AdjustCall(Action, frozen=True):
    """Puts the last call right, up or down."""

    by: int


class Mime(Action, frozen=True):
    """The secret word."""

    word: str
    accepted: bool = False  # The table takes it on trust, though the dictionary lacks it.
    found: bool = False


class Guess(Action, frozen=True):
    """This seat was the first to guess the mime."""

    seat: int


class Concede(Action, frozen=True):
    """The roller has no word, the caller cannot spell the call, or the mimer gives up."""


class Shout(OutOfTurnAction, frozen=True):
    seat: int
    any_time: bool = False  # Only from version 1 saves, where it counted during calls and mimes too.


CRASHWORD_ACTIONS = (
    *(RollForStart, RollJokers, RollLetters),
    *(Build, Spell, CallLength, AdjustCall, Mime, Guess, Concede, Shout),
)
