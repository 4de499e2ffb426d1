import pytest
from msgspec.structs import replace

from countdown_desktop.model.seats import Help
from tests.support.seating import setup_for

CARDS = (25, 4, 6, 10, 8, 1)


def claimed(table, cards=CARDS, target=468, count=3, **rules):
    table.sit(count=count, rounds="NN", **rules).to_the_claims(cards, target)
    table.claim("Ann")


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_round_with_a_drawn_target_checked_on_paper_takes_ten_presses(table, by_mouse):
    table.sit(count=4, rounds="NL")
    table.click("draw", ("large", 1), "main") if by_mouse else table.press("D", "1", "Return")
    number = table.game.round.target + 2
    table.wait(30)
    if by_mouse:
        table.tap_keys(number)
        table.click("main", ("plaque", 3), "main", "main")
    else:
        table.answer(number)
        table.press_key_of("Dev")
        table.press("Return", "Return")
    assert (table.game.totals, table.prompt) == ((0, 0, 0, 7), "Ben, vowel or consonant?")
    assert table.presses == 10


def test_the_target_is_masked_and_shows_only_after_the_sixth_card(table):
    table.sit(rounds="N")
    assert table.prompt == "Ben, set a secret target from 100 to 999"
    table.tap_keys(739)
    table.press("Backspace", "2")
    assert table.page.items["target"].figure == "---" and "732" not in table.shown + table.said
    table.press("Return", *"LSSSS", "PgDown")
    assert "732" not in table.shown and table.page.items["sheet"].lines[0].target is None
    table.press("S")
    assert table.page.items["target"].figure == "732"


@pytest.mark.parametrize("typed", ["42", "4x68", "1234567"])
def test_what_is_no_target_is_sent_back(table, typed):
    table.sit(rounds="N").answer(typed)
    assert table.hint == "The target must be from 100 to 999"
    table.press("D")
    assert table.prompt == "Ann, how many large cards?"


@pytest.mark.parametrize("large", range(5))
def test_a_digit_picks_so_many_large_cards(table, large):
    table.sit(rounds="N", target_source="drawn").press(str(large))
    assert [card > 10 for card in table.game.round.cards] == [True] * large + [False] * (6 - large)


def test_a_pick_that_the_house_rules_forbid_says_why(table):
    table.sit(rounds="N", target_source="drawn", large_counts=(0, 4)).press("2")
    assert table.hint == "The number of large cards must be 0 / 4" and not table.game.round.cards
    table.click(("face down", 9), ("face down", 20), ("face down", 4))
    assert not table.page.items["pick", "L"].isEnabled() and not table.page.items["large", 4].isEnabled()


def test_a_pause_hides_the_target_on_the_sheet_too(table):
    table.sit(rounds="N").deal(CARDS, 468)
    table.press("PgDown", "Return", "Space")
    assert "468" not in table.shown and table.page.items["sheet"].lines[0].target is None


def test_working_is_tapped_and_goes_in_when_it_makes_the_target(table):
    claimed(table)
    table.tap(0, "÷", 1)
    assert table.hint == "25 ÷ 4 is not whole"
    table.tap("+", 2)
    assert table.paper == ["25 + 6 = 31"]
    table.click(("key", "delete"))
    table.tap(0, "+", 5, 3, "+", 4)
    assert table.paper == ["25 + 1 = 26", "10 + 8 = 18"]
    table.tap("×", 5)
    assert table.prompt == "Whose is 468?"
    table.click(("claim", 2), "main")
    assert (table.game.totals, table.prompt) == ((10, 0, 10), "Spot on! Ann and Cleo score 10")


def test_a_card_that_is_the_target_takes_one_tap(table):
    claimed(table, (100, 1, 2, 3, 4, 5), 100)
    table.tap(0)
    table.press("Return", "Return")
    assert table.game.totals == (10, 0, 0)


def test_typing_and_tapping_write_the_same_working(table):
    claimed(table, target=106)
    table.tap(0)
    table.answer(" x 4")
    table.type("+")
    table.tap(2)
    assert table.game.round.checked.working == "25 x 4 = 100, 100 + 6 = 106"


def test_a_number_short_of_the_target_goes_in_only_by_thats_my_number(table):
    claimed(table, target=262)
    table.answer("25+1", "x10", "")
    assert table.paper == ["25 + 1 = 26", "26 × 10 = 260"]
    assert table.page.items["send"].label == "That’s my number"
    table.press("Ctrl+Return")
    table.press("Up")
    assert table.prompt == "Can anyone match or beat 260?"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("(25+1", "A closing bracket ) is missing"),
        ("25x25", "There is only one 25"),
        ("25+1=27", "25 + 1 is 26"),
    ],
)
def test_faulty_working_is_sent_back_as_it_was_typed(table, typed, why):
    claimed(table)
    table.answer(typed)
    table.press("Ctrl+Return")
    assert (table.hint, table.game.round.text) == (why, typed)


def test_i_went_wrong_passes_to_the_next_seat_and_can_be_undone(table):
    claimed(table, everyone_scores=True)
    table.type("25+1")
    table.click("went wrong")
    assert (table.game.round.speaker, table.cost) == (1, "Ann went wrong, and scores nothing")
    table.click("undo the cost")
    assert table.paper == ["25 + 1"]


def test_the_table_can_find_a_scored_number_wrong_and_the_claims_reopen(table):
    claimed(table)
    table.answer("468", "")
    table.rule("Do not count Ann’s 468")
    table.claim("Ben", 470)
    table.score()
    assert table.game.totals == (0, 7, 0)


def test_the_corner_says_that_a_number_cannot_be_made_and_shows_the_closest(table):
    claimed(table, (1, 1, 2, 2, 3, 3), 100)
    table.answer("100", "")
    assert "these cards cannot make it" in table.shown
    assert "impossible: the closest is 81" in table.shown


def test_an_easy_target_shows_a_child_the_easy_way(table):
    setup = setup_for("countdown", rounds="N")
    table.sit_at(replace(setup, seats=(replace(setup.seats[0], child=True), setup.seats[1])))
    table.to_the_claims((100, 4, 50, 9, 9, 7), 25)
    table.press("Down", "Down")
    assert "÷" not in table.shown and table.page.items["corner sum"].text() == "9 + 9 + 7 = 25"


def test_when_everyone_is_asked_a_hint_is_its_seats_own_and_a_number_goes_on_its_plaque(table):
    setup = setup_for(rounds="N", everyone_scores=True)
    ann, ben = setup.seats
    table.sit_at(replace(setup, seats=(ann, replace(ben, help=Help(hints=True))))).deal(CARDS, 100)
    table.press("Return", "F2")
    table.wait(30)
    assert table.prompt.startswith("Ann") and "Hint" not in table.shown
    table.answer("25x4")
    assert table.prompt.startswith("Ben") and table.hint.startswith("Hint: begin with")
    assert table.page.items["plaque", 0].face.note == "✓ 100"
