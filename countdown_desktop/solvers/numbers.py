"""The best answer to a numbers round, for one to six cards above zero."""

from collections.abc import Sequence
from dataclasses import dataclass

from countdown_desktop.model.countdown.steps import Number, Step
from countdown_desktop.model.countdown.working_sums import Run, Sum
from countdown_desktop.solvers.number_search import Moves, Search
from countdown_desktop.solvers.number_tables import FractionTable, Held, Table, WholeTable

# Most misses are this near. Further out, one sweep of every value is quicker than a search for each.
_NEAR_MISS = 2


@dataclass(frozen=True)
class Solution:
    """The closest value, by the fewest cards and then the smallest total of the steps' results."""

    value: int
    away: int
    working: str
    steps: tuple[Step, ...]

    @property
    def cards_used(self) -> int:
        return len(self.steps) + 1


def best_sum(cards: Sequence[int], target: int, *, fractions: bool = False) -> Solution:
    if fractions:
        return _best(Search(FractionTable()), cards, target)
    return _best(Search(WholeTable()), cards, target)


def reachable(
    cards: Sequence[int], low: int, high: int, *, fractions: bool = False, most_cards: int = 6
) -> set[int]:
    """Return every whole number from low to high that so many of the cards, or fewer, can make."""
    return (FractionTable() if fractions else WholeTable()).reachable(cards, low, high, most_cards)


def can_make(cards: Sequence[int], number: int, *, fractions: bool = False) -> bool:
    if number <= 0:
        return False
    # Whole steps are several times quicker to search, and usually enough.
    found = Search(WholeTable()).simplest(cards, [number])
    return bool(found or (fractions and Search(FractionTable()).simplest(cards, [number])))


def _best(search: Search[Held], cards: Sequence[int], target: int) -> Solution:
    for away in range(_NEAR_MISS + 1):
        goals = [goal for goal in {target - away, target + away} if goal > 0]
        if found := search.simplest(cards, goals):
            return _solution(search.table, *found, target)
    found = search.simplest(cards, _closest(search.table, cards, target))
    assert found, "the closest numbers can be made"
    return _solution(search.table, *found, target)


def _closest(table: Table[Held], cards: Sequence[int], target: int) -> list[int]:
    away = min(abs(card - target) for card in cards)
    # Fewer cards are cheap to sweep, and narrow the range for more.
    for count in sorted({min(4, len(cards)), len(cards)}):
        values = table.reachable(cards, target - away, target + away, count)
        away = min(abs(value - target) for value in values)
    return [value for value in values if abs(value - target) == away]


def _solution(table: Table[Held], value: int, moves: Moves[Held], target: int) -> Solution:
    steps = tuple(_step(*map(table.number, move)) for move in moves)
    return Solution(value, abs(value - target), str(_as_one_sum(steps) if steps else value), steps)


def _step(one: Number, other: Number, result: Number) -> Step:
    small, large = sorted((one, other))
    if result == large + small:
        return Step(large, "+", small, result)
    if result == large - small:
        return Step(large, "−", small, result)
    if result == large * small:
        return Step(large, "×", small, result)
    return Step(large, "÷", small, result) if result * small == large else Step(small, "÷", large, result)


def _as_one_sum(steps: Sequence[Step]) -> Sum:
    """Write the steps as one sum. Runs are merged, so that only a sum inside a product needs brackets."""
    results: list[tuple[Number, Run]] = []

    def terms(number: Number, forward: str, back: str, undone: bool) -> list[tuple[str, Sum]]:
        made = next((result for result in results if result[0] == number), None)
        if made:
            results.remove(made)
        if made and made[1].terms[0][0] == forward:
            return [(back if (sign == back) != undone else forward, term) for sign, term in made[1].terms]
        return [(back if undone else forward, made[1] if made else number)]

    for step in steps:
        forward, back = ("+", "−") if step.sign in "+−" else ("×", "÷")
        run = terms(step.first, forward, back, False) + terms(step.second, forward, back, step.sign == back)
        # Adding and multiplying come first, so that it is also legal when read from left to right.
        run.sort(key=lambda term: term[0] == back)
        results.append((step.result, Run(tuple(run))))
    return results[-1][1]
