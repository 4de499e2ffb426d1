from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QFocusEvent

from countdown_desktop.ui.box import Box
from tests.support.plain_pages import show_page


def test_each_card_is_said_once_without_the_prompt(players):
    cards = []
    page = show_page(players, lambda page: page.say_prompt(Box(0, 0, 900, 60), "Ann, vowel?", *cards))
    said = [players.said]
    for dealt in ("E", "E", "TS", ""):
        cards.extend(dealt)
        page.announcer.said = ""
        page.refresh()
        said.append(players.said)
    assert said == ["Ann, vowel?", "E", "E", "T. S", ""]


def test_on_linux_it_is_said_in_one_go_as_a_description_of_what_has_the_focus(players, qtbot, monkeypatch):
    page, described = show_page(players, lambda page: page.entry("box", Box(0, 0, 400, 60), "Word")), []
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    page.items["box"].setAccessibleDescription = described.append
    page.announce("Ben buzzed")
    page.announce("Type the word")
    qtbot.waitUntil(lambda: bool(described))
    assert described == ["Ben buzzed. Type the word", ""]


def test_a_question_keeps_its_own_mark(players):
    show_page(players, lambda page: page.say_prompt(Box(0, 0, 900, 60), "Who has one?", "Ann: CAT", "3"))
    assert players.said == "Who has one? Ann: CAT. 3"


def test_the_prompt_is_said_again_when_the_window_comes_to_the_front(players, qtbot, monkeypatch):
    page, described = show_page(players, lambda page: page.say_prompt(Box(0, 0, 900, 60), "Vowel?")), []
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    page.setFocus()
    page.setAccessibleDescription = described.append
    page.focusInEvent(QFocusEvent(QEvent.Type.FocusIn, Qt.FocusReason.ActiveWindowFocusReason))
    qtbot.waitUntil(lambda: bool(described))
    assert described == ["Vowel?", ""]
