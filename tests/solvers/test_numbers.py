import re
from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.solvers.numbers import best_sum, can_make, reachable
from tests.support.known_answers import cases

CARD = st.integers(1, 10) | st.sampled_from([25, 50, 75, 100]) | st.integers(1, 999)
TARGET = st.integers(1, 60) | st.integers(100, 999)


def brute_force(cards, fractions=False):
    """For each whole value, its fewest cards and then its smallest total of results: every step is tried."""
    best, seen = {}, set()

    def play(hand):
        if hand in seen:
            return
        seen.add(hand)
        for value, count, total in hand:
            if value.denominator == 1:
                best[value] = min(best.get(value, (count, total)), (count, total))
        for i, j in permutations(range(len(hand)), 2):
            (a, a_count, a_total), (b, b_count, b_total) = hand[i], hand[j]
            rest = [tile for place, tile in enumerate(hand) if place not in (i, j)]
            results = [a + b, a - b, a * b]
            if fractions or a % b == 0:
                results.append(Fraction(a, b) if fractions else a // b)
            for result in results:
                if result > 0:
                    play(tuple(sorted([*rest, (result, a_count + b_count, a_total + b_total + result)])))

    play(tuple((card, 1, 0) for card in cards))
    return best


def simplest(best, target):
    return min((abs(value - target), *effort) for value, effort in best.items())


def merit(solution):
    return solution.away, solution.cards_used, sum(step.result for step in solution.steps)


def assert_sound(solution, cards, target, fractions=False):
    assert solution.away == abs(solution.value - target)
    assert len(re.findall(r"\d+", solution.working)) == solution.cards_used
    for text in (solution.working, ", ".join(map(str, solution.steps)) or solution.working):
        assert check_working(text, cards, fractions=fractions).value == solution.value


def test_known_answers():
    for case in cases("numbers.tsv"):
        cards, target = [int(card) for card in case["cards"].split()], int(case["target"])
        solution = best_sum(cards, target)
        assert (solution.away, solution.cards_used) == (int(case["away"]), int(case["fewest_cards"])), case
        assert can_make(cards, target) == (solution.away == 0)
        assert_sound(solution, cards, target)


@settings(max_examples=40)
@given(st.lists(CARD, min_size=1, max_size=5), st.lists(TARGET, min_size=5, max_size=5), TARGET)
def test_the_solver_agrees_with_brute_force(cards, targets, low):
    best = brute_force(cards)
    assert reachable(cards, low, low + 200) == {value for value in best if low <= value <= low + 200}
    for target in targets:
        assert merit(best_sum(cards, target)) == simplest(best, target)


def test_six_cards_get_the_smallest_steps():
    cards = [2, 2, 3, 3, 7, 7]
    best = brute_force(cards)
    for target in range(100, 1000, 9):
        assert merit(best_sum(cards, target)) == simplest(best, target)


@settings(max_examples=30)
@given(st.lists(CARD, min_size=1, max_size=4), TARGET)
def test_with_fractions_the_solver_agrees_with_brute_force(cards, target):
    best = brute_force(cards, fractions=True)
    assert reachable(cards, 1, 999, fractions=True) == {value for value in best if value <= 999}
    assert merit(best_sum(cards, target, fractions=True))[:2] == simplest(best, target)[:2]


@settings(max_examples=40)
@given(st.lists(CARD, min_size=6, max_size=6), TARGET, st.booleans())
def test_the_working_passes_the_check(cards, target, fractions):
    assert_sound(best_sum(cards, target, fractions=fractions), cards, target, fractions)


def test_fractions_reach_what_whole_steps_cannot():
    assert not can_make([3, 7, 25, 50], 136)
    assert can_make([3, 7, 25, 50], 136, fractions=True)
    solution = best_sum([3, 7, 25, 50], 136, fractions=True)
    assert solution.working == "50 × (3 − 7 ÷ 25)"
    assert_sound(solution, [3, 7, 25, 50], 136, fractions=True)


def test_whole_steps_are_simpler_than_fractions():
    steps = best_sum([9, 2, 10], 45, fractions=True).steps
    assert [str(step) for step in steps] == ["10 ÷ 2 = 5", "9 × 5 = 45"]


@pytest.mark.parametrize(
    ("cards", "target", "working"),
    [([100, 5], 100, "100"), ([100, 7, 3], 703, "100 × 7 + 3"), ([100, 7, 3], 96, "100 + 3 − 7")],
)
def test_no_bracket_is_written_without_need(cards, target, working):
    assert best_sum(cards, target).working == working


@pytest.mark.parametrize(("target", "value"), [(0, 1), (-50, 1), (10**30, 999**6)])
def test_a_target_out_of_all_reach_gets_the_nearest_end(target, value):
    assert best_sum([999] * 6, target).value == value
    assert not can_make([999] * 6, target)
