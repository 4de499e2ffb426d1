"""Counts the targets that each selection of six cards can reach: python benchmarks/census.py"""

import time
from itertools import combinations

from countdown_desktop.model.countdown.number_cards import SMALL_CARDS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.solvers.number_tables import WholeTable

KNOWN_SELECTIONS = 13_243
KNOWN_PAIRS = 10_871_986


def main() -> None:
    rules = HouseRules()
    low, high = rules.target_range
    start = time.process_time()
    selections = sorted(set(combinations(sorted([*SMALL_CARDS, *rules.large_cards]), 6)))
    # One table for them all, so that what a handful of cards makes is worked out once.
    table = WholeTable()
    pairs = sum(len(table.reachable(cards, low, high)) for cards in selections)
    print(f"{len(selections):,} selections; {pairs:,} reachable pairs for targets {low} to {high}")
    print(f"{time.process_time() - start:.0f} s of processor time")
    if (len(selections), pairs) != (KNOWN_SELECTIONS, KNOWN_PAIRS):
        raise SystemExit(f"the known counts are {KNOWN_SELECTIONS:,} and {KNOWN_PAIRS:,}")


if __name__ == "__main__":
    main()
