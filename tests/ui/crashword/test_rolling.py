from msgspec.structs import replace
from PySide6.QtCore import QAbstractAnimation, QTimer

from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import DICE
from tests.support.seating import setup_for


def test_the_opening_roll_names_who_starts(players):
    players.sit("crashword", 3)
    assert players.prompt == "Ann, roll to see who starts"
    players.press("Return")
    starter = players.game.seats[players.game.starter].name
    assert f"{starter} goes first" in players.shown
    assert players.prompt == f"{starter}, roll the jokers"


def test_an_empty_joker_roll_costs_one_key(players, table):
    table.sit().jokers(0)
    assert "No yellow circle, so no wild for Ann" in players.shown
    assert players.prompt == "Ben, roll the jokers"
    table.jokers(2)
    assert "Ben has 2 wilds" in players.shown
    assert table.names("joker")[:3] == ["Joker: blue square", "Joker: blue square", "Joker: yellow circle"]


def test_empty_rolls_do_not_push_scores_out_of_the_log(players, table):
    table.sit().roll()
    players.type("shade\n")
    for _ in range(6):
        table.jokers(0)
    assert "+5\nAnn spelled SHADE" in players.shown
    assert players.shown.count("rolled no joker") == 1


def test_four_of_a_colour_skips_to_that_seat(players, table):
    table.sit(3).load_jokers(*["red"] * 4)
    players.click("main")
    assert players.prompt == "Cleo, roll the letter dice"
    table.letters()
    assert [players.page.items["wild", place].look.colour for place in range(4)] == ["red"] * 4


def test_an_extra_wild_is_set_aside_with_the_rest(players, table):
    setup = setup_for("crashword", letter_dice=DICE)
    players.sit_at(
        replace(setup, seats=(replace(setup.seats[0], help=Help(extra_wild=True)), setup.seats[1]))
    )
    table.start().roll(wilds=4)
    players.type("zzzzz")
    assert table.names("wild") == ["wild as Z"] * 5


def test_the_pegs_stop_at_the_end_of_the_track_and_the_number_shows(players, table):
    setup = setup_for("crashword", letter_dice=DICE, winning_score=200)
    players.sit_at(replace(setup, seats=tuple(replace(s, help=Help(head_start=99)) for s in setup.seats)))
    table.start().roll(wilds=3)
    assert table.pegs(0) == (90, 9) and "First to 200" in players.shown
    players.type("orchestrated\n")
    assert table.pegs(0) == (100, 9)
    assert players.page.items["past the end", 0].text() == "111"


def test_tumbling_dice_take_typing_and_then_nothing_runs(players, table, qtbot):
    def moving():
        animations = players.page.findChildren(QAbstractAnimation)
        return [
            *(each for each in animations if each.state() == QAbstractAnimation.State.Running),
            *(each for each in players.page.findChildren(QTimer) if each.isActive()),
        ]

    players.settings.set(reduced_motion=False, dictionary_corner=False)
    table.sit().roll()
    assert any(each.parent() is players.page.items["die", 0] for each in moving())
    players.type("shade\n")
    assert players.game.totals == (5, 0)
    qtbot.waitUntil(lambda: not moving())


def test_a_computer_plays_its_own_turn_and_no_control_is_offered(players, table):
    table.sit(levels=(0, 3)).jokers(0)
    assert players.prompt == "Ben rolls the jokers" and "main" not in players.page.items
    table.load_jokers("blue", "red", "red", "red")
    table.load_letters("CRASHWODEPLT")
    players.press("Space", "Return")
    assert len(players.game.turns) == 1
    players.wait(4)
    assert players.prompt == "Ben is making a word"
    players.type("c\n")
    players.press("Esc")
    assert players.game.phase is Phase.BUILDING and table.word == ""
    assert not players.page.items["die", 0].live
    for _ in range(60):
        players.wait(1)
        if players.game.turn.over:
            break
    assert table.word == players.game.turn.attempts[0].verdict.word != ""
