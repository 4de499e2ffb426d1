from countdown_desktop.model.crashword.turn import Call
from tests.support.crashword_play import STAR


def test_one_click_records_a_call_and_the_highest_spells(players, table):
    table.sit(3).roll(STAR)
    assert not players.page.items["die", 1].live
    players.click(("call", 0, 4))
    players.click(("call", 2, 5))
    assert players.prompt == "Cleo calls 5. Can anyone beat it?"
    assert not players.page.items["call", 2, 4].live
    players.wait(31)
    assert players.prompt == "Cleo, spell your word of 5"
    players.type("shad\n")
    assert "as long as the call" in players.page.notice
    players.type("e\n")
    assert players.game.totals == (0, 0, 5) and players.prompt == "Ben, roll the jokers"


def test_the_arrows_and_enter_record_calls_and_a_failure_asks_the_next(players, table):
    table.sit(3).roll(STAR)
    players.press("Return")
    assert players.game.turn.calls == ()
    players.press("Left", "Return", "Down", "Down", "Right", "Return")
    assert players.game.turn.calls == (Call(1, 6), Call(0, 4))
    players.press("Esc", "Esc")
    assert players.prompt == "Ben, spell your word of 6"
    players.wait(1)
    players.press("Esc")
    assert players.prompt == "Ann, spell your word of 4"
    assert "Ben could not spell the call" in players.shown


def test_nobody_calling_is_told_in_the_rack(players, table):
    table.sit().roll(STAR)
    players.wait(31)
    assert players.page.items["rack note"].text() == "Nobody called on the star that Ann rolled"


def test_a_computers_row_takes_no_click_and_no_arrow(players, table):
    table.sit(levels=(0, 3)).roll(STAR)
    assert not players.page.items["call", 1, 5].live
    players.press("Down", "Down", "Return")
    assert players.game.turn.calls == (Call(0, 5),)
