"""The numbers round."""

import contextlib
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, PLACES, SMALL_CARDS, is_large
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.countdown.working import LONGEST_WORKING, check_working
from countdown_desktop.model.house_rules import LARGEST_CARD, LARGEST_TARGET
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.refusal import Reason, Refusal, because

LARGEST_DECLARED = 99_999

# How far from the target each of the house rule's three scores reaches.
REACHES = (0, 5, 10)


@dataclass(frozen=True)
class Shown:
    """A seat's working; the text is empty if the table checked it on paper."""

    stands: bool
    text: str = ""


def read_number(text: str) -> int | None:
    """A declared number as it was typed; nothing typed is no declaration."""
    digits = "".join(text.replace(",", "").split())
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
    declared: Mapping[int, int | None] = field(default_factory=dict)
    shown: Mapping[int, Shown] = field(default_factory=dict)

    @property
    def owes_working(self) -> int | None:
        """The next seat that would score and has not shown how."""
        points = {} if self.waiting_for or self.done else self._points()
        return next((seat for seat in self.players if seat in points and seat not in self.shown), None)

    def with_target(self, target: int | None) -> Self:
        low, high = self.rules.target_range
        if target is None or not low <= target <= high:
            raise Refusal("target_outside", low=low, high=high)
        return replace(self, target=target, phase=Phase.DEALING)

    def check_pick(self, place: int) -> None:
        if place not in PLACES or place in self.picked:
            raise Refusal("no_such_card")
        large = sum(map(is_large, (*self.picked, place)))
        small = len(self.picked) + 1 - large
        if not any(large <= count <= BOARD_NUMBERS - small for count in self.rules.large_counts):
            raise Refusal("large_count", counts=" / ".join(map(str, sorted(self.rules.large_counts))))

    def free_place(self, large: bool) -> int | None:
        """The first large, or small, card that is still face down."""
        return next((at for at in PLACES if is_large(at) == large and at not in self.picked), None)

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
        return replace(board.with_target(self.target or target), phase=Phase.READY)

    def entered(self, cards: tuple[int, ...], target: int) -> Self:
        if len(cards) != BOARD_NUMBERS or not all(1 <= card <= LARGEST_CARD for card in cards):
            raise Refusal("number_count", count=BOARD_NUMBERS, largest=LARGEST_CARD)
        if not 1 <= target <= LARGEST_TARGET:
            raise Refusal("target_outside", low=1, high=LARGEST_TARGET)
        return replace(self, cards=cards, target=target, by_hand=True, phase=Phase.READY)

    def declare(self, numbers: Mapping[int, int | None]) -> Self:
        self.check_waiting_for(numbers)
        if not all(number is None or 1 <= number <= LARGEST_DECLARED for number in numbers.values()):
            raise Refusal("not_a_declaration", largest=LARGEST_DECLARED)
        return replace(self, declared={**self.declared, **numbers})._moved_on()

    def fault_in(self, seat: int, text: str) -> Reason | None:
        """What is wrong with a seat's working, if anything. A typing slip is refused instead."""
        working = check_working(text, self.cards, fractions=self.rules.fractions_allowed)
        if not working.valid:
            return working.reason
        if working.value != self.declared.get(seat):
            return because("not_as_declared", value=working.value, declared=self.declared.get(seat))
        return None

    def show(self, seat: int, shown: Shown) -> Self:
        if seat != self.owes_working or len(shown.text) > LONGEST_WORKING:
            raise Refusal("not_now")
        return replace(self, shown={**self.shown, seat: shown})._moved_on()

    def amend(self, seat: int, text: str, found: bool) -> Self:
        """The table vouches for the number that it writes in."""
        declared, shown = {**self.declared, seat: read_number(text)}, {**self.shown, seat: Shown(True)}
        return replace(self, declared=declared, shown=shown, amended=self.amended | {seat})

    def points_for(self, away: int) -> int:
        bands = zip(REACHES, self.rules.number_points, strict=True)
        return next((points for reach, points in bands if away <= reach), 0)

    def away(self, number: int) -> int:
        return abs(number - (self.target or 0))

    def answer(self, seat: int) -> Answer | None:
        number, shown, amended = self.declared.get(seat), self.shown.get(seat), seat in self.amended
        if number is None:
            return Answer("", False, because("no_number"), amended=True) if amended else None
        working = shown.text if shown else ""
        if shown and not shown.stands:
            return Answer(str(number), False, self._why_wrong(seat, working), working)
        away = self.away(number)
        reason = because("away_from_target", away=away) if away else because("on_target")
        return Answer(str(number), True, reason, working, amended=amended)

    def view(self, seat: int | None) -> Self:
        if self.phase is Phase.DEALING:
            return replace(self, target=None)
        if not self.waiting_for:
            return self
        declared = {other: number if other == seat else None for other, number in self.declared.items()}
        return replace(self, declared=declared)

    def recap(self) -> RoundRecap:
        return RoundRecap(
            kind=self.KIND,
            cards=self.cards,
            scores=self.scores,
            answers=tuple(self.answer(seat) if self.done else None for seat in range(len(self.seats))),
            done=self.done,
            chooser=self.chooser,
            target=self.view(None).target,
        )

    def _why_wrong(self, seat: int, working: str) -> Reason:
        # The logged verdict stands even if a later version reads the working differently.
        with contextlib.suppress(Refusal):
            if working and (fault := self.fault_in(seat, working)):
                return fault
        return because("working_wrong")

    def _moved_on(self) -> Self:
        if self.waiting_for:
            return self
        return replace(self, phase=Phase.DONE if self.owes_working is None else Phase.WORKING)

    @property
    def _answered(self) -> Collection[int]:
        return self.declared

    def _points(self) -> Mapping[int, int]:
        """The closest score, leaving out those whose working failed."""
        away = {
            seat: self.away(number)
            for seat, number in self.declared.items()
            if number is not None and self.shown.get(seat, Shown(True)).stands
        }
        closest = min(away.values(), default=0)
        return {
            seat: points
            for seat, distance in away.items()
            if (points := self.points_for(distance)) and (distance == closest or self.always_scores(seat))
        }
