"""Starts the real app once for each line of standard input, and plays it at random until it is killed.

A line is JSON: a seed, and the app's arguments. Each start is a fork, so Python and Qt load only once.
The reports are JSON lines too, each short enough to reach the pipe whole or not at all.
"""

import gc
import inspect
import json
import os
import pkgutil
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from random import Random

import msgspec
from PySide6.QtCore import QEvent, QLocale, Qt, QTimer
from PySide6.QtGui import QAccessible, QFont, QImage, QKeySequence, QPainter, QPalette
from PySide6.QtTest import QTest

import countdown_desktop
from countdown_desktop import cli
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.conundrums.packs import load_pack
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.shell.window import MainWindow
from tests.real_window.driver import PATIENCE
from tests.support.hosted import RANDOM_ACTION


def report(**facts):
    os.write(1, msgspec.json.encode(facts) + b"\n")


class RandomPlayer:
    def __init__(self, window, seed):
        self.window, self.rng, self.reported = window, Random(seed), 0

    def sit_down(self):
        if not self.window.table:
            QTest.keyClick(self.window.focusWidget() or self.window, Qt.Key.Key_Return)
        table = self.window.table
        assert table, f"the game was not offered: {self.window.page.notice}"
        self.paint()
        report(opened=os.getpid(), running=table.game.timer.running, hidden=table.game.covered)
        self.play_on()

    def play_on(self):
        table = self.window.table
        game = table.host.game
        if game.finished:
            report(finished=True)
            return
        table.do(RANDOM_ACTION[game.setup.game](game, self.rng))
        self.paint()
        report(moved=True)
        QTimer.singleShot(0, self.play_on)

    def paint(self):
        table = self.window.table
        assert table.game == table.host.game.view()
        self.window.repaint()
        log = table.host.record.log
        for action in log[self.reported :]:
            report(shown=action)
        self.reported = len(log)


def live(seed, words):
    def give_up(*error):
        traceback.print_exception(*error)
        os._exit(1)

    def show_and_play(window, show=MainWindow.show):
        show(window)
        sys.excepthook = give_up
        assert QTest.qWaitForWindowExposed(window)
        QTimer.singleShot(0, lambda: RandomPlayer(window, seed).sit_down())

    MainWindow.show = show_and_play
    signal.alarm(PATIENCE)
    try:
        os._exit(cli.main(words))
    except Exception:
        give_up(*sys.exc_info())


def load_what_every_start_needs():
    """Code and bundled data only. Each start still reads the household's files for itself."""
    for module in pkgutil.walk_packages(countdown_desktop.__path__, "countdown_desktop."):
        if not module.name.endswith("__main__"):
            with suppress(ImportError):  # The speaker, where the system has no sound libraries.
                import_module(module.name)
    import_module("filelock")
    # PySide makes each enum when it is first named, and these classes have the long ones.
    for owner in (Qt, QEvent, QLocale, QAccessible, QFont, QImage, QKeySequence, QPainter, QPalette):
        inspect.getmembers(owner)
    box = HouseRules()
    referee(box.dictionary)
    load_pack(box.conundrum_pack)


def main():
    load_what_every_start_needs()
    gc.freeze()  # Or each child's collector would copy all of the above.
    for line in sys.stdin:
        if not (child := os.fork()):
            live(*json.loads(line))
        report(ended=os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


if __name__ == "__main__":
    main()
