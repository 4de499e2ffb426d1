import pytest

from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.storage.games.saves import path_for
from tests.support.crashword_play import PLAIN
from tests.support.players import everything_in


def test_typing_takes_a_die_before_a_wild_and_shows_what_the_wild_stands_for(players, table):
    table.sit().roll(wilds=2)
    players.type("sheep")
    assert table.names("tile") == ["S", "H", "E", "wild as E", "P"]
    assert table.names("wild") == ["wild as E", "wild: any letter"]
    assert "S, in the word" in table.names("die")
    players.press("Return")
    assert players.game.totals == (5, 0) and table.pegs(0) == (0, 5)
    assert "Dictionary Corner" in players.shown
    assert players.prompt == "Ben, roll the jokers"


def test_a_letter_that_is_not_there_is_refused_with_the_reason(players, table):
    table.sit().roll()
    players.type("zé")
    players.type("q")
    assert table.word == "ZE" and "Q" in players.page.items["hint"].text() == players.page.notice
    players.press("Backspace", "Backspace", "Backspace", "Return")
    assert players.page.notice == "Make a word first, or give up"


def test_a_word_is_made_by_mouse_alone(players, table):
    table.sit().roll()
    for item in (*[("die", PLAIN.index(letter)) for letter in "SWH"], ("tile", 1), ("wild", 0)):
        players.click(item)
    players.click(("letter", "I"))
    for item in (("die", PLAIN.index("T")), "take back", ("die", PLAIN.index("P"))):
        players.click(item)
    assert table.names("tile") == ["S", "H", "wild as I", "P"]
    players.click("main")
    assert players.game.totals == (4, 0)


def test_a_wild_gives_way_to_a_die_that_comes_free(players, table):
    table.sit().roll()
    players.type("ee")
    players.click(("die", PLAIN.index("E")))
    assert table.names("tile") == ["E"]


def test_escape_puts_the_alphabet_away_without_giving_up(players, table):
    table.sit().roll()
    players.click(("wild", 0))
    players.press("Esc")
    assert players.game.phase is Phase.BUILDING and "alphabet" not in players.page.items
    players.type("sh")
    players.press("Esc")
    assert "Ann made no word" in players.shown and table.word == ""


def test_a_half_typed_word_is_finished_after_the_bell(players, table):
    table.sit().roll()
    players.type("sha")
    players.wait(31)
    assert players.prompt == "Time! Ann, finish your word"
    players.press("Backspace")
    players.type("o")
    assert "not begun again" in players.page.notice
    players.press("Up")
    players.wait(20)
    players.type("ade")
    players.wait(10)
    assert players.game.totals == (5, 0)


def test_done_waits_for_the_bell_when_the_clock_may_not_end_early(players, table):
    table.sit(may_end_early=False).roll()
    players.type("shade\n")
    assert players.page.items["main"].label == "Wait for the bell" and players.game.totals == (0, 0)
    players.wait(31)
    players.press("Return")
    assert players.game.totals == (5, 0)


@pytest.mark.parametrize(("key", "total"), [("Down", 10), ("Return", 2)])
def test_a_rejected_word_waits_for_the_table(players, table, key, total):
    table.sit().roll()
    players.type("shade\n")
    table.jokers(0)
    table.roll()
    players.type("shwod\n")
    assert players.prompt == "Is SHWOD a word? The table decides" and players.game.totals[0] == 5
    players.press(key)
    assert players.game.totals[0] == total


def test_crash_gives_another_turn_and_crashword_wins_unless_struck(players, table):
    table.sit().roll()
    players.type("crash\n")
    assert players.page.items["stamp"].news == "Ann has another turn"
    table.roll()
    players.type("crashword\n")
    assert players.prompt == "Ann wins with 14 points!" and table.word == "CRASHWORD"
    assert "% of the maximum" in players.shown
    players.click("ruling")
    assert not players.game.finished and players.prompt == "Ben, roll the jokers"


def test_a_pause_or_a_dialog_hides_the_dice_and_the_word_in_both_windows(players, table):
    def hidden(page):
        return (table.names("die", page), table.names("tile", page), table.names("wild", page)) == (
            ["Hidden die"] * 12,
            [],
            ["wild: any letter"],
        ) and not page.items["die", 0].look.face

    table.sit().roll()
    twin = table.second_window()
    players.type("shi")
    assert table.names("tile", twin) == ["S", "H", "wild as I"]
    assert "Ann: tens peg at 0" in everything_in(twin) and "Ann starts" in everything_in(twin)
    with players.host.hold():
        assert hidden(players.page) and hidden(twin)
    players.press("Space")
    players.type("p0")
    players.click(("plaque", 1))
    assert hidden(players.page) and hidden(twin)
    players.press("Space")
    assert table.word == "SHI" and not players.game.silenced(1)


def test_undo_brings_the_word_back_paused(players, table):
    table.sit().roll()
    players.wait(10)
    players.type("shade\n")
    players.press("Ctrl+Z")
    assert table.pegs(0) == (0, 0) and table.word == ""
    players.press("Return")
    assert table.word == "SHADE" and players.host.timer.seconds_left == 20


def test_a_game_reopens_paused_with_its_word_and_its_time(players, table):
    table.sit().roll()
    players.type("shi")
    players.wait(12)
    players.window.reopen(path_for(players.host.record))
    players.settle()
    assert players.prompt.startswith("Paused")
    players.press("Space")
    assert table.word == "SHI" and players.host.timer.seconds_left == 18
