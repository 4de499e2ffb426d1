"""The fair game from set-up to the finale, and on into the next game."""

import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, SayWords
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.people import People
from tests.support.players import button
from tests.support.seating import seats

ANN, BEN = seats(2)


@pytest.fixture
def family(players):
    """Ann is a grown-up and Ben a child."""
    People(players.settings).keep_table("countdown", (ANN, replace(BEN, child=True)))
    players.settings.set(rules=HouseRules(rounds="LLLL"))
    players.press("Ctrl+N")
    players.wait_for(players.page.reader)
    return players


def handicaps(players):
    return [seat.handicap for seat in players.game.seats]


def play_out(players, *words):
    for _ in players.game.order:
        for action in (
            EnterLetters("CREATIONS"),
            StartClock(),
            EndClock(),
            SayWords(dict(enumerate(words))),
            Next(),
        ):
            players.host.do(action)
    players.wait_for(players.page.bests)
    players.wait(2)


def set_help(form, seat, handicap):
    form.boxes[seat].setValue(handicap)
    button(form, "OK").click()


def test_new_people_are_asked_once_who_is_a_child_and_the_fair_game_comes_on(players):
    players.press("1")
    players.type("Dad\nCleo\n\n")
    players.click(("person", players.page.line_up.seats[1].id), "main")
    players.wait_for(players.page.reader)
    assert "Cleo gets 2 extra letters a round." in players.shown
    players.press("Return")
    assert (players.game.rules.fair_game, handicaps(players), players.game.setup.youngest) == (
        True,
        [0, 2],
        1,
    )
    players.press("Ctrl+Shift+N")
    assert players.prompt == "Who is playing Crashword?"


def test_one_tap_turns_it_off_for_this_table_and_leaves_the_house_rules_alone(family):
    family.click("fair game", "main")
    assert (family.game.rules, handicaps(family)) == (family.settings.now.rules, [0, 0])
    family.press("Ctrl+W")
    family.click("again")
    assert not family.game.rules.fair_game


def test_the_table_on_the_home_page_starts_with_its_handicaps(family):
    family.press("Esc")
    family.click("again")
    assert handicaps(family) == [0, 2]


def test_help_set_by_hand_at_set_up_is_played_and_learned_from(family):
    family.in_dialog(lambda: family.click("change help"), lambda form: set_help(form, 1, 3.5))
    assert "Ben gets 3 or 4 extra letters a round." in family.shown
    family.press("Return")
    assert handicaps(family) == [0, 3.5]
    play_out(family, "ACTIONS", "CAT")
    family.press("Return")
    assert 3.5 < handicaps(family)[1] <= 4.5


def test_help_is_changed_in_mid_game_and_undo_takes_that_back(family):
    family.press("Return")
    family.in_dialog(family.window.menus.items["fair game"].trigger, lambda form: set_help(form, 1, 3))
    assert family.game.round.extra_for(1) == 3
    assert "From now on, Ben gets 3 extra letters a round" in family.shown
    family.press("Ctrl+Z")
    assert handicaps(family) == [0, 2]


def test_help_is_changed_in_the_middle_of_crashword_too(family):
    family.press("Ctrl+Shift+N")
    family.wait_for(family.page.reader)
    family.press("Return")
    family.in_dialog(family.window.menus.items["fair game"].trigger, lambda form: set_help(form, 1, 3))
    assert "From now on, Ben gets 3 extra points a word" in family.shown


def test_a_child_who_plays_well_is_told_that_the_help_shrinks(family):
    family.press("Return")
    play_out(family, "CRATE", "CRATE")
    assert (
        "Ben is getting better, and needs less help: 1 or 2 extra letters a round next time." in family.shown
    )
    family.press("Return")
    assert 1 <= handicaps(family)[1] < 2


def test_a_rout_brings_the_offer_of_a_fair_game(family):
    People(family.settings).keep(BEN)
    family.press("Return")
    play_out(family, "ACTIONS", "CAT")
    family.press("F")
    assert family.game.rules.fair_game and handicaps(family)[1] > handicaps(family)[0] == 0
    family.press("Ctrl+N")
    assert family.page.items["fair game"].isChecked()


def test_a_close_game_brings_no_offer(family):
    family.press("F", "Return")
    play_out(family, "CRATE", "TRACE")
    assert "fair game" not in family.shown.lower()


def test_a_child_who_joins_gets_help(family):
    def join(form):
        form.name.setText("Cleo")
        form.child.click()
        button(form, "OK").click()

    family.press("Return")
    family.in_dialog(family.page.join, join)
    assert handicaps(family) == [0, 2, 2] and People(family.settings).namesake("Cleo").child
