import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from countdown_desktop.model.house_rules import HouseRules

Key, SHIFT, LEFT = Qt.Key, Qt.KeyboardModifier.ShiftModifier, Qt.MouseButton.LeftButton


@pytest.fixture
def rounds(open_rules):
    def open_at(order):
        dialog = open_rules(HouseRules(rounds=order))
        dialog.go_to("rounds")
        return dialog, dialog.rows["rounds"].editor

    return open_at


def test_by_keyboard(rounds):
    dialog, editor = rounds("LNC")
    for press, order in (
        ((Key.Key_Left, SHIFT), "LCN"),
        ((Key.Key_Left, SHIFT), "CLN"),
        ((Key.Key_Left, SHIFT), "CLN"),
        ((Key.Key_Right, SHIFT), "LCN"),
        ((Key.Key_L,), "LCLN"),
        ((Key.Key_Space,), "LCNN"),
        ((Key.Key_Left,), "LCNN"),
        ((Key.Key_Delete,), "LNN"),
        ((Key.Key_C, SHIFT), "LNCN"),
    ):
        QTest.keyClick(editor.strip, *press)
        assert dialog.rules.rounds == order
    assert editor.strip.item(2).text() == "Round 3: Conundrum"


def test_by_mouse(rounds):
    dialog, editor = rounds("LNC")
    first = editor.strip.visualItemRect(editor.strip.item(0)).center()
    QTest.mouseClick(editor.strip.viewport(), LEFT, pos=first)
    for button, order in (
        (editor.later, "NLC"),
        (editor.change, "NNC"),
        (editor.add["L"], "NNLC"),
        (editor.earlier, "NLNC"),
        (editor.remove, "NNC"),
    ):
        QTest.mouseClick(button, LEFT)
        assert dialog.rules.rounds == order
    QTest.mouseClick(editor.strip.viewport(), LEFT, pos=first)
    QTest.mouseDClick(editor.strip.viewport(), LEFT, pos=first)
    assert dialog.rules.rounds == "CNC"


def test_a_game_keeps_one_round(rounds):
    dialog, editor = rounds("LN")
    for _ in range(3):
        QTest.keyClick(editor.strip, Key.Key_Backspace)
    assert dialog.rules.rounds == "L" and not editor.remove.isEnabled()


def test_a_game_stops_at_200_rounds(rounds):
    dialog, editor = rounds("L" * 199)
    QTest.keyClicks(editor.strip, "ccc")
    assert dialog.rules.rounds == "L" * 199 + "C" and editor.total.text() == "200 rounds"
    assert not editor.add["L"].isEnabled()
