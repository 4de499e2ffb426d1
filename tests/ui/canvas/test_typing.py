import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QToolTip

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.input.double_press import PressTarget
from countdown_desktop.ui.input.keys import SPACE, InputKind
from countdown_desktop.ui.parts.dialogs.parts import ask_name
from tests.support.plain_pages import show_page

BOX, BUTTON = Box(40, 40, 600, 80), Box(40, 200, 300, 60)


@pytest.fixture
def spelled(players):
    """What has reached someone who is spelling with no text box."""
    got = []

    def compose(page):
        page.typing(got.append, got.pop)
        page.button("tea", BUTTON, "Tea", lambda: got.append("the button"), "T")
        page.reserve("È", PressTarget("seat"), lambda: got.append("the seat"))

    show_page(players, compose)
    return got


@pytest.mark.parametrize("takes", InputKind)
def test_no_box_drops_a_character(players, takes):
    page = show_page(players, lambda page: page.entry("box", BOX, "Answer", takes))
    players.type(text := "75x9+10x2+3 don’t " + "w" * 50)
    assert page.items["box"].text() == text


def test_in_a_number_a_letter_presses_its_control_and_a_space_is_typed_once_it_has_begun(players):
    pressed = []

    def compose(page):
        page.entry("box", BOX, "Answer", InputKind.NUMBER)
        page.button("draw", BUTTON, "Draw", lambda: pressed.append("draw"), "D")
        page.reserve(SPACE, PressTarget("switch"), lambda: pressed.append("pause"))

    page = show_page(players, compose)
    players.type(" 75 x 9d")
    assert (page.items["box"].text(), pressed) == ("75 x 9", ["pause", "draw"])


def test_letters_reach_the_speller_before_a_button_and_a_seat_key_before_both(players, spelled):
    players.type("teaèx")
    players.press("Backspace")
    assert spelled == ["t", "e", "a", "the seat"]


def test_a_dead_key_reaches_the_speller_wherever_the_focus_is(players, spelled):
    players.compose("ñ")
    players.press("Tab")
    assert players.window.focusWidget() is players.page.items["tea"]
    players.compose("Ä")
    assert spelled == ["ñ", "Ä"] and players.window.focusWidget() is players.page


def test_keys_and_shortcuts_work_from_the_second_window(players, spelled):
    players.window.toggle_second_window()
    second = players.window.second_window
    second.activateWindow()
    assert QTest.qWaitForWindowActive(second)
    QTest.keyClicks(second.focusWidget(), "at")
    QTest.keyClick(second.focusWidget(), Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier)
    assert spelled == ["a", "t"] and not players.settings.now.muted


def test_a_held_button_follows_its_key_and_the_pointer(players):
    held = []
    page = show_page(
        players, lambda page: page.held_button("peek", BUTTON, "Peek", held.append, "P", Style.PAPER)
    )
    QTest.keyPress(page, Qt.Key.Key_P)
    assert held == [True]
    QTest.keyRelease(page, Qt.Key.Key_P)
    players.click("peek")
    assert held == [True, False, True, False]


def test_a_full_box_in_a_dialog_says_so(players):
    def overfill(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), "w" * 200)
        dialog.reject()
        return QToolTip.text()

    assert "room for only" in players.in_dialog(lambda: ask_name(players.window, "", ""), overfill)
