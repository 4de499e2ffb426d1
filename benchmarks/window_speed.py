"""How quick and how light the window is, against a bare QMainWindow and a 60 Hz frame, in one run.

It needs a screen of at least 1920 by 1080: `xvfb-run -s "-screen 0 1920x1080x24" python ...` will do.
Memory is read from /proc, so it runs on Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QAbstractAnimation, QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtTest import QTest

from countdown_desktop.host.host import Host
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.actions import (
    Action,
    EndClock,
    Finish,
    Next,
    PushSwitch,
    Resume,
    StartClock,
    Void,
)
from countdown_desktop.model.countdown.actions import (
    Declare,
    EnterLetters,
    FillBoard,
    PickNumbers,
    SayWords,
    SetTarget,
    TurnCard,
)
from countdown_desktop.model.crashword import dice
from countdown_desktop.model.crashword.actions import (
    Build,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.model.seats import COLOURS, Seat, default_keys
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.canvas.chores import Chores
from countdown_desktop.ui.shell.application import start_qt
from countdown_desktop.ui.shell.warming import warming
from countdown_desktop.ui.shell.window import MainWindow

FRAME = 1000 / 60
LAUNCHES = 15
GAMES = 20
REPEATS = 5

# Each program says its size in pages and its processor time, once it is painted, and stops.
_REPORTING = """
import os, time

def report():
    print(open("/proc/self/statm").read().split()[1], time.process_time() * 1000, flush=True)
    os._exit(0)
"""
_BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 746)
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
"""
# What any page that is drawn in Python, in a bundled font, from settings read with msgspec, must load.
_FLOOR = """
import msgspec
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
QFontMetricsF(QFont()).horizontalAdvance("Countdown")
"""
# What this benchmark loads and the app does not, after what they share.
_SHARED, _TOOLS = "import filelock, hashlib\n", "import statistics, unittest.mock, PySide6.QtTest\n"
_OURS = """
from countdown_desktop.cli import main
from countdown_desktop.ui.shell.frame import Frame
hold = Frame.hold

def hold_and_report(frame, window):
    hold(frame, window)
    assert window.page.items and not window.page._wood._picture.isNull(), "the home page is not painted"
    report()

Frame.hold = hold_and_report
main([])
"""


class Launch(NamedTuple):
    elapsed: float
    processor: float
    megabytes: float


def megabytes(pages: str) -> float:
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory() -> float:
    return megabytes(Path("/proc/self/statm").read_text().split()[1])


def launch(program: str) -> Launch:
    began = time.perf_counter()
    command = [sys.executable, "-c", f"{_REPORTING}{program}\nreport()"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        assert app.stdout
        pages, processor = app.stdout.readline().split()
        return Launch((time.perf_counter() - began) * 1000, float(processor), megabytes(pages))


def timed(work: Callable[[], object]) -> float:
    """In milliseconds of this thread's processor time, which other programs disturb least."""
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


def paint(window: MainWindow) -> None:
    QCoreApplication.processEvents()
    while window.painting:
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def sit(window: MainWindow, rules: HouseRules, game: str = "countdown") -> Host:
    names = ("Ann", "Ben", "Cleo", "Dev")
    seats = tuple(
        Seat(name, name, key, colour)
        for name, key, colour in zip(names, default_keys(4), COLOURS, strict=False)
    )
    window.play(Setup(game=game, seats=seats, rules=rules))
    paint(window)
    assert window.table
    return window.table.host


def moves(kind: str) -> list[Action]:
    if kind == "L":
        return [FillBoard(), StartClock(), EndClock(), SayWords(dict.fromkeys(range(4), "")), Next()]
    if kind == "N":
        return [
            SetTarget(),
            PickNumbers(1),
            StartClock(),
            EndClock(),
            Declare(dict.fromkeys(range(4))),
            Next(),
        ]
    return [TurnCard(), EndClock(), Next()]


def play(window: MainWindow, host: Host, rounds: str) -> None:
    for kind in rounds:
        for action in moves(kind):
            host.do(action)
            paint(window)


def memory_over_games(window: MainWindow) -> list[float]:
    sizes = []
    for _ in range(GAMES):
        play(window, sit(window, HouseRules()), HouseRules().rounds)
        sizes.append(memory())
    return sizes


def frames_after(window: MainWindow, work: Callable[[], object]) -> list[float]:
    """The cost of each frame of what that sets moving. The first includes whatever is new on the page."""
    work()
    # On a busy machine, a moment would be over before its frames had been stepped through.
    for timer in window.findChildren(QTimer):
        timer.stop()
    moving = [each for each in window.findChildren(QAbstractAnimation) if each.state() == each.State.Running]
    length = max((each.duration() for each in moving), default=0)
    for each in moving:
        each.pause()

    def frame(at: int) -> None:
        for each in window.findChildren(QAbstractAnimation):
            if each.state() == each.State.Paused:
                each.setCurrentTime(at)
        paint(window)

    return [timed(partial(frame, round(step * FRAME))) for step in range(int(length / FRAME) + 2)]


def frames_of_the_clock(window: MainWindow) -> list[float]:
    def frame() -> None:
        time.sleep(0.02)
        assert window.table
        window.table.ticker.tick()
        paint(window)

    return [timed(frame) for _ in range(10)]


def animations(window: MainWindow) -> Iterator[tuple[str, list[float]]]:
    def do(host: Host, *actions: Action) -> list[float]:
        """The frames that follow the last action."""
        return [frames_after(window, partial(host.do, action)) for action in actions][-1]

    def celebrate() -> None:
        window.page.celebrate("All nine! Ann scores 18", "yellow")
        window.page.refresh()

    def words(*said: str) -> tuple[Action, ...]:
        return EnterLetters("EDUCATION"), StartClock(), EndClock(), SayWords(dict(enumerate(said)))

    host = sit(window, HouseRules())
    yield "nine cards dealt", do(host, FillBoard())
    yield "a round scored", do(host, Void(), *words("COAT", "", "", ""))
    yield "a moment with confetti", frames_after(window, celebrate)
    window.end_celebrations()
    yield "all nine and a new leader", do(host, Next(), *words("", "EDUCATION", "", ""))
    window.end_celebrations()
    yield "the finale", do(host, Finish())
    host = sit(window, HouseRules(always_a_wild=True), "crashword")
    yield "the jokers", do(host, RollForStart(), RollJokers())
    window.end_celebrations()
    roll = "".join(SKULL if SKULL in die else dice.letters_of(die)[0] for die in HouseRules().letter_dice)
    with patch.object(dice, "roll_letters", return_value=roll):
        yield "the letter dice and the timer's flip", do(host, RollLetters())
        yield "a steal", do(host, Shout(0))
        window.end_celebrations()
        do(host, RollLetters())
    word = host.officials.everyday_word(dice.letters_of(roll), 0)
    yield (
        "dice to the rack",
        [frame for end in range(len(word)) for frame in do(host, Build(word[: end + 1]))],
    )
    yield "the running sand", frames_of_the_clock(window)
    yield "the timer laid down and stood up", do(host, PushSwitch()) + do(host, Resume())
    yield "a word scored, and its pegs", do(host, Spell(word))


def buzz_and_clock(window: MainWindow) -> tuple[list[float], ...]:
    """In round 15, when the save is at its longest: a buzz to the stopped clock and to the whole answer
    page, and a frame of the running clock."""
    host = sit(window, HouseRules())
    play(window, host, HouseRules().rounds[:-1])
    table = window.table
    assert table
    clocks, pages, frames, composed = [], [], [], []
    refresh = table.refresh

    def note_refresh() -> None:
        # The table paints the stopped clock, and only then composes the rest.
        composed.append(time.thread_time())
        refresh()

    with patch.object(table, "refresh", note_refresh):
        for _ in range(40):
            frames_after(window, partial(host.do, TurnCard()))
            frames += frames_of_the_clock(window)
            pressed = time.thread_time()
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_1)
            clocks.append((composed[-1] - pressed) * 1000)
            paint(window)
            pages.append((time.thread_time() - pressed) * 1000)
            assert host.game.clock.paused
            host.do(Void())
    return clocks, pages, frames


