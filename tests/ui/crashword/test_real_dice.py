import pytest

from countdown_desktop.model.actions import Finish, GivePoints
from countdown_desktop.ui.crashword.printed import PRINTED


@pytest.fixture(autouse=True)
def ann_starts(players):
    """Ann, Ben and Cleo have the keys 1, 5 and 0."""
    players.sit("crashword", 3, dealing="by_hand", bonus_points=True)
    players.press("1")


def test_a_turn_with_the_dice_left_out_takes_four_presses_and_the_word(players, table):
    players.press("2", "Return")
    players.wait(31)
    assert players.prompt == "Time’s up! Ann, type your word"
    players.type("quartz\n")
    assert (table.word, table.pegs(0)) == ("QUARTZ", (0, 6)) and "corner" not in players.page.items
    players.press("Return")
    assert players.prompt == "Ben, roll the jokers" and "How many show the blue square?" in players.shown


def test_typed_dice_hold_the_word_to_them_and_bring_the_corner(players, table):
    players.press("1")
    players.type("gardenxoiuttt")
    assert players.page.notice == "All the dice are in the tray"
    players.click(("die", 6))
    players.type("s\nzzgardens\n")
    assert table.word == "ZGARDENS"
    players.press("Return", "Ctrl+Z", "Ctrl+Z", "Space", *["Backspace"] * 8)
    players.type("gardens\n")
    assert players.game.totals == (7, 0, 0) and "corner" in players.page.items


def test_a_whole_turn_by_mouse_alone(players):
    players.click(("jokers", 1), ("special", "*"), "main", "main", ("plaque", 2), "main")
    players.click(*(("key", letter) for letter in "CAT"), "main")
    assert players.game.totals == (0, 0, 3)


def test_no_joker_passes_the_dice_and_four_of_a_colour_skips(players):
    players.press("0")
    assert players.prompt == "Ben, roll the jokers" and "so no wild for Ann" in players.shown
    players.press("F", "1")
    assert players.prompt == "Ann, roll the letter dice" and players.game.turn.wilds == 4


def test_the_table_says_whether_a_shout_had_its_skull(players, table):
    players.host.do(GivePoints(1, 10))
    players.press("1", "Return")
    players.type("ca5")
    assert players.prompt == "Ben shouted CRASH! Is there a skull?"
    players.wait(60)
    players.press("Down")
    assert (table.cost, table.word) == ("Ben shouted CRASH with no skull, −3", "CA")
    assert players.host.ticking and players.host.timer.seconds_left == 30
    players.press("0", "Up")
    assert players.prompt == "Cleo, roll the letter dice" and players.game.totals == (0, 7, 0)


def test_a_hand_is_mimed(players):
    players.press("1", "Down", "Return")
    players.type("sheep\n")
    players.press("Return", "5")
    assert players.game.totals == (3, 2, 0)


def test_points_from_the_table_are_marked_on_the_sheets(players):
    players.press("1", "Return")
    players.type("cat\n")
    players.host.do(GivePoints(1, 4))
    players.host.do(Finish())
    players.press("S")
    assert players.page.items["pad"].lines == [("CAT", ("3", "0", "0")), ("bonus", ("", "+4", ""))]
    (row,) = PRINTED.filled_rows(players.game, 1)
    assert (row.points, row.total, row.caption) == (4, 4, "Bonus: +4")
