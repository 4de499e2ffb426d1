"""Other countries' keyboards, a Mac's, and the mouse as a buzzer."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.seats import default_keys
from countdown_desktop.ui.input.keys import MOUSE, key_name
from tests.support.seating import setup_for

NONE, CTRL, ALT = Qt.NoModifier, Qt.ControlModifier, Qt.AltModifier


def key(sign, modifiers=NONE, place=0):
    return QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), modifiers, place, place, 0, sign)


def right_click(table, widget):
    point, right = QPoint(2, 2), Qt.MouseButton.RightButton
    widget = widget.childAt(point) or widget
    for kind, held in ((QEvent.Type.MouseButtonPress, right), (QEvent.Type.MouseButtonRelease, Qt.NoButton)):
        QApplication.sendEvent(widget, QMouseEvent(kind, point, widget.mapToGlobal(point), right, held, NONE))
    table.settle()


@pytest.mark.parametrize(
    ("system", "comma", "stop"),
    [
        ("linux", key(",", place=59), key(".", place=60)),  # British, German and Spanish.
        ("linux", key(",", place=58), key(";", place=59)),  # French, and so on.
        ("win32", key(",", place=50), key(";", place=51)),
        ("darwin", key(",", place=46), key(";", place=43)),
        ("win32", key(",", place=50), key(".", Qt.ShiftModifier, 51)),
    ],
)
def test_seats_11_and_12_have_the_keys_that_bear_their_signs(monkeypatch, system, comma, stop):
    monkeypatch.setattr("sys.platform", system)
    assert [key_name(comma), key_name(stop)] == default_keys(12)[10:] == [",", "."]


def test_the_key_after_0_goes_by_its_own_sign(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    assert [key_name(key(sign, place=20)) for sign in "-)'"] == list("-)'")


@pytest.mark.parametrize(
    ("system", "event", "name"),
    [
        ("darwin", key("v", CTRL), "Ctrl+V"),
        ("darwin", key("@", ALT), "@"),
        ("win32", key("@", CTRL | ALT), "@"),
        ("linux", key("v", ALT), "Ctrl+V"),
    ],
)
def test_a_command_is_told_from_a_character(monkeypatch, system, event, name):
    monkeypatch.setattr("sys.platform", system)
    assert key_name(event) == name


def test_a_macs_copy_and_paste_deal_no_card_and_spell_nothing(table):
    def copy_and_paste():
        for letter in "cv":
            QApplication.sendEvent(table.window.focusWidget(), key(letter, CTRL))

    table.sit(rounds="L")
    copy_and_paste()
    assert not table.game.round.letters
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    copy_and_paste()
    assert table.game.round.text == ""


def test_a_macs_pop_up_of_accents_replaces_the_letter(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.type("tru")
    accent = QInputMethodEvent()
    accent.setCommitString("ü", -1, 1)
    QApplication.sendEvent(table.window.focusWidget(), accent)
    assert table.game.round.text == "TRU"


@pytest.mark.parametrize("bens_key", [MOUSE, "0"])
def test_the_right_button_buzzes_for_the_seat_that_took_it_even_over_anothers_plaque(table, bens_key):
    setup = setup_for("countdown", 2, 1, (), rounds="C")
    table.sit_at(replace(setup, seats=(setup.seats[0], replace(setup.seats[1], key=bens_key))))
    table.start_conundrum("TRUCEPLUS")
    right_click(table, table.page.items["plaque", 0])
    assert table.game.round.buzzer == (1 if bens_key == MOUSE else None)
