"""The form for everyone's answers, and passing the laptop."""

from countdown_desktop.storage.settings import SettingsFile

CARDS = (75, 9, 10, 2, 3, 50)


def at_the_form(table, cards="AEUDRWROS", target=None, count=3):
    table.sit(count=count, rounds="NN" if target else "LL").to_the_claims(cards, target)
    table.click("form")


def test_the_form_is_one_button_away_and_is_remembered(table):
    at_the_form(table)
    table.answer("erodes", "rewards")
    table.type("drow")
    assert "only one E" not in table.shown
    table.type("z\n")
    assert "there is only one E" in table.shown and "there is no Z" in table.shown
    table.score()
    assert table.prompt == "Ben scores 7 with REWARDS"
    table.press("Return")
    table.to_the_claims("EDUCATION")
    assert table.prompt == "Read out your words, and type them in" and SettingsFile().now.answer_form
    table.click("no form")
    assert table.prompt == "Who has the longest word?" and not SettingsFile().now.answer_form


def test_a_big_table_types_only_its_contenders(table):
    at_the_form(table, "EDUCATION", count=12)
    table.press("Down")
    table.type("auction")
    table.press("Ctrl+Return")
    assert table.game.totals == (0, 7, *[0] * 10)


def test_undo_puts_the_words_back_in_the_form(table):
    at_the_form(table, "EDUCATION")
    table.answer("auction", "coat", "")
    table.press("Ctrl+Z")
    assert table.page.items["answer", 1].text() == "COAT" and table.game.totals == (0, 0, 0)


def test_a_sum_in_the_form_is_read_as_working_and_a_number_is_asked_for_its_own(table):
    at_the_form(table, CARDS, 698)
    table.answer("75x9+10x2+3", "698", "700")
    assert table.prompt == "Ben, show how you made 698"
    table.click("send")
    assert table.game.totals == (10, 10, 0) and table.game.recap()[0].answers[0].working == "75x9+10x2+3"


def test_a_row_that_cannot_be_read_is_named_and_nothing_is_lost(table):
    at_the_form(table, CARDS, 698)
    table.answer("698", "75x75", "700")
    assert table.hint == "Ben: There is only one 75"
    assert table.window.focusWidget().text() == "75x75" and table.page.items["answer", 2].text() == "700"


def test_a_declared_number_that_went_wrong_can_still_be_allowed(table):
    at_the_form(table, (1, 1, 2, 2, 3, 3), 100)
    table.answer("100", "", "")
    assert table.hint == "Dictionary Corner: these cards cannot make 100"
    table.click("went wrong", ("ruling", 0))
    assert table.game.totals == (10, 0, 0)


def test_passing_the_laptop_hides_the_board_and_masks_each_word(table):
    table.sit(answer_entry="pass_the_laptop").to_the_claims("EDUCATION")
    assert table.prompt == "Ann, type your word" and table.board == ""
    table.tap_keys("CAUTION")
    assert "CAUTION" not in table.shown.upper()
    table.click("main")
    assert table.prompt == "Ben, type your word" and "CAUTION" not in (table.shown + table.said).upper()
    table.answer("coat")
    assert "CAUTION" in table.shown and "COAT" in table.shown


def test_a_second_enter_does_not_answer_for_the_next_player(table):
    table.sit(answer_entry="pass_the_laptop").to_the_claims("EDUCATION")
    table.answer("coat", "")
    table.press("Esc")
    assert table.prompt == "Ben, type your word"
    table.press("Down")
    assert (table.game.totals, table.cost) == ((4, 0), "Ben has no answer")


def test_numbers_go_round_masked_and_then_the_closest_shows_its_working(table):
    table.sit(rounds="N", answer_entry="pass_the_laptop").to_the_claims(CARDS, 675)
    table.answer(670)
    assert "670" not in table.shown and "675" not in table.shown
    table.answer(675)
    table.tap(0, "×", 1)
    assert table.game.totals == (0, 10)
