"""How long a player waits: from a press to the finished picture, over whole games, pages and dialogs.

With --beside, an earlier release's checkout is played in turn with this one. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path
from statistics import median
from typing import Any

from countdown_desktop.model.seats import COLOURS, default_keys

CHECKOUT = Path(__file__).resolve().parents[1]
PLAYER = Path(__file__).with_name("window_player.py")
# Version 2 of the stored formats, which both releases read.
SAVED_GAME = CHECKOUT / "tests" / "samples" / "countdown-save-2.json"
SEEN_BEFORE, MEDIAN_WAIT, LAUNCH, MEMORY = 0.6, 1.0, 2.6, 3.5
LAUNCHES = 15

# The script, the game, its seats, and how many games the household has saved.
SCENES = {
    "small": (
        ("pages", "countdown", 2, 3),
        ("dialogs", "countdown", 2, 3),
        ("game", "countdown", 2, 3),
        ("game", "crashword", 2, 3),
    ),
    "large": (
        ("pages", "countdown", 12, 200),
        ("game", "countdown", 12, 200),
        ("game", "crashword", 6, 200),
    ),
}

_REPORT = """
def report(*_):
    import os, resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
    os._exit(0)
"""
_BARE_WINDOW = f"""{_REPORT}
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    paintEvent = report
application, window = QApplication([]), Window()
window.resize(1280, 746)
window.show()
application.exec()
"""
_HOME = f"""{_REPORT}
from countdown_desktop.cli import main
from countdown_desktop.ui.shell.window import MainWindow
MainWindow._load_the_rest = report
main([])
"""
# A household's history has been read as it grew.
_READ_HISTORY = """
from countdown_desktop.storage.history.past_games import History
list(History().catch_up())
"""


def household(folder: Path, game: str, seats: int, saved: int) -> None:
    """Write a family whose last table is one press away, with no clock, sound or motion to wait for."""
    table = [
        {"id": f"p{place}", "name": f"Player {place + 1}", "key": key, "colour": COLOURS[place]}
        for place, key in enumerate(default_keys(seats))
    ]
    settings = {
        "version": 2,
        "language": "en",
        "muted": True,
        "reduced_motion": True,
        "people_gathered": True,
        "game": game,
        "seats": table,
        "rules": {"clock_seconds": 0, "rounds": "LLNLLN", "always_a_wild": True, "target_source": "drawn"},
        "players": {seat["id"]: seat["name"] for seat in table},
        "people": [{name: seat[name] for name in ("id", "colour", "key")} for seat in table],
    }
    (folder / "games").mkdir()
    (folder / "settings.json").write_text(json.dumps(settings))
    for number in range(saved):
        shutil.copy(SAVED_GAME, folder / "games" / f"game-{number}.json")


def run(checkout: Path, home: str, *arguments: str) -> str:
    variables = {"PYTHONPATH": str(checkout), "COUNTDOWN_DESKTOP_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-P", *arguments]
    return subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, check=True
    ).stdout


def play(checkout: Path, script: str, game: str, seats: int, saved: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as home:
        household(Path(home), game, seats, saved)
        run(checkout, home, "-c", _READ_HISTORY)
        return dict(json.loads(run(checkout, home, str(PLAYER), script)))


def launch() -> tuple[float, float, int]:
    """Return the median seconds to a bare window and to home, and the bare window's memory."""
    seconds, memory = defaultdict(list), {}
    with tempfile.TemporaryDirectory() as home:
        household(Path(home), "countdown", 4, 30)
        for program in (_BARE_WINDOW, _HOME) * LAUNCHES:
            began = time.perf_counter()
            memory[program] = int(run(CHECKOUT, home, "-c", program))
            seconds[program].append(time.perf_counter() - began)
    return median(seconds[_BARE_WINDOW]), median(seconds[_HOME]), memory[_BARE_WINDOW]


def check(name: str, ratio: float, target: float) -> bool:
    print(f"{name}: {ratio:.2f} (target {target}){'' if ratio <= target else '  MISSED'}")
    return ratio <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--beside", type=Path, metavar="CHECKOUT", help="such as a work tree of the last release"
    )
    checkouts = [CHECKOUT, *filter(None, [parser.parse_args().beside])]
    waits: dict[Path, dict[str, list[float]]] = {checkout: defaultdict(list) for checkout in checkouts}
    in_play = []
    for size, scenes in SCENES.items():
        for scene in scenes:
            for checkout in checkouts:
                played = play(checkout, *scene)
                for name, wait in played["waits"]:
                    waits[checkout][f"{size} {name.replace('game', scene[1])}"].append(wait)
                if checkout == CHECKOUT and scene[0] == "game":
                    in_play.append(played["memory"])

    print(f"{'ms: median (slowest)':48}", *(f"{checkout.name[:14]:>14}" for checkout in checkouts))
    for name in waits[CHECKOUT]:
        found = (waits[checkout].get(name) for checkout in checkouts)
        print(
            f"{name:48}",
            *(f"{f'{median(each):.0f} ({max(each):.0f})' if each else '':>14}" for each in found),
        )

    bare, home, bare_memory = launch()
    print(f"launch: {1000 * home:.0f} ms, and a bare window {1000 * bare:.0f} ms")
    met = [check("launch", home / bare, LAUNCH), check("memory in play", max(in_play) / bare_memory, MEMORY)]
    if len(checkouts) > 1:
        ours, theirs = waits.values()
        # Each page counts once, or home, which lies between all the others, would be half of the visits.
        again = [median(ours[name]) / median(theirs[name]) for name in ours if "page again" in name]
        met.append(check("a page seen before", median(again), SEEN_BEFORE))
        usual = [median(chain(*each.values())) for each in (ours, theirs)]
        print("median wait, ms:", *map(round, usual))
        met.append(check("median wait", usual[0] / usual[1], MEDIAN_WAIT))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
