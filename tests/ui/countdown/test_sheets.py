"""The pad, each seat's own sheet, and hints."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from countdown_desktop.model.actions import ComeBack, Join, SitOut
from countdown_desktop.model.seats import Help
from tests.support.seating import newcomer, setup_for


def click_in(table, name, rect):
    item = table.page.items[name]
    table.click_at(item.mapToGlobal(QPointF(rect.center() * table.page.unit)).toPoint())


def sit_with_hints(table, rounds, helped=(1,), count=2, **rules):
    setup = setup_for(count=count, rounds=rounds, **rules)
    seats = tuple(replace(seat, help=Help(hints=at in helped)) for at, seat in enumerate(setup.seats))
    return table.sit_at(replace(setup, seats=seats))


def test_the_pad_has_everyones_points_and_a_click_on_a_column_turns_to_that_sheet(table):
    table.sit(count=3).play_letters("EDUCATION", "", "auction", "caution")
    pad = table.page.items["pad"]
    assert pad.lines[0] == ("AUCTION", ("0", "7", "7"))
    click_in(table, "pad", pad.column(0))
    assert table.page.items["sheet"].seat.name == "Ann" and "Round 1: not entered, 0, total 0" in table.shown
    table.press("PgDown", "PgDown", "PgUp")
    assert table.page.items["sheet"].seat.name == "Ben"
    table.click("everyone")
    assert "pad" in table.page.items


@pytest.mark.parametrize(
    ("kind", "puzzle", "typed", "written", "points"),
    [
        ("L", ["EDUCATION"], "auctioned", "AUCTIONED†", 18),
        ("N", [(75, 9, 10, 2, 3, 1), 700], "75x9+10x2+3", "698†", 7),
    ],
)
def test_a_click_on_a_line_amends_it(table, kind, puzzle, typed, written, points):
    table.sit(rounds=kind + "L").to_the_claims(*puzzle)
    table.score()
    table.press("Return", "PgUp")

    def write_in(dialog):
        dialog.answer.setText(typed)
        dialog.accept()

    table.in_dialog(lambda: click_in(table, "sheet", table.page.items["sheet"].rows()[0]), write_in)
    assert table.game.totals == (0, points) and written in table.shown


def test_a_past_word_can_be_struck_from_the_keyboard(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Return")

    def strike(dialog):
        dialog.ruling.setCurrentText("Do not allow it")
        dialog.accept()

    table.in_dialog(lambda: table.press("Ctrl+E"), strike)
    assert table.game.totals == (0, 3)


def test_the_sheets_show_who_missed_what(table):
    table.sit(count=3).host.do(SitOut(2))
    table.to_the_claims("EDUCATION")
    assert not table.page.items["plaque", 2].live
    table.claim("Ann", "coat")
    table.host.do(ComeBack(2))
    table.host.do(Join(newcomer(table.game), left_of=0))
    table.score()
    assert table.page.items["pad"].lines[0].points == ("4", "", "0", "")
    table.press("PgDown", "PgDown")
    assert table.page.items["sheet"].seat.name == "Dev" and "Round 1: not playing" in table.shown
    table.press("Ctrl+Z", "Ctrl+Z")
    assert "pad" in table.page.items and len(table.game.seats) == 3


def test_the_final_sheets_give_each_share_of_the_maximum_four_at_a_time(table):
    table.sit(count=6, rounds="L").play_letters("EDUCATION", "", "auction")
    table.press("Return", "S")
    first = table.page.items["sheet", 0]
    assert (first.seat.name, first.foot) == ("Ben", "39% of the maximum")
    table.press("PgDown")
    assert table.page.items["sheet", 1].seat.name == "Finn" and ("sheet", 2) not in table.page.items


@pytest.mark.parametrize(
    ("kind", "puzzle", "hint"),
    [
        ("L", ["TIGERXXQZ"], "a good word begins with T"),
        ("N", [(75, 25, 4, 7, 9, 2), 468], "begin with 4 + 2 = 6"),
        ("C", ["TRUCEPLUS"], "the word begins with S"),
    ],
)
def test_a_seat_with_that_help_may_take_a_hint_which_a_pause_hides(table, kind, puzzle, hint):
    sit_with_hints(table, kind).deal(*puzzle)
    table.press("Return")
    assert ("take hint", 0) not in table.page.items
    table.click(("take hint", 1))
    assert table.page.items["hint given"].text() == f"Hint: {hint}" and hint in table.said
    table.press("Space")
    assert hint not in table.shown


def test_a_hint_is_in_the_language_of_the_dictionary(table):
    sit_with_hints(table, "L", dictionary="german").deal("GNUBÜXQIJ")
    table.press("Return")
    table.click(("take hint", 1))
    assert table.page.items["hint given"].text() == "Hint: a good word begins with Ü"


def test_the_sheet_marks_a_hinted_answer(table):
    sit_with_hints(table, "L", range(12), count=12).deal("TIGERXXQZ")
    table.press("Return", "F2")
    table.wait(30)
    table.claim("Ann", "tiger")
    table.press("Down", "PgDown")
    assert "TIGER°" in table.shown and table.page.items["sheet"].foot == "° with a hint"
