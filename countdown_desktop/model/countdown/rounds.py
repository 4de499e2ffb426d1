"""What the three kinds of round have in common: who plays, and how the answers come in."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from countdown_desktop.model.actions import Action
from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.countdown.actions import CheckAnswer, Claim, CloseClaims, GiveBack, Goal, Write
from countdown_desktop.model.countdown.fair_game import Allowance
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import Answer, RoundKind, RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seating import Seating
from countdown_desktop.model.seats import Seat

# Between the steps that one seat has been given.
HINTS_APART = ", "


class Phase(Enum):
    TARGET = auto()
    DEALING = auto()
    ENTERING = auto()  # The table enters real cards.
    READY = auto()
    THINKING = auto()
    ANSWERING = auto()
    WORKING = auto()
    DONE = auto()


class Draft(NamedTuple):
    """What has been typed or tapped so far."""

    seat: int | None = None  # The seat that was asked for it by name.
    text: str = ""
    picks: tuple[int | None, ...] = ()
    owners: tuple[int, ...] = ()  # The seats that have said it is theirs, if none was asked.
    checked: Answer | None = None  # It stands, and only its owners are still to be named.


@dataclass(frozen=True, kw_only=True)
class Round(ABC):
    KIND: ClassVar[RoundKind]

    rules: HouseRules
    seats: tuple[Seat, ...]
    seating: Seating = field(default_factory=Seating)
    alphabet: Alphabet = ENGLISH
    chooser: int
    phase: Phase
    announced_placer: int | None = None  # Kept when somebody sits down at the chooser's left.
    by_hand: bool = False
    goal: Goal = field(default_factory=Goal)
    draft: Draft | None = None
    heard: tuple[int, ...] = ()  # The seats that have answered aloud, in that order.
    unowned: tuple[Answer, ...] = ()  # Those that fell since the last that stood; all, if nobody has a seat.
    asking_order: tuple[int, ...] = ()  # Every seat, if the table wants all the answers heard.
    closed: bool = False  # The people have had their say.
    hints: Mapping[int, str] = field(default_factory=dict)
    hints_spent: frozenset[int] = frozenset()  # The seats that have had their last hint.
    amended: frozenset[int] = frozenset()
    allowance: Allowance = field(default_factory=Allowance)

    def with_hint(self, seat: int, text: str, more: bool) -> Self:
        """Add to the seat's hints, which then come last in `hints`."""
        so_far = HINTS_APART.join(filter(None, (self.hints.get(seat), text)))
        spent = self.hints_spent if more else self.hints_spent | {seat}
        others = {other: text for other, text in self.hints.items() if other != seat}
        return replace(self, hints={**others, seat: so_far}, hints_spent=spent)

    @property
    def placer(self) -> int:
        if self.announced_placer in self.seating.playing and self.announced_placer != self.chooser:
            return self.announced_placer
        return self.seating.left_of(self.chooser)

    @property
    def done(self) -> bool:
        return self.phase is Phase.DONE

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The seats in this round, the chooser first."""
        return self.seating.round_from(self.chooser)

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.players if not self.seats[seat].computer)

    @property
    def cards_are_optional(self) -> bool:
        """Whether real cards may be left out. A computer cannot see them on the table."""
        return self.people == self.players

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have not answered and still may, the chooser first."""
        awaited = (seat for seat in self.players if seat not in self._answered)
        return tuple(seat for seat in awaited if self.seats[seat].computer or not self.closed)

    @property
    def people_waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.waiting_for if seat in self.people)

    @property
    def not_entered(self) -> frozenset[int]:
        return frozenset(self.people).difference(self._answered) if self.closed else frozenset()

    @property
    def passing(self) -> bool:
        """Whether the laptop is going round now. One person has nobody to hide an answer from."""
        by_the_rules = self.rules.answer_entry == "pass_the_laptop" and len(self.people) > 1
        return by_the_rules and self.takes_answers and bool(self.people_waiting)

    @property
    def takes_answers(self) -> bool:
        return self.phase is Phase.ANSWERING

    @property
    def awaits_answers(self) -> bool:
        """Whether an answer may still come. With no seats, the table itself says when none will."""
        return bool(self.waiting_for) or not (self.players or self.closed)

    @property
    def seats_to_ask(self) -> tuple[int, ...]:
        """The people who are still to be asked by name, in turn."""
        waiting = self.people_waiting
        if self.passing or len(self.people) == 1:
            return waiting
        if self.asking_order:
            return tuple(seat for seat in self.asking_order if seat in waiting)
        return tuple(filter(self.is_asked_by_name, waiting))

    @property
    def speaker(self) -> int | None:
        """The seat that is being asked by name. One person alone may type while the clock runs."""
        if self.draft:
            return self.draft.seat
        alone = self.phase is Phase.THINKING and len(self.people) == 1
        return next(iter(self.seats_to_ask), None) if self.takes_answers or alone else None

    @property
    def checks_as_it_goes(self) -> bool:
        """Whether an answer is checked while the clock runs on, and the round goes on too."""
        return False

    @property
    def open_question(self) -> bool:
        """Whether anyone may enter an answer now, and say afterwards whose it is."""
        anyone = self.people_waiting or not (self.players or self.closed)
        return self.takes_answers and self.speaker is None and bool(anyone)

    @property
    def text(self) -> str:
        """What has been typed or tapped so far."""
        return self.draft.text if self.draft else ""

    @property
    def entry(self) -> str:
        """The draft's text, as it is handed to the referee."""
        return self.text

    @property
    def owners(self) -> tuple[int, ...]:
        return self.draft.owners if self.draft else ()

    @property
    def checked(self) -> Answer | None:
        """The answer that stands and waits for its owners."""
        return self.draft.checked if self.draft else None

    @property
    def may_claim(self) -> tuple[int, ...]:
        """The seats that may say that the answer in hand is theirs."""
        if not self.takes_answers or self.passing or (self.text and self.speaker is not None):
            return ()
        return tuple(seat for seat in self.people_waiting if seat not in self.owners)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        points = self._points() if self.done else {}
        return tuple(points.get(seat, 0) for seat in range(len(self.seats)))

    @cached_property
    def recap(self) -> RoundRecap:
        """The round's recap.

        It is cached, since every seat's sheet asks for every round after each action.
        """
        return self._build_recap()

    def always_scores(self, seat: int) -> bool:
        """Return whether a valid answer of this seat's scores even when it is not the best."""
        return self.rules.everyone_scores or self.seats[seat].help.every_answer_scores

    def is_asked_by_name(self, seat: int) -> bool:
        """Return whether the table must hear this seat's answer, even if somebody has a better one."""
        return self.seats[seat].child or seat in self.allowance.extra_letters or self.always_scores(seat)

    def answer_actions(self) -> set[type[Action]]:
        """Return what may be done towards entering an answer, in a round of any kind."""
        possible: dict[type[Action], object] = {
            Write: self.speaker is not None or self.open_question,
            CheckAnswer: (self.open_question and not self.checked) or self.checks_as_it_goes,
            Claim: self.may_claim,
            GiveBack: self.takes_answers,
            CloseClaims: self.takes_answers and not (self.closed or self.seats_to_ask or self.text),
        }
        return {kind for kind, allowed in possible.items() if allowed}

    def claim(self, seat: int) -> Self:
        if seat not in self.may_claim:
            raise Refusal("not_now")
        return replace(self, draft=(self.draft or Draft())._replace(seat=None, owners=(*self.owners, seat)))

    def give_back(self) -> Self:
        return replace(self, draft=self.draft._replace(owners=()) if self.draft and self.text else None)

    def write(self, text: str, picks: tuple[int | None, ...]) -> Self:
        self._check_draft(text)
        if not (text or self.owners) and self.speaker is None:
            return replace(self, draft=None)
        return replace(self, draft=Draft(self.speaker, text, picks[: len(text)], self.owners))

    def without_rivals_notes(self, seat: int) -> Self:
        """Return the round less other seats' hints, and what another seat is typing."""
        hints = {other: hint if other == seat else "" for other, hint in self.hints.items()}
        if self.draft and seat != self.draft.seat and seat not in self.owners:
            return replace(self, hints=hints, draft=Draft(self.draft.seat, owners=self.owners))
        return replace(self, hints=hints)

    def to_be_entered(self) -> Self:
        """Return the round with an empty board, for the table to enter the cards."""
        return replace(self, phase=Phase.ENTERING, by_hand=True, draft=None)

    def close_claims(self) -> Self:
        return replace(self, closed=True, draft=None).moved_on()

    def at_the_bell(self) -> Self:
        return replace(self, phase=Phase.ANSWERING).moved_on()

    def reseated(self, seating: Seating) -> Self:
        """Drop the seats that sit out, unless they have begun to answer. A begun round takes nobody in."""
        kept = self.seating
        for seat in self.seating.playing:
            engaged = seat in self._answered or (self.draft and seat in (self.draft.seat, *self.owners))
            if seat in seating.out and not (engaged or self.done) and len(kept.playing) > 1:
                kept = kept.without(seat)
        dealing = self.phase in (Phase.DEALING, Phase.READY)
        chooser = kept.first_from(self.chooser) if dealing else self.chooser
        round = replace(self, seating=kept, chooser=chooser)
        nobody_to_own_it = round.takes_answers and round.speaker is None and not round.open_question
        return (replace(round, draft=None) if nobody_to_own_it else round).moved_on()

    def _build_recap(self) -> RoundRecap:
        answers = (self.answer(seat) if self.done else None for seat in range(len(self.seats)))
        return RoundRecap(
            kind=self.KIND,
            cards=(),
            scores=self.scores,
            answers=tuple(
                answer and replace(answer, hinted=seat in self.hints, amended=seat in self.amended)
                for seat, answer in enumerate(answers)
            ),
            done=self.done,
            chooser=self.chooser,
            absent=self.seating.absent(len(self.seats)),
            not_entered=self.not_entered,
        )

    def _answering(self, seats: Collection[int], *, aloud: bool, last: bool = False) -> Self:
        """Return the round as these seats' answers go in. A computer's answer leaves the draft alone."""
        if not seats or not set(seats) <= set(self.people_waiting if aloud else self.waiting_for):
            raise Refusal("not_now")
        return replace(
            self,
            draft=self.draft if set(seats).isdisjoint(self.people) else None,
            heard=(*self.heard, *seats) if aloud else self.heard,
            closed=self.closed or (last and set(self.seats_to_ask) <= set(seats)),
        )

    def _with_verdict(self, answer: Answer, draft: Draft) -> Self:
        """Hold an answer that stands until its owners are named. One that falls needs no owner."""
        if self.checks_as_it_goes or not (answer.valid and self.people):
            return replace(self, draft=None, unowned=(*self.unowned, answer))
        only_one_left = self.people_waiting if len(self.people_waiting) == 1 else ()
        return replace(
            self, draft=draft._replace(owners=self.owners or only_one_left, checked=answer), unowned=()
        )

    def _check_cards_may_be_left_out(self) -> None:
        if not self.cards_are_optional:
            raise Refusal("computer_needs_cards")

    def _shows(self, whose: int, to: int | None) -> bool:
        """Return whether an answer can be seen while others may still come."""
        return whose == to or (whose in self.heard and not self.passing)

    def _reopened(self) -> Self:
        """Ask again those who were not entered, after a winning answer has fallen."""
        return replace(self, phase=Phase.ANSWERING, closed=False) if self.not_entered else self

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether any of its puzzle has been dealt."""

    @property
    @abstractmethod
    def perfect(self) -> bool:
        """Whether it was scored for a word of every letter, or for the target itself."""

    @property
    @abstractmethod
    def has_cards(self) -> bool:
        """Whether the app knows the cards. With real ones, the table may have left them out."""

    @abstractmethod
    def moved_on(self) -> Self:
        """Return the round at its next phase, if it waits for nothing more in this one."""

    @abstractmethod
    def answer(self, seat: int) -> Answer | None: ...

    @abstractmethod
    def view(self, seat: int | None) -> Self: ...

    @abstractmethod
    def with_puzzle_covered(self) -> Self: ...

    @abstractmethod
    def amend(self, seat: int, text: str, found: bool) -> Self: ...

    @abstractmethod
    def _check_draft(self, text: str) -> None: ...

    @property
    @abstractmethod
    def _answered(self) -> Collection[int]: ...

    @abstractmethod
    def _points(self) -> Mapping[int, int]: ...
