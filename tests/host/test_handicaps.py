"""Learning each person's handicap from their games."""

import pytest
from msgspec.structs import replace

from benchmarks import fair_game
from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.host.statistics import KindTotals, Result, Summary
from countdown_desktop.model.seats import Seat

DAD, CLEO, GRAN = Seat("dad", "Dad"), Seat("cleo", "Cleo", child=True), Seat("gran", "Gran")


def played(*scores, game="countdown", fair=True, finished=True, rounds=15):
    """Each score is a seat and its points."""
    best = max(points for _, points in scores)
    results = tuple(
        Result(
            *(seat.id, seat.name, seat.colour, seat.computer, points, points == best, 0, ""),
            by_kind=(KindTotals("letters", rounds, points=points),),
            child=seat.child,
            level=seat.level,
            handicap=seat.handicap,
        )
        for seat, points in scores
    )
    return Summary(game, 0, finished, rounds, True, "", "british", False, results, fair=fair)


def after(*newest_first, children=()):
    return Strengths("countdown", newest_first, lambda seat: (seat.id, seat.name), children)


def test_with_no_record_a_child_has_two_letters_against_a_grown_up_and_none_against_a_child():
    assert after().handicaps([DAD, CLEO, GRAN]) == [0, 2, 0]
    assert after().handicaps([CLEO, replace(GRAN, child=True)]) == [0, 0]


def test_a_computers_comes_from_its_level_whatever_it_scores():
    weak, strong = Seat("a", "A", level=1), Seat("b", "B", level=5)
    assert (
        after(played((weak, 90), (strong, 0))).handicaps([weak, strong])
        == after().handicaps([weak, strong])
        == [3.6, 0]
    )


@pytest.mark.parametrize(("points", "low", "high"), [(90, 1, 1.9), (60, 2, 2), (30, 2.1, 3), (0, 3, 3)])
def test_it_follows_the_result_by_at_most_a_letter_a_game(points, low, high):
    assert (
        low <= after(played((DAD, 60), (replace(CLEO, handicap=2), points))).handicaps([DAD, CLEO])[1] <= high
    )


def test_it_shrinks_to_nothing_and_then_goes_to_the_other_seat():
    strengths = after()
    for _ in range(12):
        dad, cleo = strengths.seated([DAD, CLEO])
        strengths.learn(played((dad, 40), (cleo, 70)))
    dad, cleo = strengths.handicaps([DAD, CLEO])
    assert dad > cleo == 0


def test_one_set_by_hand_stays_if_the_game_was_level():
    assert after(played((DAD, 60), (replace(CLEO, handicap=3.5), 60))).handicaps([DAD, CLEO]) == [0, 3.5]


@pytest.mark.parametrize(
    "game",
    [
        played((DAD, 90), (GRAN, 0), finished=False),
        played((DAD, 90), (GRAN, 0), game="crashword"),
        played((DAD, 0), (GRAN, 0)),
        played((DAD, 90)),
    ],
)
def test_a_game_that_says_nothing_changes_nothing(game):
    assert after(game).handicaps([DAD, GRAN]) == [0, 0]


def test_help_that_was_given_to_a_computer_by_hand_is_kept_too():
    piston = Seat("piston", "Piston", level=3)
    assert after(played((DAD, 60), (replace(piston, handicap=1.5), 60))).handicaps([DAD, piston]) == [0, 1.5]


def test_a_short_game_counts_for_less():
    short, long = (
        after(played((DAD, 4 * n), (GRAN, 3 * n), rounds=n)).handicaps([DAD, GRAN])[1] for n in (3, 15)
    )
    assert 0 < short < long


def test_games_from_before_anyone_was_a_child_start_from_a_childs_first_guess():
    rout = played((DAD, 90), (replace(CLEO, child=False), 0), fair=False)
    assert after(rout, children={"cleo"}).handicaps([DAD, CLEO])[1] >= 2


def test_a_newcomer_leaves_the_gaps_between_the_others():
    table = [replace(CLEO, handicap=0.5), Seat("eve", "Eve", child=True)]
    assert after().with_newcomer(table, DAD) == [2.5, 2, 0]
    assert after().with_newcomer([DAD, replace(CLEO, handicap=3)], table[1]) == [0, 3, 2]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["countdown", "crashword"])
def test_the_benchmarks_child_wins_a_share(game):
    assert 0.2 <= fair_game.wins(fair_game.play_families(game, (1, 3), 3, "quick").measured, 0) <= 0.8
