"""Judges typed working: each card at most once, and every step a whole number above zero."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from countdown_desktop.model.countdown.steps import Number, work_out
from countdown_desktop.model.countdown.working_marks import Mark, readings
from countdown_desktop.model.countdown.working_sums import Line, Run, Sum, numbers_in, read_lines
from countdown_desktop.model.refusal import Reason, Refusal, because

LONGEST_WORKING = 200


@dataclass(frozen=True)
class Working:
    """The verdict on working. Only valid working has a value."""

    valid: bool
    value: int | None
    reason: Reason


@dataclass(frozen=True)
class Progress:
    """Where working has got to: its last result, and the cards and results that are still unused."""

    so_far: Number
    in_hand: Counter[Number]


def check_working(text: str, cards: Sequence[int], *, fractions: bool = False) -> Working:
    """Judge working, which is valid if any reading of it is. Text with no reading is refused as a typo."""
    outcome = _read(text, cards, fractions, finished=True)
    if isinstance(outcome, Reason):
        return Working(False, None, outcome)
    return Working(True, int(outcome.so_far), because("working_ok", value=outcome.so_far))


def follow_working(text: str, cards: Sequence[int], *, fractions: bool = False) -> Progress:
    """Follow working that may have more to come. What is illegal is refused, as unreadable text is."""
    outcome = _read(text, cards, fractions, finished=False)
    if isinstance(outcome, Reason):
        raise Refusal.of(outcome)
    return outcome


def _read(text: str, cards: Sequence[int], fractions: bool, *, finished: bool) -> Progress | Reason:
    if len(text) > LONGEST_WORKING:
        raise Refusal("working_too_long", longest=LONGEST_WORKING)
    typos: list[Refusal] = []
    faults: list[tuple[int, Reason]] = []
    for marks in readings(text, fractions=fractions):
        try:
            lines = read_lines(marks)
        except Refusal as slip:
            typos.append(slip)
            continue
        hand = _Hand(cards, fractions)
        try:
            return hand.follow(lines, finished)
        except Refusal as fault:
            faults.append((hand.sums_passed, fault.reason))
    if not faults:
        raise typos[0]
    # The reading that got furthest is the one that the player meant.
    reason = max(faults, key=lambda fault: fault[0])[1]
    if typos and _is_two_cards(reason, text):
        raise typos[0]
    return reason


def _is_two_cards(fault: Reason, text: str) -> bool:
    """Return whether a number not in hand was typed as two, as in `25 100`, and so only lacks a sign."""
    number = str(fault.facts.get("number", ""))
    return len(number) > 3 and f"{number[:-3]} {number[-3:]}" in text


class _Hand:
    """The cards and results not yet used. A card and a result of the same value serve alike."""

    def __init__(self, cards: Sequence[int], fractions: bool) -> None:
        self._fractions = fractions
        self._had: Counter[Number] = Counter(cards)
        self._used: Counter[Number] = Counter()
        self._so_far: Number = 0
        self.sums_passed = 0

    def follow(self, lines: list[Line], finished: bool) -> Progress:
        for line in lines:
            self._follow_line(line)
        if finished and not isinstance(self._so_far, int):
            raise Refusal("answer_not_whole", value=str(self._so_far))
        return Progress(self._so_far, self._had - self._used)

    def _follow_line(self, line: Line) -> None:
        if len(line) > 1 and not isinstance(line[0], Run) and isinstance(line[1], Run):
            # The result comes first: 468 = 26 × 18.
            line = [*line[1:], line[0]]
        before, *sides = line
        self._play(before)
        for side in sides:
            if self._carries_on(side, before):
                self._play(side)
            elif self._stated(side) != self._so_far:
                raise Refusal("step_wrong", step=str(before), value=str(self._so_far))
            if isinstance(side, Run):
                before = side
            self.sums_passed += 1

    def _carries_on(self, side: Sum, before: Sum) -> bool:
        """Tell a chain, 25+1 = 26×10 (true), from the same sum made shorter, (25+1)×10 = 26×10 (false)."""
        numbers = list(numbers_in(side))
        if not isinstance(side, Run) or self._so_far not in numbers:
            return False
        return len(numbers) >= len(list(numbers_in(before))) or self._stated(side) != self._so_far

    def _play(self, sum_: Sum) -> None:
        for mark in numbers_in(sum_):
            self._use(self._number(mark))
        result = self._value(sum_)
        if isinstance(sum_, Run):
            self._had[result] += 1
        else:
            # Naming a number does not use it up.
            self._used[result] -= 1
        self._so_far = result
        self.sums_passed += 1

    def _use(self, number: Number) -> None:
        self._used[number] += 1
        had = self._had[number]
        if self._used[number] <= had:
            return
        if had > 1:
            raise Refusal("too_few_of_number", number=str(number), count=had)
        raise Refusal("only_one_of_number" if had else "number_not_in_hand", number=str(number))

    def _stated(self, side: Sum) -> Number | None:
        """Return the value of one side of an equation, or None if it is illegal. No cards are used up."""
        if 0 in numbers_in(side):
            return None
        try:
            return self._value(side)
        except Refusal:
            return None

    def _value(self, sum_: Sum) -> Number:
        if not isinstance(sum_, Run):
            return self._number(sum_)
        return work_out([(sign, self._value(term)) for sign, term in sum_.terms], fractions=self._fractions)

    def _number(self, mark: Mark) -> Number:
        return self._so_far if isinstance(mark, str) else mark
