"""Finds the sum that a person is likeliest to find, says its idea, and rates how hard it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp

from countdown_desktop.model.countdown.explanations import Explanation, explain_sum, explain_working
from countdown_desktop.model.countdown.steps import written
from countdown_desktop.model.countdown.working_sums import Run
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.solvers.sum_costs import COSTS
from countdown_desktop.solvers.sum_traits import traits
from countdown_desktop.solvers.sum_ways import ADDS, Way, WayFinder

# Television has no lower target, and hardly a sum of one step. Children play both, and want few cards.
_LOWEST_TELEVISED = 100
_PER_CARD = 1.5


@dataclass(frozen=True)
class CoachedSum(Explanation):
    away: int
    difficulty: float  # The chance that no contestant on television would reach the target.
    idea: Reason | None  # None for a sum with fractions.


class Coach:
    """Answers for one selection of cards. Each further number is quicker, because the search is shared."""

    def __init__(self, cards: Sequence[int]) -> None:
        self._cards = tuple(cards)
        self._finder = WayFinder(cards)

    def ways(self, number: int, most_cards: int | None = None) -> list[tuple[float, Way]]:
        """List the ways to a number with their costs, the easiest first."""
        return sorted((self._cost(way), way) for way in self._finder.ways_to(number, most_cards))

    def difficulty(self, target: int) -> float:
        """Rate a target from 0, for one on a card, to 1, for one that cannot be made."""
        return _difficulty(self.ways(target))

    def explain(self, target: int) -> CoachedSum:
        """Return the easiest way to the target, or to the closest number if it cannot be made."""
        ways = self.ways(target)
        difficulty, away = _difficulty(ways), 0
        if not ways:
            away = best_sum(self._cards, target).away
            ways = sorted(
                way for goal in (target - away, target + away) if goal > 0 for way in self.ways(goal)
            )
        way = ways[0][1]
        explanation = explain_sum(way.as_sum())
        return CoachedSum(
            explanation.working, explanation.value, explanation.steps, away, difficulty, _idea(way)
        )

    def _cost(self, way: Way) -> float:
        cost = sum(COSTS.get(trait, 0.0) for trait in traits(way, self._cards))
        untelevised = way.value < _LOWEST_TELEVISED or len(way.cards) < 3
        return cost + _PER_CARD * (len(way.cards) - 3) if untelevised else cost


def coached_sum(cards: Sequence[int], target: int, *, fractions: bool = False) -> CoachedSum:
    """Return the coach's answer to a round. It has fractions only if they are allowed and get closer."""
    return _coached_sum(tuple(sorted(cards)), target, fractions)


@lru_cache(64)
def _coached_sum(cards: tuple[int, ...], target: int, fractions: bool) -> CoachedSum:
    whole = Coach(cards).explain(target)
    if fractions and whole.away and (closer := best_sum(cards, target, fractions=True)).away < whole.away:
        explanation = explain_working(closer.working)
        return CoachedSum(
            explanation.working, explanation.value, explanation.steps, closer.away, whole.difficulty, None
        )
    return whole


def _difficulty(ways: Sequence[tuple[float, Way]]) -> float:
    if any(not way.signs for _, way in ways):
        return 0.0
    return 1 / (1 + sum(exp(-cost) for cost, _ in ways))


def _idea(way: Way) -> Reason:
    if not way.signs:
        return because("idea_on_a_card", value=way.value)
    if way.signs != ADDS:
        return _idea_of_product(way)
    near, gap = way.main, way.value - way.main.value
    if not near.signs:
        return because("idea_add_up" if gap > 0 else "idea_count_down", start=near.value, gap=abs(gap))
    if near.main.signs and not near.main.main.signs and not near.back:
        code = "idea_adjust_then_add" if gap > 0 else "idea_adjust_then_take"
        start, adjusted = near.main.main.value, near.main.value
        return because(
            code, start=start, adjusted=adjusted, product=_product(near), near=near.value, gap=abs(gap)
        )
    if len(way.cards) == len(near.cards) + 1:
        code = "idea_near_then_add_card" if gap > 0 else "idea_near_then_take_card"
    else:
        code = "idea_near_then_add" if gap > 0 else "idea_near_then_take"
    return because(code, product=_product(near), near=near.value, gap=abs(gap))


def _idea_of_product(way: Way) -> Reason:
    if way.main.signs and not way.main.main.signs and not way.back:
        start, adjusted = way.main.main.value, way.main.value
        return because("idea_adjust", start=start, adjusted=adjusted, product=_product(way), value=way.value)
    made = any(term.signs for term in way.forward + way.back)
    return because(
        "idea_make_factors" if made else "idea_one_product", product=_product(way), value=way.value
    )


def _product(way: Way) -> str:
    """Write a product with each of its terms worked out: 79 × 7 for (75 + 4) × 7."""
    run = way.as_sum()
    assert isinstance(run, Run)
    return written([(sign, explain_sum(term).value) for sign, term in run.terms])
