"""What the three kinds of round have in common: who plays, and how the answers come in."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from countdown_desktop.model.actions import Action
from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.countdown.actions import Claim, CloseClaims, GiveBack, Goal, Write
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
    READY = auto()
    THINKING = auto()
    ANSWERING = auto()
    WORKING = auto()
    DONE = auto()


class Draft(NamedTuple):
    """A claim, and what its seat has entered so far."""

    seat: int
    text: str = ""
    picks: tuple[int | None, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Round(ABC):
    KIND: ClassVar[RoundKind]

    rules: HouseRules
    seats: tuple[Seat, ...]
    seating: Seating = field(default_factory=Seating)
    alphabet: Alphabet = ENGLISH
    chooser: int
    phase: Phase
    by_hand: bool = False
    goal: Goal = field(default_factory=Goal)
    draft: Draft | None = None
    heard: tuple[int, ...] = ()  # The seats that have answered aloud, in that order.
    closed: bool = False  # The people have had their say.
    hints: Mapping[int, str] = field(default_factory=dict)
    hints_spent: frozenset[int] = frozenset()  # The seats that have had their last hint.
    amended: frozenset[int] = frozenset()
    allowance: Allowance = field(default_factory=Allowance)

    def with_hint(self, seat: int, text: str, more: bool) -> Self:
        so_far = HINTS_APART.join(filter(None, (self.hints.get(seat), text)))
        spent = self.hints_spent if more else self.hints_spent | {seat}
        return replace(self, hints={**self.hints, seat: so_far}, hints_spent=spent)

    @property
    def placer(self) -> int:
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
    def always_asked(self) -> tuple[int, ...]:
        """The people who are asked in turn, with no need to claim."""
        everyone = self.passing or len(self.people) == 1
        return tuple(seat for seat in self.people_waiting if everyone or self.is_asked_by_name(seat))

    @property
    def speaker(self) -> int | None:
        """The seat whose answer is being entered. One person alone may type while the clock runs."""
        if self.draft:
            return self.draft.seat
        alone = self.phase is Phase.THINKING and len(self.people) == 1
        return next(iter(self.always_asked), None) if self.takes_answers or alone else None

    @property
    def text(self) -> str:
        """What the speaker has entered so far."""
        return self.draft.text if self.draft else ""

    @property
    def may_claim(self) -> tuple[int, ...]:
        """Until something is typed, a claim can pass straight to another seat."""
        if not self.takes_answers or self.passing or self.text:
            return ()
        return tuple(seat for seat in self.people_waiting if seat != self.speaker)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        points = self._points() if self.done else {}
        return tuple(points.get(seat, 0) for seat in range(len(self.seats)))

    @cached_property
    def recap(self) -> RoundRecap:
        """The recap, kept: every seat's sheet asks for every round after each action."""
        return self._build_recap()

    def always_scores(self, seat: int) -> bool:
        """Whether a valid answer of this seat's scores even when it is not the best."""
        return self.rules.everyone_scores or self.seats[seat].help.every_answer_scores

    def is_asked_by_name(self, seat: int) -> bool:
        """Whether the table must hear this seat's answer, even if somebody has a better one."""
        return self.seats[seat].child or seat in self.allowance.extra_letters or self.always_scores(seat)

    def claim_actions(self) -> set[type[Action]]:
        possible: dict[type[Action], object] = {
            Claim: self.may_claim,
            GiveBack: self.draft and self.takes_answers,
            Write: self.speaker is not None and not self.passing,
            CloseClaims: self.takes_answers and not (self.closed or self.always_asked or self.text),
        }
        return {kind for kind, allowed in possible.items() if allowed}

    def claim(self, seat: int) -> Self:
        if seat not in self.may_claim:
            raise Refusal("not_now")
        return replace(self, draft=Draft(seat))

    def write(self, text: str, picks: tuple[int | None, ...]) -> Self:
        if self.speaker is None:
            raise Refusal("not_now")
        self._check_draft(text)
        return replace(self, draft=Draft(self.speaker, text, picks[: len(text)]))

    def close_claims(self) -> Self:
        return replace(self, closed=True, draft=None).moved_on()

    def at_the_bell(self) -> Self:
        return replace(self, phase=Phase.ANSWERING).moved_on()

    def reseated(self, seating: Seating) -> Self:
        """A round that has begun takes nobody in, and keeps a seat that has claimed or answered."""
        kept = self.seating
        for seat in self.seating.playing:
            engaged = seat in self._answered or (self.draft and self.draft.seat == seat)
            if seat in seating.out and not (engaged or self.done) and len(kept.playing) > 1:
                kept = kept.without(seat)
        dealing = self.phase in (Phase.DEALING, Phase.READY)
        chooser = kept.first_from(self.chooser) if dealing else self.chooser
        return replace(self, seating=kept, chooser=chooser).moved_on()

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

    def _answering(self, seats: Collection[int], *, aloud: bool) -> Self:
        """The round as these seats' answers go in."""
        if not seats or not set(seats) <= set(self.people_waiting if aloud else self.waiting_for):
            raise Refusal("not_now")
        draft = None if self.draft and self.draft.seat in seats else self.draft
        return replace(self, draft=draft, heard=(*self.heard, *seats) if aloud else self.heard)

    def _shows(self, whose: int, to: int | None) -> bool:
        """Whether an answer can be seen while others may still come."""
        return whose == to or (whose in self.heard and not self.passing)

    def _reopened(self) -> Self:
        """After a winning answer falls, those who were not entered are asked again."""
        return replace(self, phase=Phase.ANSWERING, closed=False) if self.not_entered else self

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether any of its puzzle has been dealt."""

    @property
    @abstractmethod
    def perfect(self) -> bool:
        """Whether it was scored for a word of every letter, or for the target itself."""

    @abstractmethod
    def moved_on(self) -> Self:
        """The round at its next phase, if it waits for nothing more in this one."""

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
