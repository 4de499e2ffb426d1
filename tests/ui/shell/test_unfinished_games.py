import os

import pytest

from countdown_desktop.model.countdown.actions import CallLetter
from tests.support.past_games import DAY, letters_game, save


def left_unfinished(names, day):
    path = save(letters_game(("CAT", ""), unplayed=1), day, names)
    os.utime(path, (day, day))
    return path


def go_home(players):
    players.window.go_home()
    players.settle()


def test_a_later_game_does_not_hide_the_familys(players):
    left_unfinished(("Mum", "Dad"), 1)
    left_unfinished(("Ann", "Guest"), 2)
    go_home(players)
    assert "Countdown: Mum and Dad" in players.shown and "Countdown: Ann and Guest" in players.shown
    players.press("C")
    assert players.game.seats[0].name == "Mum"


def test_every_unfinished_game_is_offered_however_many_were_finished_since(players, qtbot):
    for day, names in enumerate((("Gran", "Tom & Jo"), ("Mum", "Dad"), ("Ann", "Ben")), 1):
        left_unfinished(names, day)
    for day in range(4, 44):
        save(letters_game(("CAT", "")), day)
    go_home(players)
    qtbot.waitUntil(lambda: "2 more to finish" in players.shown)
    players.press("C")
    players.pick("Countdown: Gran and Tom && Jo · 2 Jan 2026")
    assert players.game.seats[0].name == "Gran"


@pytest.mark.parametrize(("days", "offered"), [(0, True), (1, False)])
def test_a_game_in_which_no_clock_ran_is_offered_only_that_day(players, days, offered):
    players.sit().host.do(CallLetter(True))
    go_home(players)
    players.time.now += days * DAY * 1000
    go_home(players)
    assert ("carry on" in players.page.items) == offered


@pytest.mark.parametrize(("day", "told"), [(1, False), (3, True)])
def test_damage_is_told_of_only_in_the_very_latest_game_and_hides_no_other(players, day, told):
    left_unfinished(("Mum", "Dad"), 2)
    damaged = left_unfinished(("Ann", "Ben"), day)
    damaged.write_text("{")
    os.utime(damaged, (day, day))
    go_home(players)
    assert ("damaged" in players.page.notice) == told and "Mum and Dad" in players.shown
