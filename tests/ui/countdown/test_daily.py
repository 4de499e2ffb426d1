from datetime import timedelta
from unittest.mock import patch

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.numbers import reachable
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.people import People
from tests.support.daily_tries import best_answers, play_today, today
from tests.support.players import everything_in
from tests.support.seating import seats

ANN, BEN, CLEO = seats(3)


@pytest.fixture
def family(table):
    People(table.settings).keep(ANN, BEN, CLEO)
    return table


def begin(table, id):
    table.window.show_daily()
    table.click(("person", id), "main")


def play_the_rounds(table, check=lambda: None):
    for number, answer in enumerate(best_answers(table.host)):
        table.press(*["Return"] * (2 if number else 1))
        table.wait(5)
        check()
        table.answer(answer)
        check()
        while table.page.revealing:
            table.page.reveal.advance()
            table.settle()
            check()


def test_the_scores_show_only_to_someone_who_has_played(family):
    bens = play_today(family.settings, family.time, BEN, late=True)
    word = bens.recap()[0].answers[0].text
    family.press("D", "Return")
    assert (
        family.hint == "First tap your name." and family.page.items["person", "ben"].face.note == "has played"
    )
    assert word not in family.shown and str(bens.totals[0]) not in family.shown.split()
    family.press("Right", "Return")
    assert family.game.seats[0].name == "Ann" and set(family.board) <= {"?", ""}
    play_the_rounds(family)
    family.press("Return")
    first, second = family.rows_of("scores")
    assert "Ann" in first and "in 5 s" in first and word in second and "after the bell" in second
    assert family.prompt == "Ann has 9 stars today" and "Still to play: Cleo" in family.shown
    family.press("Return")
    assert family.page.picker.person is None and word not in family.shown


def test_partial_success_earns_stars_that_home_and_the_calendar_show(family):
    day = today(family.settings, family.time).day
    for ago in (1, 2, 4):
        open_progress(family.settings).change(
            "ann", lambda old, ago=ago: old.with_daily(day - timedelta(ago), 5)
        )
    begin(family, "ann")
    family.press("Return")
    words = family.host.officials.referee.playable(family.game.round.cards)
    family.answer(next(word for word in words if len(word) == 5))
    family.press("Return", "Return")
    round = family.game.round
    near = min(reachable(round.cards, round.target + 6, round.target + 10))
    family.type(coached_sum(round.cards, near).working.replace(" ", ""))
    family.press("Ctrl+Return", "Return", "Return", "Down", "Return")
    assert [family.page.items["stars", place].earned for place in range(3)] == [2, 1, 0]
    assert (
        family.prompt == "Ann has 3 stars today" and family.page.items["streak"].text() == "3 days in a row"
    )
    assert list(family.page.items["weeks"].days.values())[-6:] == [None, 5, None, 5, 5, 3]
    assert [open_progress(family.settings).of("ann").skill(kind).rounds for kind in "LNC"] == [1, 1, 1]
    family.press("Esc")
    assert family.page.items["daily"].detail == "Played today: Ann"
    family.time.now += 86_400_000
    family.window.go_home()
    assert "Ann" not in family.page.items["daily"].detail


def test_there_is_one_try_a_day(family):
    play_today(family.settings, family.time, ANN)
    begin(family, "ann")
    assert family.window.table is None and len(family.rows_of("scores")) == 1
    family.click("main", ("person", "ann"))
    family.time.now += 86_400_000
    family.click("main")
    assert family.game.setup.daily.day == str(today(family.settings, family.time).day)
    assert family.game.totals == (0,)


def test_a_try_that_was_left_keeps_its_clock_and_what_was_typed(family):
    begin(family, "ann")
    family.press("Return")
    family.wait(18)
    family.tap(0, 1)
    rack = family.rack
    family.click("leave", ("person", "ann"))
    assert family.page.items["main"].label == "Carry on"
    family.time.now += 600_000
    family.click("main")
    assert family.page.paused and family.host.timer.seconds_left == 12
    family.press("Ctrl+Z", "Return")
    assert family.rack == rack and family.host.timer.seconds_left == 12


def test_the_familys_game_and_table_are_not_disturbed(family):
    family.sit()
    before = saved_games(), family.settings.now.other_table
    begin(family, "cleo")
    play_the_rounds(family)
    family.press("Return", "Esc")
    now = saved_games(), family.settings.now.other_table
    assert now == before and family.settings.now.seats == () and "carry on" in family.page.items


def test_the_second_window_gives_nothing_away(family):
    family.settings.set(reduced_motion=False)
    begin(family, "ann")
    family.window.toggle_second_window()
    family.window.activateWindow()
    family.settle()
    twin, seen = family.window.second_window.page, set()
    play_the_rounds(family, lambda: seen.update(twin.items))
    assert family.game.round.perfect and seen == {"printed board", "dial", "prompt", ("plaque", 0)}
    assert "Ann is playing" in everything_in(twin)


def test_with_nobody_kept_it_asks_for_a_name(table):
    table.click("daily")
    table.type("Jo\n")
    table.press("Return")
    assert table.game.seats[0].name == "Jo" and table.game.setup.daily


def test_no_button_overrules_or_takes_a_number_on_trust(family):
    begin(family, "ann")
    family.press("Return")
    family.answer(family.game.round.cards)
    assert not family.game.round.done and ("ruling", 0) not in family.page.items
    family.press("Return")
    assert family.game.round.done and "change a ruling" not in family.page.items
    family.press("Return", "Return")
    family.answer(str(family.game.round.target))
    family.press("Ctrl+Return")
    assert family.game.clock.running and "on paper" not in family.shown


def test_a_try_that_cannot_be_saved_still_has_its_score(family):
    begin(family, "ann")
    with patch.object(
        family.host.store, "save", side_effect=Refusal("file_unwritable", path="x", cause="full")
    ):
        play_the_rounds(family)
        family.choose("Return", "Leave without saving")
    assert family.prompt.startswith("Ann has 9 stars")
