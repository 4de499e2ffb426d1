"""The numbers round."""

import contextlib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from countdown_desktop.model.countdown.jottings import STEP_END, Jottings
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, PLACES, SMALL_CARDS, is_large
from countdown_desktop.model.countdown.rounds import Draft, Phase, Round
from countdown_desktop.model.countdown.typed_numbers import TypedNumbers
from countdown_desktop.model.countdown.working import LONGEST_WORKING, check_working
from countdown_desktop.model.game import COVERED
from countdown_desktop.model.house_rules import LARGEST_CARD, LARGEST_TARGET, HouseRules
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.seats import is_printable

LARGEST_DECLARED = 99_999

# How far from the target each of the house rule's three scores reaches.
REACHES = (0, 5, 10)

_NUMBER_ALONE = re.compile(r"\s*(\d*|\d{1,3}[,.\s]\d{3})\s*")


@dataclass(frozen=True)
class Shown:
    """A seat's working; the text is empty if the table checked it on paper."""

    stands: bool
    text: str = ""


def sum_points(away: int, rules: HouseRules) -> int:
    bands = zip(REACHES, rules.number_points, strict=True)
    return next((points for reach, points in bands if away <= reach), 0)


def is_working(text: str) -> bool:
    """Return whether the text is working, rather than blank or a number alone."""
    return not _NUMBER_ALONE.fullmatch(text)


def read_number(text: str) -> int | None:
    """Return a declared number as it was typed; nothing typed is no declaration."""
    digits = re.sub(r"[,\s]|(?<=\d)\.(?=\d{3}\s*$)", "", text)
    if not digits:
        return None
    if not digits.isdecimal() or len(digits) > len(str(LARGEST_DECLARED)) or not int(digits):
        raise Refusal("not_a_declaration", largest=LARGEST_DECLARED)
    return int(digits)


