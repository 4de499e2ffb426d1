import pytest
from msgspec.structs import replace

from countdown_desktop.model.seats import Help
from tests.support.players import everything_in
from tests.support.seating import setup_for


@pytest.fixture
def room(table):
    """All that the second window shows now."""
    table.window.toggle_second_window()
    table.window.activateWindow()
    table.settle()
    return lambda: everything_in(table.window.second_window)


def test_the_cards_and_the_clock_are_larger_than_at_the_table(table, room):
    table.sit().deal("EDUCATION")
    television = table.window.second_window.page
    for name in ("dial", ("card", 0)):
        assert television.boxes[name].height > 1.2 * table.page.boxes[name].height


def test_each_word_shows_as_it_is_spelled(table, room):
    table.sit(count=3).to_the_claims("EDUCATION")
    table.claim("Ann")
    table.type("coa")
    television = table.window.second_window.page
    assert [item.face for name, item in television.items.items() if name[0] == "laid"] == list("COA")
    table.answer("t")
    assert "Whose is COAT?" in room()
    table.press("Up")
    assert "✓ 4 letters" in room()


def test_each_step_of_working_shows_as_it_is_entered(table, room):
    table.sit(rounds="N").to_the_claims((25, 4, 6, 10, 8, 1), 468)
    table.claim("Ann")
    table.tap(0, "+", 5)
    table.type("10+")
    assert "25 + 1 = 26" in room() and "10 +" in room()


def test_it_never_has_a_word_that_is_passed_round_or_a_hint(table, room):
    setup = setup_for(answer_entry="pass_the_laptop")
    table.sit_at(replace(setup, seats=tuple(replace(seat, help=Help(hints=True)) for seat in setup.seats)))
    table.deal("EDUCATION")
    table.press("Return", "F2")
    assert "begins with" in table.shown and "begins with" not in room()
    table.wait(30)
    table.answer("coat")
    table.type("cat")
    assert "Ben has the laptop" in room() and not {"COAT", "CAT", "E"} & set(room().upper().split())


def test_it_never_has_the_answer_that_is_looked_at(table, room):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.click("look")
    table.hold("Down")
    assert "SCULPTURE" in table.shown and "SCULPTURE" not in room()
