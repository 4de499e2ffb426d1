"""How long the print dialog keeps the window waiting: python benchmarks/print_speed.py

A timer asks for a turn every 2 ms. Its longest wait is set against the time that the whole job takes.
"""

import os
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEventLoop, Qt, QTimer

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.countdown.handouts.choices import CardsChoice, PuzzlesChoice
from countdown_desktop.ui.i18n import use_language
from countdown_desktop.ui.pages.printing.dialog import PrintDialog
from countdown_desktop.ui.parts.printouts.printout import MOST_COPIES, start_without_screen
from countdown_desktop.ui.shell.games import GAMES

FAR = HouseRules(rounds="N", fractions_allowed=True, target_range=(9000, 9999), target_source="drawn")
NAMES = [f"Pupil {number}" for number in range(MOST_COPIES)]


def watch(title: str, act: Callable[[], object]) -> None:
    turns, loop = [time.perf_counter()], QEventLoop()
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: turns.append(time.perf_counter()))
    timer.start()

    def whole() -> None:
        act()
        QTimer.singleShot(500, loop.quit)

    QTimer.singleShot(0, whole)
    loop.exec()
    timer.stop()
    waits = [after - before for before, after in pairwise(turns)]
    took, longest = turns[-1] - turns[0], max(waits)
    print(
        f"{title}: longest wait {longest * 1e3:.0f} ms, 1/{took / longest:.0f} of {took:.1f} s; "
        f"{sum(wait > 0.05 for wait in waits)} of {len(waits)} waits over 50 ms"
    )


def save(title: str, rules: HouseRules, start: str, path: Path) -> None:
    dialog = PrintDialog(None, GAMES, rules=rules, names=NAMES, start=start)
    dialog.show()
    watch("opening on " + start, lambda: None)
    if isinstance(dialog.choice, CardsChoice | PuzzlesChoice):
        dialog.choice.count.setValue(MOST_COPIES)
    with patch("countdown_desktop.ui.parts.printouts.dialog.choose_file", return_value=path):
        watch(title, dialog.save_button.click)
    if not path.exists():
        raise SystemExit(dialog.message.text())
    dialog.reject()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["COUNTDOWN_DESKTOP_HOME"] = home
        start_without_screen()
        use_language("en")
        watch("an idle window", lambda: None)
        save("200 names", HouseRules(), "pad", Path(home, "pad.pdf"))
        save("200 cards", HouseRules(), "conundrums", Path(home, "cards.pdf"))
        save("200 puzzles", HouseRules(), "puzzles", Path(home, "puzzles.pdf"))
        save("200 far targets with fractions", FAR, "puzzles", Path(home, "far.pdf"))


if __name__ == "__main__":
    main()
