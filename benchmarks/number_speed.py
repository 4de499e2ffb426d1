"""How many times faster the numbers solver is than the plain baseline: python benchmarks/number_speed.py"""

import random
import time
from statistics import mean

from baselines import every_value

from countdown_desktop.model.countdown.number_cards import SMALL_CARDS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.solvers.coach import Coach
from countdown_desktop.solvers.numbers import best_sum

RULES = HouseRules()
ROUNDS_EACH = 200
FRACTION_ROUNDS_EACH = 20
# The coach may take so many times as long as the solver.
MOST_FOR_THE_COACH = 50


def deal(chance: random.Random, large: int) -> tuple[list[int], int]:
    cards = chance.sample(RULES.large_cards, large) + chance.sample(SMALL_CARDS, 6 - large)
    return cards, chance.randint(*RULES.target_range)


def race(cards: list[int], target: int) -> tuple[float, float]:
    """Return the processor time of the baseline and of the solver on one round."""
    start = time.process_time()
    solution = best_sum(cards, target)
    middle = time.process_time()
    made = every_value(cards)
    end = time.process_time()
    best = min(
        (min(abs(value - target) for value in values), subset.bit_count()) for subset, values in made.items()
    )
    if best != (solution.away, solution.cards_used):
        raise SystemExit(f"{cards} for {target}: the solver and the baseline disagree")
    return end - middle, middle - start


def with_fractions(cards: list[int], target: int) -> float:
    start = time.process_time()
    best_sum(cards, target, fractions=True)
    return time.process_time() - start


def with_the_coach(cards: list[int], target: int) -> tuple[float, float]:
    """Return the processor time of the coach and of the solver on one round."""
    start = time.process_time()
    Coach(cards).explain(target)
    middle = time.process_time()
    best_sum(cards, target)
    return middle - start, time.process_time() - middle


def report(title: str, times: list[tuple[float, float]]) -> None:
    slow, fast = (mean(column) * 1e3 for column in zip(*times, strict=True))
    print(f"{title}: {slow / fast:.1f} times ({fast:.2f} ms against {slow:.1f} ms, {len(times)} rounds)")


def main() -> None:
    chance = random.Random(1)
    every_round = []
    for large in RULES.large_counts:
        times = [race(*deal(chance, large)) for _ in range(ROUNDS_EACH)]
        report(f"{large} large", times)
        every_round += times
    report("all rounds", every_round)

    seconds = [with_fractions(*deal(chance, large)) for large in RULES.large_counts * FRACTION_ROUNDS_EACH]
    print(f"with fractions: mean {mean(seconds) * 1e3:.0f} ms, slowest {max(seconds) * 1e3:.0f} ms")

    times = [with_the_coach(*deal(chance, large)) for large in RULES.large_counts * ROUNDS_EACH]
    report("the coach against the solver", times)
    coach, solver = zip(*times, strict=True)
    print(f"the coach's slowest: {max(coach) * 1e3:.0f} ms")
    if mean(coach) > MOST_FOR_THE_COACH * mean(solver):
        raise SystemExit(f"the coach must be within {MOST_FOR_THE_COACH} times the solver")


if __name__ == "__main__":
    main()
