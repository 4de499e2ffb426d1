"""What differs from one laptop to the next."""

import sys
import threading
from contextlib import contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence

from countdown_desktop.model.actions import Finish, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.input.keys import shortcuts
from countdown_desktop.ui.shell import awake
from countdown_desktop.ui.shell.window import MainWindow
from countdown_desktop.ui.shell.window_size import size_for
from tests.support.fake_time import FakeTime
from tests.support.players import Players


@pytest.mark.parametrize(
    ("screen", "task_bar"), [((1366, 768), 48), ((1366, 768), 0), ((1280, 720), 48), ((1024, 600), 30)]
)
def test_the_window_fits_with_a_title_bar_and_a_task_bar(screen, task_bar):
    """Wayland tells of no task bar, though there is one."""
    size = size_for(QSize(*screen), QSize(screen[0], screen[1] - task_bar))
    assert size.height() + 38 + 48 <= screen[1] and size.width() <= screen[0]


def test_a_large_screen_gets_the_usual_size():
    assert size_for(QSize(1920, 1080), QSize(1920, 1040)) == QSize(1280, 746)


def opened_again():
    window = MainWindow(SettingsFile(), FakeTime())
    window.show()
    return window


def test_the_window_remembers_its_size_and_whether_it_was_maximised(qapp):
    window = opened_again()
    window.resize(800, 555)
    window.close()
    window = opened_again()
    assert window.size() == QSize(800, 555) and not window.isMaximized()
    window.showMaximized()
    window.close()
    window = opened_again()
    assert window.isMaximized() and window.settings.now.window_size == (800, 555)
    window.close()


def test_a_size_from_a_larger_screen_is_not_used(qapp):
    SettingsFile().set(window_size=(9000, 5000))
    window = opened_again()
    assert window.size() == size_for(window.screen().size(), window.screen().availableSize())
    window.close()


def test_tab_reaches_a_button_though_the_system_would_pass_it_by(qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    players = Players()
    players.press("Tab")
    name = players.window.focusWidget().accessibleName()
    players.leave()
    assert name == "Play Countdown"


def test_a_systems_own_keys_come_first_and_the_released_ones_still_work(qapp, monkeypatch):
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda _: [QKeySequence("Ctrl+Meta+F")])
    assert shortcuts("full screen") == [QKeySequence("Ctrl+Meta+F"), QKeySequence("F11")]
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda _: [QKeySequence("Exit")])
    assert shortcuts("quit") == [QKeySequence("Ctrl+Q")]
    monkeypatch.setattr("sys.platform", "darwin")
    assert QKeySequence("Ctrl+M") not in shortcuts("mute")


def test_a_word_cannot_be_looked_up_while_a_puzzle_is_open(players):
    look_up = players.window.menus.items["look up"]
    assert players.in_dialog(look_up.trigger, lambda dialog: dialog.reject() or dialog.windowTitle())
    players.sit().host.do(EnterLetters("EDUCATION"))
    players.host.do(StartClock())
    assert not look_up.isEnabled()
    players.host.do(Finish())
    assert look_up.isEnabled()


def test_the_window_tells_whether_a_game_is_in_play(players):
    told = []
    players.window.played.connect(told.append)
    players.sit().host.do(Finish())
    players.window.go_home()
    assert told == [True, False, False]


@pytest.fixture
def desktop(monkeypatch):
    """What is asked of the desktop, and on which thread."""
    asked = SimpleQueue()

    @contextmanager
    def presenting(on_fail):
        asked.put(("awake", threading.current_thread().name))
        yield
        asked.put(("may sleep", threading.current_thread().name))

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(presenting=presenting)))
    return lambda: asked.get(timeout=30)


def test_the_screen_is_kept_awake_off_the_windows_thread_until_the_game_ends(desktop):
    screen = awake.Awake()
    for in_play in (False, True, True, False):
        screen.set(in_play)
    assert [desktop(), desktop()] == [("awake", "awake"), ("may sleep", "awake")]


def test_a_game_that_is_left_lying_lets_the_screen_sleep(desktop, monkeypatch):
    monkeypatch.setattr(awake, "LONGEST_LULL", 0.01)
    awake.Awake().set(True)
    assert [desktop()[0], desktop()[0]] == ["awake", "may sleep"]


def test_a_desktop_that_refuses_is_no_error(desktop):
    keep, screen = sys.modules["wakepy"].keep, awake.Awake()
    working = keep.presenting

    def refuse_once(on_fail):
        keep.presenting = working
        raise OSError("no bus")

    keep.presenting = refuse_once
    for in_play in (True, False, True, False):
        screen.set(in_play)
    assert desktop()[0] == "awake"
