from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from countdown_desktop.storage.words import household_words
from tests.support.players import button


def test_a_call_that_would_leave_too_few_vowels_is_not_offered_and_the_screen_says_why(table):
    table.sit().press(*"CCCCCC")
    assert not table.page.items["pile", "C"].isEnabled()
    assert "the rest must be vowels" in table.hint and "Ben places the cards" in table.hint
    table.press("C")
    assert len(table.board) == 6


def test_the_clock_never_starts_by_itself(table):
    table.sit().press(*"CCCCCCVVV")
    table.wait(60)
    assert table.prompt == "Ann, start the clock"


def test_a_pause_hides_the_letters(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(5)
    table.press("Space")
    table.wait(60)
    assert table.board == ""
    table.press("Space")
    assert table.board == "EDUCATION" and table.host.timer.seconds_left == 25


def test_a_dialog_stops_the_clock_hides_the_letters_and_lets_it_run_on_afterwards(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(5)

    def dawdle(dialog):
        table.time.now += 60_000
        dialog.reject()
        return table.board

    assert table.in_dialog(lambda: table.press("Ctrl+D"), dawdle) == ""
    table.wait(1)
    assert table.game.clock.running and table.host.timer.seconds_left == 24


def test_enter_pressed_twice_does_not_end_the_round(table):
    table.sit().deal("EDUCATION")
    table.press("Return", "Return", gap_ms=200)
    assert table.game.clock.running
    table.wait(3)
    table.press("Return")
    assert table.prompt == "Read out your words, and type them in"


def test_no_verdict_shows_until_the_form_is_sent_and_then_each_says_why(table):
    table.sit(count=3).deal("AEUDRWROS")
    table.think()
    table.answer("erodes", "rewards")
    table.type("drow")
    assert "only one E" not in table.shown
    table.type("z\n")
    assert "there is only one E" in table.shown and "there is no Z" in table.shown
    assert table.prompt == "Ben scores 7 with REWARDS"


def test_a_big_table_types_only_its_contenders(table):
    table.sit(count=12).deal("EDUCATION")
    table.think()
    table.press("Down")
    table.type("auction")
    table.press("Ctrl+Return")
    assert table.game.totals == (0, 7, *[0] * 10)


def test_passing_the_laptop_hides_the_board_and_masks_each_word(table):
    table.sit(answer_entry="pass_the_laptop").deal("EDUCATION")
    table.think()
    assert table.prompt == "Ann, type your word" and table.board == ""
    table.type("caution")
    assert "CAUTION" not in table.shown.upper()
    table.press("Return")
    assert table.prompt == "Ben, type your word" and "CAUTION" not in table.shown.upper()
    table.answer("coat")
    assert "CAUTION" in table.shown and "COAT" in table.shown


def test_the_table_accepts_a_word_and_can_keep_it_for_the_household(table):
    table.sit().play_letters("AIENKDTWS", "stinked", "stain")
    assert "not in the dictionary" in table.shown
    table.click(("ruling", 0))
    assert table.game.totals == (7, 0) and "STINKED*" in table.shown
    assert household_words.load().allowed == ()
    table.in_dialog(
        lambda: table.click(("always", ("ruling", 0))), lambda box: button(box, "Always accept").click()
    )
    assert household_words.load().allowed == ("STINKED",)


def test_enter_after_a_ruling_moves_on_and_bans_nothing(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Tab", "Return", "Return")
    assert table.game.totals == (0, 3) and "Round 2 of 15" in table.shown
    assert household_words.load().banned == ()


def test_a_verdict_names_the_households_ban(table):
    household_words.ban("coat")
    table.sit().play_letters("EDUCATION", "coat", "cat")
    assert "one of your banned words" in table.shown


def test_a_second_enter_does_not_answer_for_the_next_player(table):
    table.sit(answer_entry="pass_the_laptop").deal("EDUCATION")
    table.think()
    table.answer("coat", "")
    assert table.prompt == "Ben, type your word" and table.page.items["plaque", 1].face.note == "answers now"
    table.press("Esc")
    assert table.game.totals == (4, 0)


def test_a_rejected_word_gets_spellings(table):
    table.sit().play_letters("COLOURSET", "color", "")
    assert "not in the dictionary; it has COLOUR" in table.shown


def test_letters_that_are_not_on_the_board_get_no_ruling_button(table):
    table.sit().play_letters("AIENKDTWS", "zoo", "")
    assert ("ruling", 0) not in table.page.items


def test_undo_puts_the_words_back_in_the_form_even_from_a_text_box(table):
    table.sit().play_letters("EDUCATION", "catuion", "coat")
    table.press("Ctrl+Z")
    assert table.page.items["answer", 1].text() == "COAT" and table.game.totals == (0, 0)
    table.press("Ctrl+Z")
    assert table.prompt == "Ann, start the clock"


def test_a_click_on_the_sheet_amends_a_past_answer(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Return")
    sheet = table.page.items["sheet"]
    line = sheet.line_rects()[0].center().toPoint()

    def write_in(dialog):
        dialog.answer.setText("auctioned")
        dialog.accept()

    table.in_dialog(lambda: QTest.mouseClick(sheet, Qt.MouseButton.LeftButton, pos=line), write_in)
    assert table.game.totals == (0, 18) and "AUCTIONED†" in table.shown


def test_a_past_word_can_be_struck_from_the_keyboard(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Return")

    def strike(dialog):
        dialog.ruling.setCurrentText("The table strikes it")
        dialog.accept()

    table.in_dialog(lambda: table.press("Ctrl+E"), strike)
    assert table.game.totals == (0, 3)


def test_cards_by_hand_are_sent_back_until_they_fill_the_board(table):
    table.sit()

    def copy_out(dialog):
        box = dialog.rows.itemAt(1).widget()
        assert dialog.focusWidget() is box
        box.setText("zzz")
        dialog.accept()
        assert dialog.trouble.text() == "The board needs exactly 9 letters, A to Z"
        box.setText("z z z q q q x x x")
        dialog.accept()

    table.in_dialog(lambda: table.press("Ctrl+K"), copy_out)
    assert table.board == "ZZZQQQXXX"


def test_dictionary_corner_shows_the_longest_and_looks_a_word_up(table, monkeypatch):
    opened = []
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda url: opened.append(url.toString()))
    table.sit().play_letters("EDUCATION", "", "")
    assert "the longest had 9 letters" in table.shown
    table.click(("corner word", 0))
    assert opened == ["https://en.wiktionary.org/wiki/education"]
    table.settings.set(dictionary_corner=False)
    assert "Dictionary Corner" not in table.shown


def test_one_person_types_while_the_clock_runs_and_keeps_the_word_at_the_bell(table):
    table.sit(levels=(0, 1)).deal("EDUCATION")
    table.press("Return")
    table.type("caut")
    table.wait(31)
    table.answer("ion")
    assert table.game.round.words[0] == "CAUTION"
