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

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from countdown_desktop.storage.games.headers import games_folder
from countdown_desktop.storage.history.cache import SummaryCache
from countdown_desktop.storage.history.gathering import past_sittings
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.people import People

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
    players = importlib.import_module("tests.support.players").Players(people_gathered=True)
    window = players.window
    seats = importlib.import_module("tests.support.seating").seats(4)
    People(players.settings).keep_table("countdown", seats)

    def turn(to: Callable[[], object]) -> None:
        to()
        window.grab()

    def open_page() -> None:
        turn(window.show_history)

    def open_players() -> None:
        open_page()
        turn(players.page.items["tab", 1].click)

    def turns_until(done: Callable[[], bool]) -> list[float]:
        """How long each turn of the event loop held the window's thread."""
        turns = []
        while not done():
            start = time.thread_time()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            turns.append(time.thread_time() - start)
        return turns

    def catch_up() -> list[float]:
        open_page()
        return turns_until(lambda: not players.page.reading)

    def catch_up_at_a_table() -> list[float]:
        turn(lambda: window.play_again(players.settings.now))
        players.settle()
        return turns_until(lambda: not players.page.bests.reading)

    games = [
        past_games.random_game(game, count=4, seed=seed)
        for game in ("countdown", "crashword")
        for seed in range(10)
    ]
    originals = [past_games.save(game, -day) for day, game in enumerate(games)]
    home = seconds(lambda: turn(window.go_home))
    print(f"home page: {home * 1e3:.0f} ms")
    print(f"reading {len(games)} different games: {sum(catch_up()) / len(games) * 1e3:.0f} ms each")
    known = {saved.name: saved.summary for saved in History().games()}
    # One round long, so that any cost that grows with the list is not hidden by the replays.
    short = past_games.save(past_games.letters_game(("CRATE", "CAT")))

    def cache_all_but(unread: int) -> None:
        window.go_home()
        (games_folder().parent / "history-cache.json").unlink(missing_ok=True)
        files = [saved for saved in History().games() if saved.name.startswith("game-")][unread:]
        summaries = (known.get(originals[int(saved.path.stem.split("-")[-1])].name) for saved in files)
        SummaryCache().write(
            [(saved.stamp, each) for saved, each in zip(files, summaries, strict=True) if each]
        )

    figures: dict[str, list[float]] = {}
    for size in SIZES:
        move_house(scratch / f"real-{size}")
        fill(originals, size)
        found = {"open, no cache (ms)": seconds(open_page) * 1e3}
        found["find the people, on another thread (s)"] = seconds(past_sittings, runs=1)
        cache_all_but(0)
        found["open, cached (ms)"] = seconds(open_page) * 1e3
        found["open and turn to the players (ms)"] = seconds(open_players) * 1e3
        found["peak memory for that (MB)"] = megabytes(open_players)
        found["open the league (ms)"] = seconds(lambda: turn(window.show_league)) * 1e3
        for name, read in (("in the history", catch_up), ("at a table", catch_up_at_a_table)):
            cache_all_but(len(games))
            found[f"longest wait for a key while reading {name} (ms)"] = max(read()) * 1e3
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
