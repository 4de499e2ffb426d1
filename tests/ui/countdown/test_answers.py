"""The answer first, then whose it is; going round the table; and passing the laptop."""

import pytest
from msgspec.structs import replace

from countdown_desktop.storage.settings import SettingsFile
from tests.support.seating import setup_for

CARDS = (75, 9, 10, 2, 3, 50)


def at_a_word(table, count=4, **rules):
    table.sit(count=count, rounds="LL", **rules).to_the_claims("EDUCATION")


def at_a_number(table, target=468, cards=(25, 4, 6, 10, 8, 1), **rules):
    table.sit(count=4, rounds="NN", **rules).to_the_claims(cards, target)


def test_two_seats_that_press_together_share_a_number_and_type_nothing(table):
    at_a_number(table)
    table.answer(468)
    assert table.prompt == "Whose is 468?" and ("key", "1") not in table.page.items
    table.press_key_of("Dev", "Ann", "Ann", gap_ms=10)
    assert table.page.items["main"].label == "Score for Dev and Ann"
    table.press("Return", gap_ms=60)
    assert table.game.totals == (10, 0, 0, 10)


def test_a_seat_whose_key_is_4_can_type_468(table):
    at_a_number(table)
    assert table.game.seats[1].key == "4"
    table.press("4", "6", "8", "Return", "4", "Return", gap_ms=300)
    assert table.game.totals == (0, 10, 0, 0)


def test_nothing_is_scored_without_an_owner_and_backspace_goes_back_a_step(table):
    at_a_word(table)
    table.answer("coat", "")
    table.press("Up")
    assert table.prompt == "Whose is COAT?" and not table.page.items["main"].live
    table.press_key_of("Ann", "Ben")
    table.press("Backspace")
    assert table.game.round.owners == ()
    table.press("Backspace")
    table.answer("ed")
    assert table.prompt == "Whose is COATED?"


def test_up_takes_another_answer_and_down_says_that_nobody_has_more(table):
    at_a_word(table)
    for word, name in (("coat", "Ann"), ("auction", "Cleo")):
        table.answer(word)
        table.press_key_of(name)
        table.press("Up")
    table.press("Return")
    assert table.prompt == "Can anyone match or beat 7 letters?"
    table.press("Down")
    assert (table.game.totals, table.game.recap()[0].not_entered) == ((0, 0, 7, 0), {1, 3})


def test_one_undo_goes_back_from_the_result_to_the_owners(table):
    at_a_word(table)
    table.answer("coat")
    table.press_key_of("Ben")
    table.press("Return", "Ctrl+Z")
    assert (table.prompt, table.game.round.owners) == ("Whose is COAT?", (1,))


@pytest.mark.parametrize(("button", "word"), [("meant", "CAUTIONED"), ("ruling", "CAUTIONDE")])
def test_a_word_that_falls_is_put_right_before_anyone_owns_it(table, button, word):
    at_a_word(table)
    table.answer("cautionde")
    assert table.rack == "" and "not in the dictionary" in table.shown
    table.click((button,), ("claim", 2), "main")
    assert (table.game.totals, table.game.round.words) == ((0, 0, 18, 0), {2: word})


def test_a_number_that_is_too_far_needs_no_owner(table):
    at_a_number(table)
    table.answer(450)
    assert table.hint == "✗ 450: 18 away, which is too far to score" and table.paper == []


def test_a_seat_key_before_the_word_says_what_comes_first(table):
    at_a_word(table)
    table.type("co4")
    assert (table.rack, table.hint) == ("CO", "Enter the word first. Then say whose it is")


def test_a_plaque_tapped_first_keeps_the_answer_and_esc_clears_it(table):
    at_a_word(table)
    table.click(("plaque", 1))
    table.type("co")
    assert table.prompt == "Ben, what is your word?"
    table.press("Esc")
    assert (table.prompt, table.rack) == ("What is the longest word?", "CO")


@pytest.mark.parametrize("everyone_scores", [False, True])
def test_what_was_typed_is_there_after_leaving_the_game(table, everyone_scores):
    at_a_word(table, everyone_scores=everyone_scores)
    table.type("caut")
    table.press("Ctrl+W", "Return")
    assert table.rack == "CAUT"


