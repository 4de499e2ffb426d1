"""One turn as a value: its dice, its calls and words, and what it has scored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.crashword.actions import WILD, Build, Picks
from countdown_desktop.model.crashword.dice import UNSEEN, letters_of
from countdown_desktop.model.crashword.laying import Tile
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.lexicon import Verdict
from countdown_desktop.model.refusal import Reason
from countdown_desktop.model.seating import Seating


class Phase(Enum):
    """What the table is waiting for."""

    OPENING = auto()  # The roll for who starts.
    JOKERS = auto()  # The next joker roll. The last turn is over, and still on show.
    LETTERS = auto()  # The letter roll.
    BUILDING = auto()  # The roller's word, against the timer.
    FINISHING = auto()  # The word half typed at the bell, in the answer time.
    STAR_READY = auto()  # Star: the flip of the timer. Until then the skull can be called.
    CALLING = auto()  # Star: lengths, against the timer.
    SPELLING = auto()  # Star: the highest call's word, in the answer time.
    CHOOSING = auto()  # Hand: the secret word.
    MIME_READY = auto()  # Hand: the flip of the timer.
    MIMING = auto()  # Hand: a guess, against the timer.
    RULING = auto()  # The table's say on a rejected word.


MIME_PHASES = (Phase.CHOOSING, Phase.MIME_READY, Phase.MIMING)
IN_ANSWER_TIME = (Phase.FINISHING, Phase.SPELLING)


class Event(NamedTuple):
    """Something that happened to a seat."""

    seat: int
    points: int  # What the score really moved by, given the floor at 0.
    reason: Reason
    fault: bool = False  # A penalty was due, though it may have come to nothing.


class Call(NamedTuple):
    seat: int
    length: int


@dataclass(frozen=True)
class Draft:
    """The word in the making."""

    tiles: tuple[Tile, ...] = ()

    @property
    def word(self) -> str:
        return "".join(tile.letter for tile in self.tiles)

    @property
    def picks(self) -> Picks:
        return tuple(WILD if tile.die is None else tile.die for tile in self.tiles)

    def adding(self, letters: str, pick: int | None = None) -> Build:
        return Build(self.word + letters, (*self.picks, pick)[: len(self.word + letters)])

    def without(self, place: int) -> Build:
        """Take one letter out. A wild gives way to a die of its letter that has come free."""
        tiles = (*self.tiles[:place], *self.tiles[place + 1 :])
        return Build(Draft(tiles).word, tuple(tile.die for tile in tiles))


@dataclass(frozen=True)
class Attempt:
    """A word spelled or mimed, or the lack of one."""

    seat: int
    verdict: Verdict
    found: bool
    events_before: int  # A change of ruling scores the turn again from here.
    mimed: bool = False
    guesser: int | None = None
    mended: bool = False

    def scorer_of(self, letter: str, alphabet: Alphabet) -> int | None:
        """Return who scores this letter of a guessed mime: the guesser a vowel, the mimer any other."""
        if self.guesser is None:
            return None
        return self.guesser if letter in alphabet.vowels else self.seat


@dataclass(frozen=True, kw_only=True)
class Turn:
    roller: int  # Whose turn it is now: a skip or a steal changes it.
    after: int  # Play goes on from this seat's left, once any extra turn has been taken.
    seating: Seating
    totals_before: tuple[int, ...]
    words_before: Mapping[int, int] = field(default_factory=dict)  # How many each seat has scored.
    jokers: tuple[str, ...]
    phase: Phase = Phase.LETTERS
    wilds: int = 0  # On the table; a seat's extra wild is its own.
    wild_colour: str = ""  # Theirs, which they keep when the turn is stolen.
    entered: str = ""  # The real letter dice that have been typed, until the timer is flipped.
    faces: str = ""
    shouter: int | None = None  # Whose shout waits for the table to say whether there is a skull.
    draft: Draft = Draft()
    at_the_bell: str = ""  # The draft that may still be finished or shortened.
    calls: tuple[Call, ...] = ()  # In the order they are asked.
    last_caller: int | None = None  # The last person to call, whose call can still be adjusted.
    hint: str = ""
    mime: Attempt | None = None
    mime_timed_out: bool = False
    attempts: tuple[Attempt, ...] = ()
    events: tuple[Event, ...] = ()
    extra_turn: int | None = None
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.phase is Phase.JOKERS

    @property
    def letters(self) -> str:
        return letters_of(self.faces)

    @property
    def unseen(self) -> int:
        """How many of the letter dice are real ones that were not entered."""
        return self.faces.count(UNSEEN)

    @property
    def passed(self) -> bool:
        """Whether the turn ended at the jokers, with no wild."""
        return self.over and not self.faces

    @property
    def special(self) -> str:
        """The face that rules the turn. A skull is none until somebody has called it."""
        if self.phase is Phase.LETTERS:
            return SKULL if self.stolen else ""
        if STAR in self.faces:
            return STAR
        mimed = self.phase in MIME_PHASES or any(attempt.mimed for attempt in self.attempts)
        return HAND if mimed else ""

    @property
    def stolen(self) -> bool:
        """Whether the thief has yet to roll."""
        return self.phase is Phase.LETTERS and bool(self.events) and self.events[-1].reason.code == "stole"

    @property
    def racked(self) -> tuple[Tile, ...]:
        """The dice that lie in a word. Those of a word that was given up have gone back."""
        given_up = self.over and not (self.attempts and self.attempts[-1].verdict.word)
        return () if given_up else self.draft.tiles

    @property
    def outcome(self) -> tuple[Event, ...]:
        """The events that ended the turn."""
        if not self.over:
            return ()
        return self.events[self.attempts[-1].events_before if self.attempts else -1 :]

    @property
    def scores(self) -> tuple[int, ...]:
        scores = [0] * len(self.totals_before)
        for event in self.events:
            scores[event.seat] += event.points
        return tuple(scores)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.totals_before, self.scores, strict=True)))

    @property
    def words_after(self) -> dict[int, int]:
        """How many words each seat has scored, with this turn's."""
        spellers = (each.seat for each in self.attempts if each.verdict.valid and not each.mimed)
        return {**self.words_before, **{seat: self.words_before.get(seat, 0) + 1 for seat in spellers}}

    def extra_of(self, seat: int) -> int:
        """Return the fair game's extra points that the seat has had in this turn."""
        return sum(
            each.points for each in self.events if each.seat == seat and each.reason.code == "extra_points"
        )

    @property
    def top_call(self) -> Call | None:
        """The highest call that has not been tried."""
        tried = {attempt.seat for attempt in self.attempts}
        return next((call for call in self.calls if call.seat not in tried), None)

    @property
    def seat_up(self) -> int:
        """Whose move it is, until the turn is over."""
        if self.phase is Phase.RULING:
            return self.attempts[-1].seat
        if self.phase is Phase.SPELLING and self.top_call:
            return self.top_call.seat
        return self.roller

    def logged(self, seat: int, reason: Reason, points: int = 0, *, fault: bool = False) -> Self:
        points = max(points, -self.totals[seat])
        return replace(self, events=(*self.events, Event(seat, points, reason, fault)))

    def passed_to(self, seat: int) -> Self:
        """Give the turn to another seat. Play will go on from that seat's left."""
        if seat == self.roller:
            return self
        return replace(self, roller=seat, after=seat)

    def called(self, call: Call, worth: Callable[[Call], int]) -> Self:
        # The sort is stable, so the earlier of equal calls stays ahead.
        calls = [*(other for other in self.calls if other.seat != call.seat), call]
        return replace(self, calls=tuple(sorted(calls, key=lambda each: -worth(each))))

    def awaiting_reroll(self) -> Self:
        """Drop all that was begun on these letter dice. They stay on show until the new roll."""
        cleared = replace(self, draft=Draft(), at_the_bell="", calls=(), last_caller=None, hint="")
        return replace(cleared, phase=Phase.LETTERS, mime=None, attempts=(), entered="", shouter=None)

    def before_last_attempt(self) -> Self:
        return replace(
            self,
            attempts=self.attempts[:-1],
            events=self.events[: self.attempts[-1].events_before],
            mime_timed_out=False,
            extra_turn=None,
            winner=None,
        )
