import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.solvers.coach import Coach, coached_sum
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.solvers.sum_ways import WayFinder

CARD = st.integers(1, 10) | st.sampled_from([25, 50, 75, 100]) | st.integers(1, 999)


@settings(max_examples=80, deadline=None)
@given(st.lists(CARD, min_size=1, max_size=6), st.integers(1, 60) | st.integers(100, 999))
def test_the_coach_gets_as_close_as_the_solver_by_legal_steps(cards, target):
    found = coached_sum(cards, target)
    assert found.away == abs(found.value - target) == best_sum(cards, target).away
    assert check_working(found.working, cards).value == found.value
    assert all(isinstance(step.result, int) and step.result > 0 for step in found.steps)
    assert found.difficulty == 1 if found.away else 0 <= found.difficulty <= 1
    assert sentence(found.idea)


def test_the_order_of_a_run_makes_no_new_way_and_no_way_has_an_idle_step():
    ways = WayFinder([100, 7, 3, 3, 1]).ways_to(110)
    assert {str(way.as_sum()) for way in ways} == {"100 + 7 + 3", "100 + 3 × 3 + 1"}


@pytest.mark.parametrize(
    ("cards", "target", "idea"),
    [
        ([50, 6, 9, 9, 3, 1], 315, "6 × 50 gets you to 300. The other cards make 15."),
        ([25, 10, 6], 244, "10 × 25 gets you to 250. Then take away the 6."),
        ([25, 7, 5], 160, "Turn 25 into 32 first: 32 × 5 is 160."),
        ([75, 4, 7, 1], 554, "Turn 75 into 79 first: 79 × 7 is 553. Then add 1."),
        ([100, 75, 1], 174, "Start with 100. You need 74 more."),
        ([50, 2, 100], 48, "Start with 50. That is 2 too many."),
        ([50, 75, 10, 7, 3, 8], 750, "750 is 10 × 75, straight from the cards."),
        ([100, 4, 3], 700, "700 is 7 × 100. Make those numbers first."),
        ([100, 25, 4], 100, "100 is on a card already."),
    ],
)
def test_the_idea_in_a_sentence(cards, target, idea):
    assert sentence(coached_sum(cards, target).idea) == idea


def test_targets_are_rated_in_the_order_that_people_find_them():
    coach = Coach([25, 50, 75, 100, 3, 6])
    on_a_card, *made = [coach.difficulty(target) for target in (100, 600, 631, 952)]
    assert on_a_card == 0 and made == sorted(made) and made[0] < 0.1 and made[-1] > 0.9


def test_fractions_are_used_only_where_they_get_closer():
    assert coached_sum([3, 7, 25, 50], 136).away > 0
    assert coached_sum([3, 7, 25, 50], 136, fractions=True).away == 0
    assert coached_sum([3, 7, 25, 50], 175, fractions=True).working == "7 × 25"
