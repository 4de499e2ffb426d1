import pytest

from countdown_desktop.model.seats import Help
from tests.support.crashword_play import STAR


@pytest.fixture
def calling(players, table):
    """Ann, Ben, Cleo and Dev have 10 points and the keys 1, 4, 7 and 0."""
    table.sit(4, points=10).roll(STAR)
    players.press("Return")


def test_keys_and_plaques_are_crash_until_the_timer_is_flipped_and_then_they_call(players, table):
    table.sit(3).roll(STAR)
    assert table.notes() == ["CRASH"] * 3 and not players.game.clock.running
    players.click("timer handle")
    assert table.notes() == ["Call 3"] * 3 and not players.page.items["die", 1].live


def test_a_key_calls_one_more_and_the_highest_call_spells(players, table, calling):
    players.press("1", "7")
    players.click(("plaque", 1))
    assert players.prompt == "Ben called 5. Who can beat it?"
    assert [die.accessibleName() for die in table.racked()] == [
        "Ben called 5",
        "Cleo called 4",
        "Ann called 3",
    ]
    players.wait(31)
    assert players.prompt == "Ben, spell your word of 5 letters"
    players.type("shad\n")
    assert "must be that long" in players.page.notice and players.page.items["main"].label == "Done"
    players.type("e\n")
    assert players.game.totals == (10, 15, 10, 10) and players.prompt == "Ben, roll the jokers"


def test_typing_a_number_for_a_call_is_nobodys_crash(players, table, calling):
    players.type("6")
    assert "press your own key" in players.page.notice and not players.game.turn.calls
    players.type("7")
    assert players.prompt.startswith("Cleo called 3") and players.game.totals == (10,) * 4


@pytest.mark.parametrize("gap_ms", [50, 300])
def test_a_doubled_press_calls_once(players, calling, gap_ms):
    players.press("4")
    players.press("4", "4", gap_ms=gap_ms)
    players.click(("plaque", 0))
    players.click(("plaque", 0), gap_ms=gap_ms)
    assert players.game.turn.calls == ((0, 4), (1, 3))


def test_a_shout_on_its_way_as_the_timer_is_flipped_is_no_call(players, table):
    table.sit().roll(STAR)
    players.press("Return")
    players.press("0", gap_ms=100)
    assert not players.game.turn.calls


def test_plus_and_minus_put_the_last_call_right(players, calling):
    players.press("4", "+", "+", "=", "Up", "-")
    players.click(("adjust", 1), ("adjust", 1), ("adjust", -1))
    assert players.game.turn.calls == ((1, 7),)
    players.press(*["Up"] * 9)
    assert players.game.turn.calls == ((1, 12),) and players.page.notice == "Ben can call from 1 to 12"


def test_a_caller_who_fails_is_told_and_the_next_is_asked(players, table, calling):
    players.press("1", "4", "Return", "Esc")
    assert players.prompt == "Ben, spell your word of 4 letters"
    players.click("give up")
    players.click("give up", gap_ms=150)
    assert (players.prompt, table.cost) == (
        "Ann, spell your word of 3 letters",
        "Ben had no word that long, −3",
    )


def test_no_key_ends_the_calls_before_one_is_made(players, table, calling):
    players.press("Return", "Esc", "Return")
    assert players.game.clock.running
    players.click("give up")
    assert table.cost == "Nobody had a word for Ann’s star, −3"


def test_an_extra_wild_is_not_shown_as_everyones(players, table):
    table.sit(help=Help(extra_wild=True)).roll(STAR)
    players.press("Return")
    assert len(table.names("wild")) == 1 and "One more wild for Ann" in players.shown
    players.press("1", "Return")
    assert len(table.names("wild")) == 2


def test_plus_and_minus_never_move_a_computers_call(players, table):
    table.sit(levels=(0, 5)).roll(STAR)
    players.press("Return", "1")
    while len(players.game.turn.calls) < 2:
        players.wait(1)
    computers = players.game.turn.calls[0]
    players.press("Up")
    assert players.game.turn.calls == (computers, (0, 4)) and not players.page.items["plaque", 1].live


def test_a_key_pressed_before_the_timer_costs_no_points_and_can_still_call(players, table):
    table.sit(points=10).roll(STAR)
    players.press("0")
    assert table.cost == "Ben pressed too soon. No points lost, but no CRASH on the next roll"
    players.press("Return", "0")
    assert (players.game.totals, players.game.turn.calls) == ((10, 10), ((1, 3),))
