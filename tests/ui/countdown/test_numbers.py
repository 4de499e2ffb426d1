CARDS = (25, 4, 6, 10, 8, 1)


def test_the_target_is_masked_and_shows_only_after_the_sixth_card(table):
    table.sit(rounds="N")
    assert table.prompt == "Ben, type a secret target from 100 to 999"
    table.type("732")
    assert "732" not in table.shown
    table.press("Return", *"LSSSS")
    assert "732" not in table.shown and table.page.items["sheet"].lines[0].target is None
    table.press("S")
    assert table.page.items["target"].text() == "732"


def test_a_target_out_of_range_is_sent_back_and_one_key_draws_one(table):
    table.sit(rounds="N").type("42\n")
    assert table.hint == "The target must be from 100 to 999"
    table.press("D")
    assert table.prompt == "Ann, pick 6 cards"


def test_a_pick_that_the_house_rules_forbid_says_why(table):
    table.sit(rounds="N", target_source="drawn", large_counts=(0, 4)).press(*"SSS")
    assert not table.page.items["pick", "L"].isEnabled()
    assert "the number of large cards must be 0 / 4" in table.hint


def test_a_pause_hides_the_target_on_the_sheet_too(table):
    table.sit(rounds="N").deal(CARDS, 468)
    table.press("Return", "Space")
    assert "468" not in table.shown and table.page.items["sheet"].lines[0].target is None


def test_working_by_tapping_cards(table):
    table.sit(rounds="N").declare(CARDS, 468, 468, 467)
    assert table.prompt == "Ann, show how you made 468"
    table.tap(0, "÷", 1)
    assert table.hint == "25 ÷ 4 is not whole"
    table.tap("+", 2)
    table.click("step back")
    table.tap(0, "+", 5, 3, "+", 4, "×", 5)
    table.click("main")
    assert table.game.totals == (10, 0)


def test_a_card_that_is_the_target_takes_one_tap(table):
    table.sit(rounds="N").declare((100, 1, 2, 3, 4, 5), 100, 100, "")
    table.tap(0)
    table.press("Return")
    assert table.game.totals == (10, 0)


def test_typing_still_reaches_the_box_after_a_tap(table):
    table.sit(rounds="N").declare(CARDS, 100, 100, "")
    table.tap(0)
    table.answer(" x 4")
    assert table.game.totals == (10, 0)


def test_a_slip_is_sent_back_but_wrong_working_passes_to_the_next_closest(table):
    table.sit(rounds="N").declare(CARDS, 468, 468, 470)
    table.answer("(25+1")
    assert table.prompt.startswith("Ann") and table.page.notice
    table.answer(") x 25")
    assert table.prompt == "Ben, show how you made 470"
    assert "Ann: there is only one 25" in table.shown
    table.click("on paper")
    assert table.game.totals == (0, 7)


def test_dictionary_corner_warns_of_a_number_that_cannot_be_made_and_shows_the_closest(table):
    table.sit(rounds="N").declare((1, 1, 2, 2, 3, 3), 100, 100, "")
    assert "these cards cannot make 100" in table.shown
    table.click("went wrong")
    assert "the target cannot be reached; the closest is 81" in table.shown
    assert "= 81" in table.shown


def test_numbers_by_hand(table):
    table.sit(rounds="N")

    def copy_out(dialog):
        dialog.rows.itemAt(1).widget().setText("25, 50; 75 100  3 3")
        dialog.rows.itemAt(3).widget().setText("952")
        dialog.accept()

    table.in_dialog(lambda: table.press("Ctrl+K"), copy_out)
    assert (table.game.round.cards, table.game.round.target) == ((25, 50, 75, 100, 3, 3), 952)


def test_the_table_can_vouch_for_working_that_was_mistyped(table):
    table.sit(rounds="N").declare(CARDS, 260, 260, "")
    table.answer("25+1x10")
    assert table.game.totals == (0, 0)
    table.click(("ruling", 0))
    assert table.game.totals == (10, 0) and "260†" in table.shown

    def vouch(dialog):
        dialog.on_paper.click()
        dialog.accept()

    table.press("Ctrl+Z")
    table.in_dialog(lambda: table.press("Ctrl+E"), vouch)
    assert table.game.totals == (10, 0)
