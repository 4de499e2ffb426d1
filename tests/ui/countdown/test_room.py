"""The board for the room."""

import pytest
from msgspec.structs import replace

from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.games.headers import games_folder
from countdown_desktop.ui.shell.home import Home
from tests.support.clumsy import Clumsy
from tests.support.countdown_players import CountdownPlayers
from tests.support.players import everything_in


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("countdown_desktop.storage.games.hosting.new_seed", lambda: 3)


def open_board(table, *choices, **rules):
    table.settings.set(rules=HouseRules(**rules))
    table.click("starter")
    choose(table, *choices)


def choose(table, *choices):
    table.click(*(("choice", each) for each in choices))


def checked(table):
    items = table.page.items
    places = range(len(table.game.round.unowned))
    return [f"{items['checked', place].text()}: {items['checked why', place].text()}" for place in places]


def test_the_class_calls_the_letters_and_the_board_goes_round_with_no_seat_and_no_save(table):
    open_board(table)
    assert table.prompt == "Vowel or consonant?" and table.game.seats == ()
    table.press("V", "C", "C", "V")
    assert [card in "AEIOU" for card in table.game.round.cards] == [True, False, False, True]
    table.press("F", "Return")
    best = table.host.officials.everyday_word(table.game.round.cards, 0)
    table.wait(30)
    assert table.prompt == "Who has a word?" and best not in table.shown
    table.press("Down")
    assert best in table.shown
    table.press("Return")
    assert table.prompt == "Vowel or consonant?" and not list(games_folder().glob("*"))


def test_the_class_picks_number_cards_by_key_or_by_tap(table):
    open_board(table, "N")
    table.press("L", "S")
    table.click(("face down", 10))
    assert table.prompt == "Pick 3 more cards"
    table.press("2")
    round = table.game.round
    assert sum(card > 10 for card in round.cards) == 2 and round.phase is Phase.READY and round.target


def test_any_word_is_checked_against_cards_that_the_teacher_entered(table):
    open_board(table, "by hand")
    table.answer("searchtio")
    table.wait(30)
    table.answer("search", "searches", "chorat")
    assert checked(table) == [
        "✓ SEARCH: in the dictionary",
        "✗ SEARCHES: there is only one S",
        "✗ CHORAT: not in the dictionary",
    ]
    table.click("answers", "main")
    assert table.game.round.phase is Phase.ENTERING


def test_any_sum_is_checked_with_the_reason(table):
    open_board(table, "N", "by hand")
    table.answer("50 9 3 8 5 7 797")
    table.wait(30)
    table.answer("50x(9+7)-3")
    table.type("50x(9+7)")
    table.press("Ctrl+Return")
    assert checked(table) == ["✓ 797: on target", "✓ 800: 3 away"]
    table.answer("50x50")
    assert table.hint == "There is only one 50" and not table.game.round.done


def test_look_up_goes_by_the_board(table):
    open_board(table, "by hand")
    table.answer("searchtio")
    assert not table.window.menus.items["look up"].isEnabled()
    table.click("answers")

    def look_up(dialog):
        verdicts = []
        for word in ("searches", "search"):
            table.answer(word)
            verdicts.append((dialog.verdict.text()[0], dialog.reason.text()))
        dialog.reject()
        return verdicts

    wrong, right = table.in_dialog(table.window.look_up, look_up)
    assert wrong == ("✗", "There is only one S") and right[0] == "✓"


def test_a_conundrum_is_face_down_until_the_clock_starts(table):
    open_board(table, "C", "easy")
    card = table.game.round.card
    assert " ".join(card.scramble) not in table.shown
    table.press("Return")
    assert " ".join(card.scramble) in table.shown and card.answer not in table.shown
    table.click("answers")
    assert card.answer in table.shown


def test_a_stray_tap_loses_no_puzzle_and_a_seen_one_does_not_come_back(table):
    open_board(table)
    table.press("F")
    called = table.game.round.cards
    choose(table, "hard")
    table.press("Ctrl+Z")
    assert table.game.round.cards == called and table.page.items["choice", "class"].accessibleDescription()
    choose(table, "easy")
    graded = table.game.round.cards
    choose(table, "N", "L")
    assert table.game.round.cards == graded
    table.click("answers", "main")
    assert table.game.round.cards not in ("", graded)


class ClumsyTeacher(Clumsy, CountdownPlayers): ...


@pytest.mark.parametrize("seconds", [30, 0])
def test_doubled_presses_neither_skip_the_answers_nor_show_them(qtbot, seconds):
    table = ClumsyTeacher(seed=seconds)
    try:
        open_board(table, "easy", clock_seconds=seconds)
        for key, phase in [
            *(("Return", Phase.THINKING), ("Return", Phase.ANSWERING)),
            *(("Down", Phase.DONE), ("Return", Phase.READY)),
        ] * 3:
            table.wait(2)
            table.press(key)
            assert table.game.round.phase is phase
    finally:
        table.leave()


def test_it_follows_the_house_rules_and_names_a_pack_that_has_gone(table):
    open_board(table, rounds="NL", clock_seconds=90)
    assert table.prompt == "How many large cards?" and table.game.clock.seconds_left == 90
    table.settings.set(rules=HouseRules(board_letters=7))
    table.press("F")
    assert len(table.game.round.cards) == 7
    table.settings.set(rules=replace(table.settings.now.rules, conundrum_pack="gone"))
    assert "no conundrum pack called gone" in table.hint
    table.click("back")
    assert isinstance(table.page, Home) and len(table.settings.listeners) == 1


def test_the_second_window_shows_the_board_and_the_verdicts_and_no_button(table):
    table.window.toggle_second_window()
    table.window.activateWindow()
    open_board(table, "N", "by hand")
    audience = table.window.second_window.page
    table.answer("50 9 3 8 5 7 797")
    table.wait(12)
    assert audience.items["dial"].figure == "18"
    table.press("Return")
    table.answer("50x(9+7)-3")
    table.settle()
    assert "✓ 797: on target" in everything_in(audience) and "answers" not in audience.items
