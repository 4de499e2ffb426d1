import pytest
from PySide6.QtCore import QAbstractAnimation, QTimer

from countdown_desktop.model.actions import ComeBack, Join, SitOut
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import PLAIN
from tests.support.seating import newcomer


def test_the_opening_roll_names_who_starts(players):
    players.sit("crashword", 3)
    assert players.prompt == "Ann, roll to see who starts"
    players.press("Return")
    starter = players.game.seats[players.game.starter].name
    assert f"First to go: {starter}" in players.shown
    assert players.prompt == f"{starter}, roll the jokers"


def test_after_an_empty_joker_roll_the_reason_stays_until_the_next_person_rolls(players, table):
    table.sit(3).jokers(0)
    players.wait(60)
    assert "No yellow circle, so no wild for Ann" in players.shown
    assert players.prompt == "Ben, roll the jokers" and len(players.game.turns) == 1
    table.load_jokers("blue", "blue", "yellow", "pink")
    players.press("Return")
    assert players.prompt == "Ben, roll the letter dice" and "2 wilds for Ben" in players.shown
    assert table.names("joker")[:3] == ["Joker: blue square", "Joker: blue square", "Joker: yellow circle"]


def test_the_last_word_stays_in_the_news_through_empty_rolls(players, table):
    table.sit().roll()
    players.type("shade\n")
    for _ in range(3):
        table.jokers(0)
    assert "Last turn: Ann spelled SHADE, +5" in players.shown


def test_four_of_a_colour_skips_to_that_seat(players, table):
    table.sit(3).load_jokers(*["red"] * 4)
    players.click("main")
    assert players.prompt == "Cleo, roll the letter dice"
    table.letters()
    assert [players.page.items["wild", place].look.colour for place in range(4)] == ["red"] * 4


def test_an_extra_wild_is_set_aside_with_the_rest(players, table):
    table.sit(help=Help(extra_wild=True)).roll(wilds=4)
    players.type("zzzzz")
    assert table.names("wild") == ["wild as Z"] * 5


@pytest.mark.parametrize(("score", "holes"), [(7, (0, 7)), (55, (50, 5)), (100, (100, 0)), (200, None)])
def test_the_peg_board_shows_the_finish(players, table, score, holes):
    table.sit(winning_score=score)
    assert f"First to {score}" in players.shown and players.page.items["lane", 0].finish == holes


def test_the_pegs_stop_at_the_end_of_the_track(players, table):
    table.sit(points=99, winning_score=200).roll(wilds=3)
    assert table.pegs(0) == (90, 9)
    players.type("orchestrated\n")
    assert table.pegs(0) == (100, 9) and players.page.items["lane", 0].total == 111


def test_the_turn_passes_a_seat_that_sits_out_and_a_newcomer_gets_a_lane(players, table):
    table.sit(3).roll()
    players.type("sha")
    players.host.do(SitOut(1))
    players.host.do(Join(newcomer(players.game), 1))
    players.type("de\n")
    assert players.prompt == "Dev, roll the jokers"
    assert [badge.name for badge in players.page.items["peg board"].badges] == ["Ann", "Ben", "Dev", "Cleo"]
    players.host.do(ComeBack(1))
    assert players.prompt == "Ben, roll the jokers"


def test_tumbling_dice_take_typing_and_then_nothing_runs(players, table, qtbot):
    def moving():
        animations = players.page.findChildren(QAbstractAnimation)
        return [
            *(each for each in animations if each.state() == QAbstractAnimation.State.Running),
            *(each for each in players.page.findChildren(QTimer) if each.isActive()),
        ]

    players.settings.set(reduced_motion=False, dictionary_corner=False)
    table.sit().roll()
    assert {players.page.items["die", 0], players.page.items["timer"]} <= {each.parent() for each in moving()}
    players.type("shade\n")
    assert players.game.totals == (5, 0)
    table.beats()
    assert players.page.items["lane", 0] in [each.parent() for each in moving()]
    qtbot.waitUntil(lambda: not moving())


def test_a_computer_plays_its_own_turn_and_no_control_is_offered(players, table):
    table.sit(levels=(0, 3)).roll()
    players.type("shade\n")
    assert players.prompt == "Ben rolls the jokers" and "main" not in players.page.items
    table.load_jokers("blue", "red", "red", "red")
    table.load_letters(PLAIN)
    players.press("Space", "Return")
    assert len(players.game.turns) == 1
    players.wait(10)
    assert players.prompt == "Ben is making a word"
    players.type("c\n")
    assert players.game.phase is Phase.BUILDING and table.word == ""
    assert not players.page.items["die", 0].live and "give up" not in players.page.items
    while not players.game.turn.over:
        players.wait(1)
    assert table.word == players.game.turn.attempts[0].verdict.word != ""


def test_a_screen_reader_hears_each_roll_once_and_then_only_what_changes(players, table):
    table.sit().jokers(2)
    assert "yellow circle, yellow circle, blue square, red triangle. 2 wilds for Ann" in players.said
    table.letters("CR!SHWODEPLT")
    faces = players.said.split(". ")[1].split(", ")
    assert sorted(faces) == sorted([*"CRSHWODEPLT", "skull", "2 wilds"])
    players.type("sho")
    assert players.said == "S H O"
    players.type("t\n")
    assert players.said.startswith("Ben, roll the jokers") and "Ann spelled SHOT, +4" in players.said
