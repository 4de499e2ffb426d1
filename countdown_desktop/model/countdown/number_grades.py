"""How hard a target is, by the simplest working that makes it."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from countdown_desktop.model.countdown.steps import Step
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.model.officials import Officials

LARGEST_TIMES_TABLE = 10
MOST_MEDIUM_CARDS = 4


def easy_sums(cards: Sequence[int]) -> dict[int, tuple[Step, ...]]:
    """Return the shortest easy sum for each number that two or three cards make.

    An easy sum only adds, takes away and uses small times tables.
    """
    sums: dict[int, tuple[Step, ...]] = {}
    for one, other, third in permutations(sorted(cards, reverse=True), 3):
        for first in _easy_steps(one, other):
            if len(sums.get(int(first.result), ())) != 1:
                sums[int(first.result)] = (first,)
            for second in _easy_steps(int(first.result), third):
                sums.setdefault(int(second.result), (first, second))
    return sums


def targets_of(grade: Grade, cards: Sequence[int], rules: HouseRules, officials: Officials) -> set[int]:
    """Return the targets in range that these cards make at that grade. None is on a card."""
    low, high = rules.target_range

    def within(most_cards: int, fractions: bool) -> set[int]:
        return set(officials.reachable(cards, low, high, fractions, most_cards))

    match grade:
        case "easy":
            targets = {target for target in easy_sums(cards) if low <= target <= high}
        case "medium":
            targets = within(MOST_MEDIUM_CARDS, False).difference(easy_sums(cards))
        case "hard":
            targets = within(len(cards), False) - within(MOST_MEDIUM_CARDS, rules.fractions_allowed)
        case "any":
            # A search with fractions takes twenty times as long, so it is the last resort.
            targets = within(len(cards), False).difference(cards)
            if not targets and rules.fractions_allowed:
                targets = within(len(cards), True)
    return targets.difference(cards)


def _easy_steps(one: int, other: int) -> Iterator[Step]:
    small, large = sorted((one, other))
    yield Step(large, "+", small, large + small)
    if large > small:
        yield Step(large, "−", small, large - small)
    if small > 1 and large <= LARGEST_TIMES_TABLE:
        yield Step(large, "×", small, large * small)
