"""Playing beside the real box, or along with the television."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from countdown_desktop.storage.rules.rule_files import find_rules
from tests.support.seating import setup_for

BROADCASTS = json.loads((Path(__file__).parents[2] / "cases" / "televised-games.json").read_text("utf-8"))


def sit(table, rounds, **options):
    return table.sit(rounds=rounds, dealing="by_hand", **options)


def play_along(table, round):
    """Enter what the programme showed, and then each contestant's answer."""
    if round["kind"] == "conundrum":
        table.press("Return")
        table.wait(2)
        if round["solved_by"] is None:
            table.wait(30)
        else:
            table.buzz(table.game.seats[round["solved_by"]].name)
            table.press("Return")
        return
    if round["kind"] == "letters":
        table.answer(round["cards"].lower())
        answers = round["words"]
    else:
        table.answer(" ".join(map(str, (*round["cards"], round["target"]))))
        answers = [
            working or number for working, number in zip(round["working"], round["declared"], strict=True)
        ]
    table.wait(30.4)
    for seat, answer in zip(table.game.seats, answers, strict=True):
        if answer:
            table.type(str(answer))
            table.press("Ctrl+Return" if round["kind"] == "numbers" else "Return")
        if table.game.round.checked:
            table.press_key_of(seat.name)
            table.press("Up" if "another" in table.page.items else "Return")
    table.score()


@pytest.mark.slow
@pytest.mark.parametrize("game", BROADCASTS, ids=lambda game: str(game["episode"]))
def test_a_broadcast_game_plays_through_the_window_to_its_totals(table, game):
    table.sit_at(replace(setup_for(), rules=replace(find_rules("tv-15"), dealing="by_hand")))
    for round in game["rounds"]:
        play_along(table, round)
        assert list(table.game.totals) == round["totals"], round
        table.press("Return")
    assert table.game.winners == (0,)


def test_letters_go_straight_onto_the_board_and_the_clock_waits_for_all_nine(table):
    sit(table, "L").type("edux")
    table.press("Backspace")
    table.tap_keys("CAT")
    table.press("Return")
    assert (table.board, table.hint) == ("EDUCAT", "The board needs exactly 9 letters")
    table.type("ions")
    assert (table.board, table.hint) == ("EDUCATION", "There are only 9 cards")
    table.press("Return")
    assert table.game.clock.running and table.board == "EDUCATION"


def test_number_cards_and_the_target_are_tapped(table):
    sit(table, "N").click(*(("box card", card) for card in (100, 25, 7)), "take back")
    table.click(*(("box card", card) for card in (3, 3, 10, 1)))
    table.tap_keys(952)
    table.click("main")
    assert (table.game.round.cards, table.game.round.target) == ((100, 25, 3, 3, 10, 1), 952)


def test_enter_or_a_comma_ends_a_card_as_space_does(table):
    sit(table, "N").answer(25, "50, 75;100  3", 3, 952)
    assert (table.game.round.cards, table.game.round.target) == ((25, 50, 75, 100, 3, 3), 952)


@pytest.mark.parametrize(
    ("keys", "target"), [("468", 468), (["1", "0", "0", "Down"], 100), (["Down", "5", "0"], 50)]
)
def test_the_target_alone_will_do_and_a_number_counts_as_checked_on_paper(table, keys, target):
    sit(table, "N").press(*keys)
    table.think()
    table.answer("25x4")
    assert table.hint.startswith("The cards were left out")
    table.press(*["Backspace"] * 4)
    table.claim("Ben", target + 2)
    table.score()
    assert (table.game.round.target, table.game.totals) == (target, (0, 7))


def test_without_the_letters_a_word_need_only_be_real(table):
    sit(table, "L").think()
    table.answer("zebar")
    assert "not in the dictionary" in table.shown
    table.tap_keys("ZEBRA")
    table.click("main", ("claim", 0), "main")
    assert table.game.totals == (5, 0)
    table.press("Return", "S")
    assert "ZEBRA" in table.shown and "maximum" not in table.shown


def test_the_table_says_whether_a_buzzer_was_right(table):
    sit(table, "C", count=3).press("Return")
    table.wait(4)
    table.buzz("Ann")
    table.wait(60)
    table.press("N")
    assert table.may_buzz == ["Ben", "Cleo"] and table.host.timer.seconds_left == 26
    table.buzz("Cleo")
    table.press("Return")
    assert table.game.totals == (0, 0, 10)


def test_a_conundrum_that_is_typed_in_is_checked_by_the_app(table):
    sit(table, "C").answer("truceplus")
    table.buzz("Ben", "sculpture")
    assert table.game.totals == (0, 10)


def test_a_computer_needs_the_cards_and_deals_none(table):
    sit(table, "L", levels=(3, 0)).wait(10)
    table.press("Return")
    assert (table.board, table.hint) == ("", "A computer is playing, so it needs the cards")
    table.answer("education")
    assert table.game.clock.running


def test_ctrl_k_takes_real_cards_for_one_round_and_undo_brings_back_the_apps(table):
    table.sit().press("V", "C")
    dealt = table.board
    table.press("Ctrl+K")
    table.type("vc")
    assert table.board == "VC"
    table.press("Ctrl+Z")
    assert table.board == dealt
