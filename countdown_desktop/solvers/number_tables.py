"""The values that each few numbers can make, cached by the numbers so that other selections share them."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import gcd
from operator import itemgetter
from typing import Any, Generic, TypeVar

from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.model.countdown.steps import Number, simplest

# Top and bottom in lowest terms: several times faster to make and to hash than a Fraction.
Ratio = tuple[int, int]
Held = TypeVar("Held", bound=int | Ratio)
Hand = tuple[Held, ...]

# Whole steps come before any fraction, however large they are.
_FRACTION_EFFORT = 10**9


@cache
def _pickers(count: int, size: int) -> list[tuple["itemgetter[Any]", "itemgetter[Any]"]]:
    def picker(places: Sequence[int]) -> "itemgetter[Any]":
        if len(places) > 1:
            return itemgetter(*places)
        return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))

    return [
        (picker(chosen), picker([place for place in range(count) if place not in chosen]))
        for chosen in combinations(range(count), size)
    ]


def picks(numbers: Hand[Held], size: int) -> dict[Hand[Held], Hand[Held]]:
    """Map each different way to pick some of the sorted numbers to those that it leaves."""
    return {chosen(numbers): left(numbers) for chosen, left in _pickers(len(numbers), size)}


def splits(numbers: Hand[Held]) -> Iterator[tuple[Hand[Held], Hand[Held]]]:
    """Yield each different way to part the sorted numbers in two, the smaller part first."""
    for size in range(1, len(numbers) // 2 + 1):
        for few, many in picks(numbers, size).items():
            if size < len(many) or few <= many:
                yield few, many


class Table(ABC, Generic[Held]):
    def __init__(self) -> None:
        self._made: dict[Hand[Held], set[Held]] = {}
        self._two_pairs: dict[Hand[Held], set[Held]] = {}
        self._listed: dict[Hand[Held], list[Held]] = {}

    @abstractmethod
    def hold(self, whole: int) -> Held: ...

    @abstractmethod
    def number(self, held: Held) -> Number: ...

    @abstractmethod
    def effort(self, result: Held) -> int:
        """Return how much a step with this result counts against the working."""

    @abstractmethod
    def combine(self, firsts: Collection[Held], seconds: Collection[Held], results: set[Held]) -> None:
        """Add the result of every step on one of the firsts and one of the seconds."""

    @abstractmethod
    def _wholes(self, firsts: list[Held], seconds: list[Held], low: int, high: int) -> set[int]:
        """Return the results of `combine` that are whole and from low to high. The lists are sorted."""

    def made(self, numbers: Hand[Held]) -> set[Held]:
        """Return every value that uses all of these numbers. More than four must be sorted."""
        values = self._made.get(numbers)
        if values is None:
            values = self._made[numbers] = self._make(numbers)
        return values

    def made_by_two_pairs(self, numbers: Hand[Held]) -> set[Held]:
        """Return the values of four numbers whose last step is on two results, as in (a + b) × (c − d)."""
        values = self._two_pairs.get(numbers)
        if values is None:
            values = self._two_pairs[numbers] = set()
            a, b, c, d = numbers
            for first, second in {(a, b): (c, d), (a, c): (b, d), (a, d): (b, c)}.items():
                self.combine(self.made(first), self.made(second), values)
        return values

    def reachable(
        self, cards: Sequence[int], low: int, high: int, most_cards: int = BOARD_NUMBERS
    ) -> set[int]:
        low = max(low, 1)
        held = tuple(sorted(map(self.hold, cards)))
        found = {card for card in cards if low <= card <= high}
        for size in range(2, min(most_cards, len(held)) + 1):
            for chosen in picks(held, size):
                for few, many in splits(chosen):
                    found |= self._wholes(self._list(few), self._list(many), low, high)
                if len(found) > high - low:
                    return found
        return found

    def _list(self, numbers: Hand[Held]) -> list[Held]:
        if numbers not in self._listed:
            # The sets of five are the bulk of the memory, and nothing is built from them.
            values = self.made(numbers) if len(numbers) < 5 else self._make(numbers)
            self._listed[numbers] = sorted(values)
        return self._listed[numbers]

    def _make(self, numbers: Hand[Held]) -> set[Held]:
        values: set[Held] = set()
        # Nearly all the calls are for up to four numbers, so those go without the general loop.
        if len(numbers) == 1:
            values.update(numbers)
        elif len(numbers) == 2:
            self.combine(numbers[:1], numbers[1:], values)
        elif len(numbers) == 3:
            a, b, c = numbers
            for one, rest in {a: (b, c), b: (a, c), c: (a, b)}.items():
                self.combine((one,), self.made(rest), values)
        elif len(numbers) == 4:
            a, b, c, d = numbers
            values.update(self.made_by_two_pairs(numbers))
            for one, three in {a: (b, c, d), b: (a, c, d), c: (a, b, d), d: (a, b, c)}.items():
                self.combine((one,), self.made(three), values)
        else:
            for few, many in splits(numbers):
                self.combine(self.made(few), self.made(many), values)
        return values


class WholeTable(Table[int]):
    """The table for the box's rules: every step is a whole number above zero."""

    def hold(self, whole: int) -> int:
        return whole

    def number(self, held: int) -> Number:
        return held

    def effort(self, result: int) -> int:
        return result

    def combine(self, firsts: Collection[int], seconds: Collection[int], results: set[int]) -> None:
        for x in firsts:
            for y in seconds:
                results.add(x + y)
                results.add(x * y)
                if x < y:
                    results.add(y - x)
                    if not y % x:
                        results.add(y // x)
                elif x > y:
                    results.add(x - y)
                    if not x % y:
                        results.add(x // y)
                else:
                    results.add(1)

    def _wholes(self, firsts: list[int], seconds: list[int], low: int, high: int) -> set[int]:
        def between(least: int, most: int) -> list[int]:
            return seconds[bisect_left(seconds, least) : bisect_right(seconds, most)]

        found: set[int] = set()
        for x in firsts:
            found.update(
                [y - x for y in between(low + x, high + x)],
                [y // x for y in between(low * x, high * x) if not y % x],
            )
            if x <= high:
                found.update(
                    [x + y for y in between(low - x, high - x)],
                    [x * y for y in between(-(-low // x), high // x)],
                )
            if x >= low:
                found.update(
                    [x - y for y in between(x - high, x - low)],
                    [x // y for y in between(1, x // low) if not x % y and x // y <= high],
                )
        return found


class FractionTable(Table[Ratio]):
    """The table for the fractions house rule: a step need only be above zero."""

    def hold(self, whole: int) -> Ratio:
        return whole, 1

    def number(self, held: Ratio) -> Number:
        return simplest(Fraction(*held))

    def effort(self, result: Ratio) -> int:
        top, bottom = result
        return top if bottom == 1 else _FRACTION_EFFORT + top * bottom

    def combine(self, firsts: Collection[Ratio], seconds: Collection[Ratio], results: set[Ratio]) -> None:
        for top, bottom in _unreduced(firsts, seconds):
            common = gcd(top, bottom)
            results.add((top // common, bottom // common))

    def _wholes(self, firsts: list[Ratio], seconds: list[Ratio], low: int, high: int) -> set[int]:
        wholes = {top // bottom for top, bottom in _unreduced(firsts, seconds) if not top % bottom}
        return {whole for whole in wholes if low <= whole <= high}


def _unreduced(firsts: Collection[Ratio], seconds: Collection[Ratio]) -> Iterator[Ratio]:
    for a, b in firsts:
        for c, d in seconds:
            ad, bc, bd = a * d, b * c, b * d
            yield ad + bc, bd
            yield a * c, bd
            yield ad, bc
            if ad != bc:
                yield abs(ad - bc), bd
                yield bc, ad
