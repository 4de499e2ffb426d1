"""Fits the coach's costs to televised numbers rounds.

python packaging/fit_sum_costs.py ROUNDS.tsv [--write]

The file has the columns cards, target, contestant_solved (yes or no) and method. A third of it is held back
to measure by. `--write` then fits on every round, and rewrites solvers/sum_costs.py.

A round ends in one of its ways or in none. A way's odds against none are exp(-cost), and the costs are those
under which the televised outcomes are likeliest.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import exp, prod, sqrt
from pathlib import Path
from random import Random

from countdown_desktop.model.countdown.working_marks import readings
from countdown_desktop.model.countdown.working_sums import Run, Sum, read_lines
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers import sum_costs
from countdown_desktop.solvers.sum_traits import traits
from countdown_desktop.solvers.sum_ways import ADDS, MULTIPLIES, Way, WayFinder

PASSES = 8
RATE = 0.2
SHRINKING = 0.002
# A trait of fewer rounds than this gets no cost of its own.
FEWEST_ROUNDS = 100
SMALLEST_COST = 0.1

HEADER = '''"""What each trait of a sum (see `sum_traits.py`) costs a person. Others cost nothing.

Written by packaging/fit_sum_costs.py. Fitted to numbers rounds of the television programme, as recorded by
the volunteers of the Countdown Database (cdb.apterous.org) and gathered by Hayden Schennum.
"""

'''


@dataclass(frozen=True)
class Round:
    ways: list[list[str]]  # The traits of each.
    solved: bool  # By a contestant.
    method_known: bool
    shown: int | None  # Which of the ways was shown on air, if it is among them.


def way_of(method: str) -> Way | None:
    """Read a method that is one sum. Return None for one with remarks or several lines."""
    try:
        lines = read_lines(next(readings(method, fractions=False)))
    except Refusal:
        return None
    return _as_way(lines[0][0]) if len(lines) == 1 else None


def _as_way(sum_: Sum) -> Way:
    if not isinstance(sum_, Run):
        return Way(sum_ if isinstance(sum_, int) else 0)
    signs = ADDS if sum_.adds else MULTIPLIES
    sides: tuple[list[Way], list[Way]] = [], []
    for sign, term in sum_.terms:
        way, side = _as_way(term), signs.index(sign)
        sides[side].extend(way.forward if way.signs == signs else [way])
        sides[1 - side].extend(way.back if way.signs == signs else [])
    forward, back = ([term.value for term in side] for side in sides)
    value = sum(forward) - sum(back) if sum_.adds else prod(forward) // (prod(back) or 1)
    return Way(value, signs, tuple(sorted(sides[0], reverse=True)), tuple(sorted(sides[1], reverse=True)))


def read_round(row: Mapping[str, str]) -> Round:
    cards = [int(card) for card in row["cards"].split()]
    ways, method = sorted(WayFinder(cards).ways_to(int(row["target"]))), way_of(row["method"])
    shown = ways.index(method) if method in ways else None
    return Round([traits(way, cards) for way in ways], row["contestant_solved"] == "yes", bool(method), shown)


def _odds(round: Round, costs: Mapping[str, float]) -> list[float]:
    return [exp(-sum(costs.get(trait, 0.0) for trait in way)) for way in round.ways]


def fit(rounds: Sequence[Round]) -> dict[str, float]:
    """Find the costs by AdaGrad, and average them over the second half of the passes."""
    seen = Counter(trait for round in rounds for trait in {trait for way in round.ways for trait in way})
    costs = {trait: 0.0 for trait, count in sorted(seen.items()) if count >= FEWEST_ROUNDS}
    squares = dict.fromkeys(costs, 1.0)
    kept: list[dict[str, float]] = []
    for number in range(PASSES):
        for place, round in enumerate(Random(number).sample(rounds, len(rounds))):
            for trait, slope in _slopes(round, costs).items():
                if trait in costs:
                    slope -= SHRINKING * costs[trait]
                    squares[trait] += slope * slope
                    costs[trait] += RATE * slope / sqrt(squares[trait])
            if 2 * number >= PASSES and not place % 100:
                kept.append(dict(costs))
    means = {trait: sum(each[trait] for each in kept) / len(kept) for trait in costs}
    return {trait: float(f"{cost:.2f}") for trait, cost in means.items() if abs(cost) >= SMALLEST_COST}


def _slopes(round: Round, costs: Mapping[str, float]) -> dict[str, float]:
    """Return how much likelier the round's outcome gets as each cost rises."""
    odds = _odds(round, costs)
    total = sum(odds)
    slopes: dict[str, float] = defaultdict(float)
    for place, (way, its_odds) in enumerate(zip(round.ways, odds, strict=True)):
        slope = its_odds * (1 / (1 + total) - round.solved / total)
        if round.solved and round.shown is not None:
            slope += its_odds / total - (place == round.shown)
        if abs(slope) > 1e-3:
            for trait in way:
                slopes[trait] += slope
    return slopes


def agreement(rounds: Sequence[Round], costs: Mapping[str, float]) -> float:
    """Return how often the cheapest way is the contestant's own, where their method can be read."""
    told = [(round.shown, _odds(round, costs)) for round in rounds if round.solved and round.method_known]
    return sum(bool(odds) and shown == odds.index(max(odds)) for shown, odds in told) / len(told)


def auc(rounds: Sequence[Round], costs: Mapping[str, float]) -> float:
    """Return the chance that a round that a contestant solved is rated easier than one that none did."""
    rated = sorted((sum(_odds(round, costs)), round.solved) for round in rounds)
    pairs, unsolved = 0.0, 0
    for _, level in groupby(rated, key=lambda each: each[0]):
        count = Counter(solved for _, solved in level)
        pairs += count[True] * (unsolved + count[False] / 2)
        unsolved += count[False]
    return pairs / unsolved / (len(rated) - unsolved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=Path)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    with args.rounds.open(encoding="utf-8", newline="") as file:
        rounds = [read_round(row) for row in csv.DictReader(file, delimiter="\t")]
    held_back = rounds[::3]
    costs = fit([round for place, round in enumerate(rounds) if place % 3])
    print(f"{len(held_back)} rounds held back, {len(costs)} costs")
    print(f"the contestant's own sum: {agreement(held_back, costs):.1%}; AUC: {auc(held_back, costs):.3f}")
    if args.write:
        lines = "".join(f'    "{trait}": {cost},\n' for trait, cost in fit(rounds).items())
        Path(sum_costs.__file__).write_text(f"{HEADER}COSTS = {{\n{lines}}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
