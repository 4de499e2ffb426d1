import pytest

from countdown_desktop.host.statistics import steps_of
from countdown_desktop.model.actions import GivePoints, Next, Void
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers
from countdown_desktop.model.refusal import because
from tests.support.countdown_play import Table
from tests.support.hosted import host_for, play

both_games = pytest.mark.parametrize("game", ["countdown", "crashword"])


@both_games
def test_points_are_given_taken_and_undone(game):
    host = play(host_for(game=game, bonus_points=True), GivePoints(1, 5), GivePoints(1, -2))
    assert host.game.totals == (0, 3)
    host.undo()
    assert host.game.totals == (0, 5)


@both_games
def test_the_box_has_no_such_points(game):
    assert host_for(game=game).objection(GivePoints(0, 1)) == because("not_now")


@both_games
@pytest.mark.parametrize(
    ("points", "code"), [(0, "bonus_range"), (101, "bonus_range"), (-1, "bonus_below_zero")]
)
def test_points_that_cannot_be_given(game, points, code):
    assert host_for(game=game, bonus_points=True).objection(GivePoints(0, points)).code == code


def test_the_sheet_marks_them_in_their_round_even_if_it_is_dealt_anew():
    table = Table(bonus_points=True).do(GivePoints(0, 2), Void()).letters("RATION", "").do(Next())
    table.do(GivePoints(0, -1))
    lines = [(line.points, line.bonus, line.total) for line in score_sheet(table.game, 0)[:2]]
    assert lines == [(6, 2, 8), (None, -1, None)]
    assert [step.totals for step in steps_of(table.game)] == [(8, 0), (7, 0)]


def test_they_carry_through_crashword_turns_and_can_win():
    host = play(
        host_for(game="crashword", bonus_points=True), GivePoints(1, 60), RollForStart(), RollJokers()
    )
    assert (host.game.totals, host.game.recap()[0].bonuses) == ((0, 60), {1: 60})
    assert play(host, GivePoints(1, 40)).game.winners == (1,)
