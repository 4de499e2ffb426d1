"""What a key costs in round 1,000 of practice, against round 1, from the press to the painted table."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from statistics import mean, median

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from countdown_desktop.host.countdown.practice import practice_setup
from countdown_desktop.host.host import Host
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import FillBoard, PickNumbers, SayNumber, SayWords, TurnCard
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.shell.application import start_qt
from countdown_desktop.ui.shell.window import MainWindow

LATE = 1000
REPEATS = 15
KINDS = {"L": "letters", "N": "numbers", "C": "conundrums"}
FIGURES: dict[str, Callable[[list[float]], float]] = {"mean key": mean, "slowest key": max}


class Unhurried(SystemTime):
    """Each press can be put a second after the last, so that none is dropped as a slip."""

    ahead = 0

    def monotonic(self) -> int:
        return super().monotonic() + self.ahead

    def wall(self) -> int:
        return super().wall() + self.ahead


def answer(host: Host) -> str:
    assert isinstance(host.game, CountdownGame)
    if isinstance(round := host.game.round, NumbersRound):
        return "+".join(map(str, round.cards))
    assert isinstance(round, WordRound)
    return next(iter(host.officials.referee.longest(round.letters)), round.letters)


def at_round(number: int, kind: str, clock: Unhurried) -> Host:
    host = begin_game(practice_setup(kind, Seat("ann", "Ann"), HouseRules(), timed=False), clock)
    dealing = {"L": (FillBoard(), StartClock()), "N": (PickNumbers(1), StartClock()), "C": (TurnCard(),)}
    for _ in range(number - 1):
        for action in (*dealing[kind], EndClock()):
            host.do(action)
        host.do(SayNumber(0, answer(host)) if kind == "N" else SayWords({0: answer(host)}))
        host.do(Next())
    return host


def keys_of_a_round(host: Host, kind: str) -> Iterator[str]:
    yield from {"L": "f\r", "N": "1\r", "C": "\r"}[kind]
    yield from answer(host).lower()
    yield from {"L": ("\r", "stop", "\r"), "N": ("send", "\r"), "C": ("\r", "\r")}[kind]


def settle(window: MainWindow) -> None:
    QCoreApplication.processEvents()
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def key_costs(window: MainWindow, host: Host, kind: str, clock: Unhurried) -> list[float]:
    """Of each key of one round, in milliseconds of processor time."""
    window.sit_at(host)
    settle(window)
    costs, rounds = [], len(host.game.recap())
    for key in keys_of_a_round(host, kind):
        clock.ahead += 1000
        target, began = window.focusWidget() or window, time.thread_time()
        if key == "send":
            QTest.keyClick(target, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
        elif key == "stop":
            QTest.keyClick(target, Qt.Key.Key_Down)
        elif key == "\r":
            QTest.keyClick(target, Qt.Key.Key_Return)
        else:
            QTest.keyClicks(target, key)
        settle(window)
        costs.append((time.thread_time() - began) * 1000)
    assert len(host.game.recap()) == rounds + 1, "the keys did not play the round"
    window.go_home()
    return costs


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["COUNTDOWN_DESKTOP_HOME"] = home
        application, clock, settings = start_qt(), Unhurried(), SettingsFile()
        settings.set(muted=True, reduced_motion=True, hints_seen=("letters", "numbers", "conundrum"))
        window = MainWindow(settings, clock)
        window.resize(1280, 746)
        window.show()
        QTest.qWaitForWindowActive(window)
        for kind, name in KINDS.items():
            long_practice = at_round(LATE, kind, clock)
            # In turn, so that a busy machine slows both alike.
            pairs = [
                [key_costs(window, host, kind, clock) for host in (at_round(1, kind, clock), long_practice)]
                for _ in range(REPEATS)
            ]
            for label, of_a_round in FIGURES.items():
                early, late = (median(map(of_a_round, rounds)) for rounds in zip(*pairs, strict=True))
                print(f"{name}, {label}: {late / early:.2f} times round 1 ({late:.1f} and {early:.1f} ms)")
        window.close()
        application.shutdown()


if __name__ == "__main__":
    main()
