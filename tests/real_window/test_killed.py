"""One game after another, killed every few moves. Each start must have every move that was shown."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.saves import load

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Qt survives a fork only on Linux"),
]

KILLS_A_GAME = 50
DRAFTS = ("Write", "Build")


@pytest.fixture
def lives():
    command = [sys.executable, "-m", "tests.real_window.random_lives"]
    pipe, checkout = subprocess.PIPE, Path(__file__).parents[2]
    with subprocess.Popen(
        command, cwd=checkout, stdin=pipe, stdout=pipe, text=True, process_group=0
    ) as forker:
        yield forker
        os.killpg(forker.pid, signal.SIGKILL)


def one_life(lives, words, rng):
    """How the app opened, the actions that it opened with, and all that it showed before the kill."""
    moves_left, delay = rng.randrange(7), rng.uniform(0, 0.02)
    print(json.dumps([rng.getrandbits(32), words]), file=lives.stdin, flush=True)
    opening, at_first, shown, killed = None, [], [], False
    while "ended" not in (report := json.loads(lives.stdout.readline())):
        if "shown" in report:
            shown.append(report["shown"])
            continue
        if "opened" in report:
            opening, at_first = report, list(shown)
        if not killed and (moves_left == 0 or "finished" in report):
            # The app plays on meanwhile, so the kill may land anywhere in a move, a save or a paint.
            time.sleep(delay)
            os.kill(opening["opened"], signal.SIGKILL)
            killed = True
        moves_left -= 1
    assert report["ended"] == -signal.SIGKILL, "the app ended by itself"
    return opening, at_first, shown


@pytest.mark.parametrize("name", ["countdown", "crashword"])
def test_the_app_reopens_paused_with_every_move_that_it_had_shown(lives, name):
    rng, shown, game, on_the_clock = Random(name), [], None, 0
    for kills in range(KILLS_A_GAME + 1):
        if game is None:
            words, shown = ["play", name, "--players", "Ann,Ben,Cleo", "--seed", str(kills)], []
        else:
            # By its file, or by Carry on at the home page, which offers no finished game.
            words = [str(saved_games()[0])] if game.finished or kills % 2 else []
        opening, at_first, now_shown = one_life(lives, words, rng)

        while shown and shown[-1]["do"] in DRAFTS:
            shown.pop()  # The last keystrokes are saved only a moment later.
        assert at_first[: len(shown)] == shown
        assert not opening["running"]
        if game and game.timer.running:
            assert opening["hidden"]
            on_the_clock += 1
        shown = now_shown
        game = None if game and game.finished else load(saved_games()[0])[1]
    assert on_the_clock >= 2
