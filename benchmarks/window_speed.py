"""How quick and how light the window is, against a bare QMainWindow and a 60 Hz frame, in one run.

It needs a screen of at least 1920 by 1080: `xvfb-run -s "-screen 0 1920x1080x24" python ...` will do.
Memory is read from /proc, so it runs on Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from countdown_desktop.host.host import Host
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.actions import Action, EndClock, Next, StartClock, Void
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    Declare,
    GiveWords,
    PickNumber,
    SetTarget,
    TurnCard,
)
from countdown_desktop.model.game import Setup
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import COLOURS, Seat, default_keys
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.shell.application import start_qt
from countdown_desktop.ui.shell.window import Window

FRAME = 1000 / 60
LAUNCHES = 15
GAMES = 20

# Each program says its size in pages once it is painted: ours for the window, and again for the home page.
_REPORTING = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    print(open("/proc/self/statm").read().split()[1], flush=True)

def report_after(kind, name, then=lambda: None):
    method = getattr(kind, name)
    setattr(kind, name, lambda *given: (method(*given), QApplication.processEvents(), report(), then()))
"""
_BARE = """
app = QApplication([])
window = QMainWindow()
window.resize(1280, 746)
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
report()
os._exit(0)
"""
_OURS = """
from countdown_desktop.cli import main
from countdown_desktop.ui.shell.frame import Frame
report_after(Frame, "appear")
report_after(Frame, "hold", lambda: os._exit(0))
main([])
"""


def megabytes(pages: str) -> float:
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory() -> float:
    return megabytes(Path("/proc/self/statm").read_text().split()[1])


def launch(program: str) -> tuple[float, float, float]:
    """Milliseconds to the first report and to the last, and megabytes at the last."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", _REPORTING + program], stdout=subprocess.PIPE) as app:
        assert app.stdout
        reports = [((time.perf_counter() - began) * 1000, pages.decode()) for pages in app.stdout]
    return reports[0][0], reports[-1][0], megabytes(reports[-1][1])


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def paint() -> None:
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def sit(window: Window, rules: HouseRules) -> Host:
    names = ("Ann", "Ben", "Cleo", "Dev")
    seats = tuple(
        Seat(name, name, key, colour)
        for name, key, colour in zip(names, default_keys(4), COLOURS, strict=False)
    )
    window.play(Setup(game="countdown", seats=seats, rules=rules))
    assert window.table
    return window.table.host


def moves(kind: str) -> list[Action]:
    if kind == "L":
        calls = [CallLetter(vowel=place % 3 == 0) for place in range(9)]
        return [*calls, StartClock(), EndClock(), GiveWords(dict.fromkeys(range(4), "TEAS")), Next()]
    if kind == "N":
        picks = map(PickNumber, range(3, 9))
        return [SetTarget(), *picks, StartClock(), EndClock(), Declare(dict.fromkeys(range(4))), Next()]
    return [TurnCard(), EndClock(), Next()]


def play(host: Host, rounds: str) -> None:
    for kind in rounds:
        for action in moves(kind):
            host.do(action)
            paint()


def memory_over_games(window: Window) -> list[float]:
    sizes = []
    for _ in range(GAMES):
        play(sit(window, HouseRules()), HouseRules().rounds)
        sizes.append(memory())
    return sizes


def buzz_and_clock(window: Window) -> tuple[float, ...]:
    """In round 15, when the save is at its longest: a buzz to the stopped clock and to the whole answer
    page, the save alone, and a frame of the running clock."""
    host = sit(window, HouseRules())
    play(host, HouseRules().rounds[:-1])
    table = window.table
    assert table
    clocks, pages, saves, frames, composed = [], [], [], [], []
    refresh = table.refresh

    def note_refresh() -> None:
        # The table paints the stopped clock, and only then composes the rest.
        composed.append(time.perf_counter())
        refresh()

    def frame() -> None:
        table.ticker.tick()
        paint()

    with patch.object(table, "refresh", note_refresh):
        for _ in range(15):
            host.do(TurnCard())
            QTest.qWait(400)
            for _ in range(10):
                time.sleep(0.002)
                frames.append(timed(frame))
            pressed = time.perf_counter()
            QTest.keyClick(window.focusWidget(), Qt.Key.Key_1)
            paint()
            pages.append((time.perf_counter() - pressed) * 1000)
            clocks.append((composed[-1] - pressed) * 1000)
            assert host.game.clock.paused
            saves.append(timed(host.save))
            host.do(Void())
    return tuple(map(median, (clocks, pages, saves, frames)))


def main() -> None:
    launch(_OURS)  # Python compiles the modules once, as it does when they are installed.
    runs = [(launch(_BARE), launch(_OURS)) for _ in range(LAUNCHES)]
    bare, _, bare_memory = (median(run[0][part] for run in runs) for part in range(3))
    first, home, home_memory = (median(run[1][part] for run in runs) for part in range(3))
    print(f"a bare window: {bare:.0f} ms, {bare_memory:.0f} MB")
    print(f"launch to the first painted window: {first / bare:.2f} times bare")
    print(f"launch to the painted home page: {home / bare:.2f} times bare")
    print(f"memory at home: {home_memory / bare_memory:.2f} times bare")

    application = start_qt()
    window = Window(SettingsFile(), SystemTime())
    window.show()
    sizes = memory_over_games(window)
    print(f"memory in play: {max(sizes) / bare_memory:.2f} times bare")
    print(
        "after games 1, 5, 10, 15 and 20: "
        + ", ".join(f"{sizes[game]:.1f}" for game in (0, 4, 9, 14, 19))
        + " MB"
    )

    window.resize(1920, 1080)
    buzz, page, save, frame = buzz_and_clock(window)
    print(f"seat key to a painted, paused clock: {buzz / FRAME:.2f} of a frame ({save / buzz:.0%} the save)")
    print(f"seat key to the whole answer page: {page / FRAME:.2f} frames")
    print(
        f"repainting the running clock at {window.width()}x{window.height()}: {frame / FRAME:.2f} of a frame"
    )
    window.close()
    application.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COUNTDOWN_DESKTOP_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        main()