def test_a_sum_is_offered_from_left_to_right(table):
    at_a_number(table, 300, (100, 4, 1, 7, 8, 9))
    table.answer("4-1x100")
    assert table.page.items["brackets"].label == "I meant (4 − 1) × 100"
    table.press("Up", "Return")
    assert table.prompt == "Whose is 300?"


@pytest.mark.parametrize("typed", ["468", "(10+8)x(25+1)"])
def test_ctrl_enter_sends_the_target_too(table, typed):
    at_a_number(table)
    table.type(typed)
    table.press("Ctrl+Return")
    assert table.prompt == "Whose is 468?"


def test_a_child_is_asked_by_name_before_the_open_question(table):
    setup = setup_for(count=3)
    table.sit_at(replace(setup, seats=(*setup.seats[:2], replace(setup.seats[2], child=True))))
    table.to_the_claims("EDUCATION")
    assert table.prompt == "Cleo, what is your word?"
    table.press("Down", "Down", gap_ms=100)
    assert table.prompt == "What is the longest word?"


def test_down_steps_round_the_table_however_quickly_and_enter_steps_nowhere(table):
    at_a_word(table, 6)
    table.click("ask everyone")
    table.press("Return", "Return", "Return", gap_ms=250)
    assert table.prompt == "Ann, what is your word?"
    table.press("Down", "Down", "Down", gap_ms=80)
    table.answer("coat")
    table.press("Up", "Down")
    assert table.game.totals == (0, 0, 0, 4, 4, 0)


def test_asking_everyone_is_remembered_for_the_next_game(table):
    at_a_word(table)
    table.click("ask everyone")
    at_a_number(table)
    assert table.prompt == "Ann, how close did you get?" and SettingsFile().now.answer_form
    table.click("ask everyone")
    assert table.prompt == "What is the closest number?" and not SettingsFile().now.answer_form


def pass_the_laptop(table, *puzzle):
    table.sit(rounds="N" if puzzle[1:] else "L", answer_entry="pass_the_laptop").to_the_claims(*puzzle)


def test_passing_the_laptop_hides_the_board_and_masks_each_word(table):
    pass_the_laptop(table, "EDUCATION")
    assert table.prompt == "Ann, what is your word?" and table.board == ""
    table.tap_keys("CAUTIONS")
    table.click(("key", "delete"))
    assert table.rack == "" and table.page.game.round.text == "???????"
    table.click("main")
    assert table.prompt == "Ben, what is your word?" and "CAUTION" not in (table.shown + table.said).upper()
    table.answer("coat")
    assert table.game.totals == (7, 0)


def test_a_second_enter_does_not_answer_for_the_next_player(table):
    pass_the_laptop(table, "EDUCATION")
    table.answer("coat", "")
    table.press("Esc")
    assert table.prompt == "Ben, what is your word?"
    table.press("Down")
    assert (table.game.totals, table.cost) == ((4, 0), "Ben has no answer")


def test_numbers_go_round_masked_and_then_the_closest_shows_its_working(table):
    pass_the_laptop(table, CARDS, 675)
    table.type("670")
    assert table.paper == ["•••"]
    table.press("Return")
    assert "670" not in table.shown and "675" not in table.shown
    table.answer(675)
    table.tap(0, "×", 1)
    assert table.game.totals == (0, 10)


def test_a_sum_that_goes_round_is_its_own_working(table):
    pass_the_laptop(table, CARDS, 698)
    table.answer("75x9+10x2+3", "698")
    assert table.prompt == "Ben, show how you made 698"
    table.click("send")
    assert table.game.totals == (10, 10) and table.game.recap()[0].answers[0].working == "75x9+10x2+3"


def test_the_corner_doubts_a_declared_number_that_the_cards_cannot_make(table):
    pass_the_laptop(table, (1, 1, 2, 2, 3, 3), 100)
    table.press("Down")
    table.answer("100")
    assert table.hint == "Dictionary Corner: these cards cannot make 100"


@pytest.mark.parametrize("puzzle", [["EDUCATION"], [CARDS, 675]])
def test_delete_starts_a_masked_answer_again(table, puzzle):
    pass_the_laptop(table, *puzzle)
    table.type("75" if puzzle[1:] else "coat")
    table.press("Del")
    assert (table.game.round.text, table.game.round.speaker) == ("", 0)
