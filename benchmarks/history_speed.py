"""How the history opens and catches up with many games: python -m benchmarks.history_speed"""

import gc
import importlib
import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from countdown_desktop.storage.games.saves import games_folder
from countdown_desktop.storage.history.cache import SummaryCache
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.ui.history.page import HistoryPage

SIZES = (1_000, 10_000)
# By name, since the tests carry no types.
past_games = importlib.import_module("tests.support.past_games")


def move_house(folder: Path) -> None:
    os.environ["COUNTDOWN_DESKTOP_HOME"] = str(folder)


def fill(originals: Sequence[Path], count: int) -> None:
    """So many games, each a link to one of a few."""
    games_folder().mkdir(parents=True)
    for number in range(count):
        started = datetime(2020, 1, 1) + timedelta(hours=number)
        name = f"game-{started:%Y%m%d-%H%M%S}-{number % len(originals)}.json"
        os.link(originals[number % len(originals)], games_folder() / name)


def seconds(job: Callable[[], object], runs: int = 5) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)


def megabytes(job: Callable[[], object]) -> float:
    gc.collect()  # It empties the free lists, whose memory would go uncounted.
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main(scratch: Path) -> None:
    move_house(scratch / "few")
    players = importlib.import_module("tests.support.players").Players()
    window = players.window

    def turn(to: Callable[[], object]) -> None:
        to()
        window.grab()

    def open_page() -> None:
        turn(window.show_history)

    def open_players() -> None:
        open_page()
        turn(players.page.items["tab", 1].click)

    def catch_up() -> list[float]:
        """How long each turn of the event loop took."""
        window.show_history()
        page: HistoryPage = players.page
        turns = []
        while page.reading:
            start = time.process_time()
            players.settle()
            turns.append(time.process_time() - start)
        return turns

    games = [
        past_games.random_game(game, count=4, seed=seed)
        for game in ("countdown", "crashword")
        for seed in range(10)
    ]
    originals = [past_games.save(game, -day) for day, game in enumerate(games)]
    home = seconds(lambda: turn(window.go_home))
    turns = catch_up()
    print(f"home page: {home * 1e3:.0f} ms")
    print(f"reading {len(games)} different games: {sum(turns) / len(games) * 1e3:.0f} ms each")
    print(f"longest wait for a key meanwhile: {max(turns) * 1e3:.0f} ms, {max(turns) / home:.1f} home pages")
    summaries = History().summaries()
    # One round long, so that any cost that grows with the list is not hidden by the replays.
    short = past_games.save(past_games.letters_game(("CRATE", "CAT")))

    figures: dict[str, list[float]] = {}
    for size in SIZES:
        move_house(scratch / f"real-{size}")
        fill(originals, size)
        found = {"open, no cache (ms)": seconds(open_page) * 1e3}
        window.go_home()
        SummaryCache().write(
            [(kept.stamp, summaries[int(kept.path.stem.split("-")[-1])]) for kept in History().games()]
        )
        assert History().readings == 0
        found["open, cached (ms)"] = seconds(open_page) * 1e3
        found["open and turn to the players (ms)"] = seconds(open_players) * 1e3
        found["peak memory for that (MB)"] = megabytes(open_players)
        window.go_home()
        move_house(scratch / f"short-{size}")
        fill([short], size)
        found["read one-round games (s)"] = sum(catch_up())
        window.go_home()
        for name, figure in found.items():
            figures.setdefault(name, []).append(figure)
    for name, (few, many) in figures.items():
        against = f", {few / home / 1e3:.1f} home pages" if name.endswith("(ms)") else ""
        print(
            f"{name}: {few:.1f} at {SIZES[0]:,}{against}; {many:.1f} at {SIZES[1]:,}, {many / few:.1f} times"
        )
    players.leave()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