@dataclass(frozen=True, kw_only=True)
class NumbersRound(Round):
    KIND = "numbers"

    picked: tuple[int, ...] = ()
    cards: tuple[int, ...] = ()
    target: int | None = None
    own_target: int | None = None  # The children's, in a fair game.
    drawn: bool = False  # The placer let the app draw the target.
    on_trust: bool = True  # A number may be given with no working, as checked on paper.
    declared: Mapping[int, int | None] = field(default_factory=dict)
    shown: Mapping[int, Shown] = field(default_factory=dict)

    @property
    def owes_working(self) -> int | None:
        """The next seat that would score and has not shown how."""
        points = {} if self.waiting_for or self.done else self._points()
        return next((seat for seat in self.players if seat in points and seat not in self.shown), None)

    @property
    def begun(self) -> bool:
        return self.has_cards or self.phase not in (Phase.TARGET, Phase.DEALING, Phase.ENTERING)

    @property
    def has_cards(self) -> bool:
        return bool(self.cards)

    @property
    def entry(self) -> str:
        return self.jottings.working

    @property
    def perfect(self) -> bool:
        return any(self.scores[seat] and number == self.target for seat, number in self.declared.items())

    @property
    def speaker(self) -> int | None:
        return self.owes_working if self.phase is Phase.WORKING else super().speaker

    @property
    def said(self) -> dict[int, Answer]:
        """The numbers that the room has heard, in that order."""
        return {seat: answer for seat in self.heard if not self.passing and (answer := self.answer(seat))}

    @property
    def best_said(self) -> int | None:
        """The number to match or beat."""
        return min((int(each.text) for each in self.said.values() if each.valid), key=self.away, default=None)

    @cached_property
    def jottings(self) -> Jottings:
        """The speaker's working so far."""
        picks = self.draft.picks if self.draft else ()
        return Jottings(self.cards, self.rules.fractions_allowed, self.text, picks)

    def read_target(self, text: str) -> int:
        """Read the placer's target. What is no number is refused as a number out of range is."""
        with contextlib.suppress(Refusal):
            if target := read_number(text):
                return target
        low, high = self.rules.target_range
        raise Refusal("target_outside", low=low, high=high)

    def with_target(self, target: int | None) -> Self:
        low, high = self.rules.target_range
        if target is None or not low <= target <= high:
            raise Refusal("target_outside", low=low, high=high)
        return replace(self, target=target, phase=Phase.DEALING)

    def with_own_target(self, target: int | None) -> Self:
        if target is not None and not 1 <= target <= LARGEST_TARGET:
            raise Refusal("target_outside", low=1, high=LARGEST_TARGET)
        return replace(self, own_target=target)

    def own_target_of(self, seat: int) -> int | None:
        return self.own_target if seat in self.allowance.own_target_seats else None

    def target_for(self, seat: int, number: int) -> int | None:
        """Return the target that a seat's number is judged by: a child's own, if that is the nearer."""
        own = self.own_target_of(seat)
        return own if own is not None and abs(number - own) < self.away(number) else self.target

    def away_for(self, seat: int, number: int) -> int:
        """Return how far a seat's number is from the target that it is judged by."""
        return abs(number - (self.target_for(seat, number) or 0))

    def check_pick(self, place: int) -> None:
        if place not in PLACES or place in self.picked:
            raise Refusal("no_such_card")
        large = sum(map(is_large, (*self.picked, place)))
        small = len(self.picked) + 1 - large
        if not any(large <= count <= BOARD_NUMBERS - small for count in self.rules.large_counts):
            raise Refusal("large_count", counts=" / ".join(map(str, sorted(self.rules.large_counts))))

    def free_place(self, large: bool) -> int | None:
        """Return the first large, or small, card that is still face down."""
        return next((at for at in PLACES if is_large(at) == large and at not in self.picked), None)

    def places_for(self, large: int) -> list[int]:
        """Return the picks that finish the board with so many large cards in all."""
        more_large = large - sum(map(is_large, self.picked))
        more_small = BOARD_NUMBERS - len(self.picked) - more_large
        if large not in self.rules.large_counts:
            raise Refusal("large_count", counts=" / ".join(map(str, sorted(self.rules.large_counts))))
        if min(more_large, more_small) < 0:
            raise Refusal("large_count_too_late", count=large)
        free = [place for place in PLACES if place not in self.picked]
        return [*filter(is_large, free)][:more_large] + [at for at in free if not is_large(at)][:more_small]

    def pick(self, place: int, card: int, target: int | None, redeal: tuple[int, ...]) -> Self:
        self.check_pick(place)
        picked, cards = (*self.picked, place), redeal or (*self.cards, card)
        box = Counter((*self.rules.large_cards, *SMALL_CARDS))
        from_their_piles = [card in self.rules.large_cards for card in cards] == list(map(is_large, picked))
        if not from_their_piles or Counter(cards) - box:
            raise Refusal("no_such_card")
        board = replace(self, picked=picked, cards=cards)
        if len(cards) < BOARD_NUMBERS:
            return board
        return replace(board.with_target(target or self.target), phase=Phase.READY)

    def entered(self, cards: tuple[int, ...], target: int) -> Self:
        if not cards:
            self._check_cards_may_be_left_out()
        elif len(cards) != BOARD_NUMBERS or not all(1 <= card <= LARGEST_CARD for card in cards):
            raise Refusal("number_count", count=BOARD_NUMBERS, largest=LARGEST_CARD)
        if not 1 <= target <= LARGEST_TARGET:
            raise Refusal("target_outside", low=1, high=LARGEST_TARGET)
        return replace(self, cards=cards, target=target, by_hand=True, phase=Phase.READY, draft=None)

    def to_be_entered(self) -> Self:
        return replace(super().to_be_entered(), picked=(), cards=(), target=None, own_target=None)

    def declare(self, numbers: Mapping[int, int | None], typed: Mapping[int, str]) -> Self:
        """Take numbers that stay hidden until all are in. A seat that typed a sum has shown its working."""
        if not all(number is None or 1 <= number <= LARGEST_DECLARED for number in numbers.values()):
            raise Refusal("not_a_declaration", largest=LARGEST_DECLARED)
        if not typed.keys() <= numbers.keys() or any(len(text) > LONGEST_WORKING for text in typed.values()):
            raise Refusal("not_now")
        shown = {
            **self.shown,
            **{seat: Shown(True, text) for seat, text in typed.items() if is_working(text)},
        }
        round = self._answering(numbers, aloud=False)
        return replace(round, declared={**self.declared, **numbers}, shown=shown).moved_on()

    def number_from(self, text: str) -> int | None:
        """Return a number alone, or what working comes to. Faulty working is sent back with the reason."""
        if not is_working(text):
            return read_number(text)
        if not self.cards:
            raise Refusal("no_cards_for_working")
        working = check_working(text, self.cards, fractions=self.rules.fractions_allowed)
        if not working.valid:
            raise Refusal.of(working.reason)
        return read_number(str(working.value))

    def arrives(self, text: str) -> bool:
        """Return whether the typed answer is complete.

        It is if it makes a target or the declared number, or is a number alone.

        A card alone that would not score may only be the start of a step.
        """
        try:
            number = self.number_from(text)
        except Refusal:
            return False
        if number is None:
            return False
        seat = self.speaker
        aims = (
            [self.target]
            if seat is None
            else [self.target, self.own_target_of(seat), self.declared.get(seat)]
        )
        if is_working(text):
            return number in aims
        return self.on_trust and (number in aims or number not in self.cards)

    def check(self, text: str, number: int | None) -> Self:
        """Judge a number before its owner is named. One too far away stays with any seat that claimed it."""
        self._check_number(text, number)
        if number is None:
            raise Refusal("no_number")
        away, working = self.away(number), text if is_working(text) else ""
        if self.points_for(away):
            reason = because("away_from_target", away=away) if away else because("on_target")
        elif self.owners:
            return self.say(self.owners, text, number)
        else:
            reason = because("too_far_away", away=away)
        draft = self.draft if self.draft and self.entry == text else Draft(None, text)
        return self._with_verdict(Answer(str(number), bool(self.points_for(away)), reason, working), draft)

    def say(self, seats: Sequence[int], text: str, number: int | None, *, last: bool = False) -> Self:
        self._check_number(text, number)
        return self._said(seats, number, Shown(True, text if is_working(text) else ""), last=last)

    def went_wrong(self, seat: int) -> Self:
        number, shown = self.declared.get(seat), self.shown.get(seat)
        if seat == self.speaker or seat in self.owners:
            return self._said([seat], number, Shown(False))
        if number is None or not (shown and shown.stands) or seat not in self.people:
            raise Refusal("not_now")
        struck = replace(self, shown={**self.shown, seat: replace(shown, stands=False)})
        if self.scores[seat]:
            return replace(struck, phase=Phase.ANSWERING)._reopened().moved_on()
        return struck.moved_on()

    def fault_in(self, seat: int, text: str) -> Reason | None:
        """Return what is wrong with a seat's working, or None. Text with a typo is refused instead."""
        working = check_working(text, self.cards, fractions=self.rules.fractions_allowed)
        if not working.valid:
            return working.reason
        if working.value != self.declared.get(seat):
            return because("not_as_declared", value=working.value, declared=self.declared.get(seat))
        return None

    def show(self, seat: int, shown: Shown) -> Self:
        if seat != self.owes_working or len(shown.text) > LONGEST_WORKING:
            raise Refusal("not_now")
        return replace(self, shown={**self.shown, seat: shown}, draft=None).moved_on()

    def amend(self, seat: int, text: str, found: bool) -> Self:
        """Write in a number that the table vouches for."""
        declared, shown = {**self.declared, seat: read_number(text)}, {**self.shown, seat: Shown(True)}
        return replace(self, declared=declared, shown=shown, amended=self.amended | {seat})

    def points_for(self, away: int) -> int:
        return sum_points(away, self.rules)

    def away(self, number: int) -> int:
        return abs(number - (self.target or 0))

    def answer(self, seat: int) -> Answer | None:
        number, shown, amended = self.declared.get(seat), self.shown.get(seat), seat in self.amended
        if number is None and shown and not shown.stands:
            return Answer("", False, because("working_wrong"))
        if number is None:
            return Answer("", False, because("no_number")) if amended else None
        working = shown.text if shown else ""
        if shown and not shown.stands:
            return Answer(str(number), False, self._why_wrong(seat, working), working)
        away, target = self.away_for(seat, number), self.target_for(seat, number)
        reason = because("away_from_target", away=away) if away else because("on_target")
        return Answer(
            str(number), True, reason, working, own_target=target if target != self.target else None
        )

    def view(self, seat: int | None) -> Self:
        if self.phase is Phase.DEALING:
            return replace(self, target=None)
        if not self.takes_answers:
            return self
        declared = {
            other: each if self._shows(other, seat) else None for other, each in self.declared.items()
        }
        shown = {other: each for other, each in self.shown.items() if self._shows(other, seat)}
        return replace(self, declared=declared, shown=shown)

    def with_puzzle_covered(self) -> Self:
        draft = self.draft and self.draft._replace(text=COVERED * len(self.text), picks=())
        hints = dict.fromkeys(self.hints, COVERED)
        cards = (0,) * len(self.cards)
        return replace(self, cards=cards, target=None, own_target=None, draft=draft, hints=hints)

    def _build_recap(self) -> RoundRecap:
        recap = replace(super()._build_recap(), cards=self.cards, target=self.view(None).target)
        return replace(recap, own_target=self.own_target if self.allowance.own_target_seats else None)

    def moved_on(self) -> Self:
        if self.phase not in (Phase.ANSWERING, Phase.WORKING) or self.awaits_answers:
            return self
        owes = self.owes_working
        draft = self.draft if self.draft and self.draft.seat == owes else None
        return replace(self, phase=Phase.DONE if owes is None else Phase.WORKING, draft=draft)

    def _said(self, seats: Sequence[int], number: int | None, shown: Shown, *, last: bool = False) -> Self:
        showing = self.phase is Phase.WORKING and list(seats) == [self.owes_working]
        round = self if showing else self._answering(seats, aloud=True, last=last)
        declared = {**self.declared, **dict.fromkeys(seats, number)}
        return replace(
            round, declared=declared, shown={**self.shown, **dict.fromkeys(seats, shown)}
        ).moved_on()

    def _check_number(self, text: str, number: int | None) -> None:
        if len(text) > LONGEST_WORKING or not (number is None or 1 <= number <= LARGEST_DECLARED):
            raise Refusal("not_a_declaration", largest=LARGEST_DECLARED)
        if number is not None and not (self.on_trust or is_working(text)):
            raise Refusal("working_needed")

    def _check_draft(self, text: str) -> None:
        if self.phase is Phase.ENTERING:
            TypedNumbers(text, self.rules).check()
        if len(text) > LONGEST_WORKING:
            raise Refusal("working_too_long", longest=LONGEST_WORKING)
        if not is_printable(text.replace(STEP_END, "")):
            raise Refusal("not_a_declaration", largest=LARGEST_DECLARED)

    def _why_wrong(self, seat: int, working: str) -> Reason:
        # The logged verdict stands even if a later version reads the working differently.
        with contextlib.suppress(Refusal):
            if working and (fault := self.fault_in(seat, working)):
                return fault
        return because("working_wrong")

    @property
    def _answered(self) -> Collection[int]:
        return self.declared

    def _points(self) -> Mapping[int, int]:
        """Give points to the closest whose working stands. A child scores alone on its own target."""
        numbers = {
            seat: number
            for seat, number in self.declared.items()
            if number is not None and self.shown.get(seat, Shown(True)).stands
        }
        closest = min(map(self.away, numbers.values()), default=0)
        return {
            seat: points
            for seat, number in numbers.items()
            if (points := self.points_for(self.away_for(seat, number)))
            and (
                self.away(number) == closest
                or self.target_for(seat, number) != self.target
                or self.always_scores(seat)
            )
        }