def tell_frames(name: str, frames: list[float]) -> None:
    usual, most = median(frames) / FRAME, quantiles(frames, n=20, method="inclusive")[-1] / FRAME
    print(f"{name}: median {usual:.2f} of a frame, 95% within {most:.2f}, longest {max(frames) / FRAME:.2f}")


def main() -> None:
    launch(_OURS)  # Python compiles the modules once, as it does when they are installed.
    runs = [(launch(_BARE), launch(_BARE + _FLOOR), launch(_OURS)) for _ in range(LAUNCHES)]
    bare, floor, home = (Launch(*map(median, zip(*each, strict=True))) for each in zip(*runs, strict=True))
    print(f"a bare window: {bare.elapsed:.0f} ms, {bare.megabytes:.0f} MB")
    for name, ours in (("a bare window and the libraries", floor), ("the painted home page", home)):
        elapsed, processor = ours.elapsed / bare.elapsed, ours.processor / bare.processor
        print(f"launch to {name}: {elapsed:.2f} times bare ({processor:.2f} in processor time)")
    print(f"memory at home: {home.megabytes / bare.megabytes:.2f} times bare")

    tools = launch(_BARE + _SHARED + _TOOLS).megabytes - launch(_BARE + _SHARED).megabytes
    print(f"the benchmark's own imports, left out from here on: {tools:.1f} MB")

    application = start_qt()
    window = MainWindow(SettingsFile(), SystemTime())
    window.resize(1280, 746)
    window.show()
    Chores(window, warming(window))
    while any(timer.isActive() for timer in window.findChildren(QTimer)):
        paint(window)
    paint(window)
    print(f"memory at home, with the games loaded: {(memory() - tools) / bare.megabytes:.2f} times bare")
    window.resize(1920, 1080)
    paint(window)
    print(f"at {window.width()}x{window.height()}:")
    sizes = memory_over_games(window)
    frames: dict[str, list[float]] = defaultdict(list)
    for _ in range(REPEATS):
        for name, more in animations(window):
            frames[name] += more
    for name, each in frames.items():
        tell_frames(name, each)
    names = ("seat key to a painted, paused clock", "seat key to the whole answer page", "the running clock")
    for name, each in zip(names, buzz_and_clock(window), strict=True):
        tell_frames(name, each)
    most, as_large = max(*sizes, memory()) - tools, launch(_BARE.replace("1280, 746", "1920, 1080")).megabytes
    print(
        f"memory in play: {most / bare.megabytes:.2f} times bare, and {most / as_large:.2f} at the same size"
    )
    after = ", ".join(f"{sizes[game] - tools:.1f}" for game in (0, 4, 9, 14, 19))
    print(f"after games 1, 5, 10, 15 and 20: {after} MB")
    window.close()
    application.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COUNTDOWN_DESKTOP_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        main()
