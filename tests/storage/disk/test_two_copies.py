"""Two copies of the app, as real processes where the system's locks matter."""

import contextlib
import os
import shutil
import subprocess
import sys

import pytest

from countdown_desktop.model.countdown.actions import CallLetter
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import write_bytes
from countdown_desktop.storage.games.hosting import begin_game, reopen_game
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.settings import SettingsFile
from tests.support.fake_time import FakeTime
from tests.support.hosted import play
from tests.support.seating import setup_for

HOLDS_A_GAME = """
import sys
from pathlib import Path
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.countdown.actions import CallLetter
from countdown_desktop.storage.games.hosting import reopen_game
host, _ = reopen_game(Path(sys.argv[1]), SystemTime())
host.do(CallLetter(True))
print("ready", flush=True)
input()
"""

SEES_HINTS = """
import sys
from msgspec.structs import replace
from countdown_desktop.storage.settings import SettingsFile
file = SettingsFile()
print("ready", flush=True)
input()
for number in range(25):
    file.change(lambda old, hint=f"{sys.argv[1]}{number}": replace(old, hints_seen=(*old.hints_seen, hint)))
"""

STOPS_IN_MID_WRITE = """
import os, sys
from pathlib import Path
from countdown_desktop.storage.disk.files import write_bytes
os.fsync = lambda file: (print("ready", flush=True), input())
write_bytes(Path(sys.argv[1]), b"new")
"""


@contextlib.contextmanager
def another_copy(script, argument):
    """It is killed on the way out."""
    command = [sys.executable, "-c", script, argument]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


@pytest.fixture
def path():
    (host := begin_game(setup_for(), FakeTime())).close()
    return host.store.path


def test_a_game_open_in_one_copy_is_refused_to_another_until_the_first_is_killed(path):
    with another_copy(HOLDS_A_GAME, path):
        with pytest.raises(Refusal, match="file_in_use"):
            reopen_game(path, FakeTime())
        assert len(load(path)[1].round.cards) == 1
    host, _ = reopen_game(path, FakeTime())
    play(host, CallLetter(False)).close()
    assert len(load(path)[1].round.cards) == 2


def test_two_copies_changing_the_settings_at_once_lose_nothing():
    with another_copy(SEES_HINTS, "a") as one, another_copy(SEES_HINTS, "b") as other:
        for process in (one, other):
            print(file=process.stdin, flush=True)
        assert (one.wait(), other.wait()) == (0, 0)
    hints = SettingsFile().now.hints_seen
    assert sorted(hints) == sorted(f"{copy}{number}" for copy in "ab" for number in range(25))


def test_a_copy_without_the_lock_never_overwrites_what_another_has_played(path):
    behind, _ = reopen_game(path, FakeTime())
    behind.store.close()
    ahead, _ = reopen_game(path, FakeTime())
    play(ahead, CallLetter(True), CallLetter(True))
    assert play(behind, CallLetter(False)).save_trouble.code == "file_in_use"
    ahead.close()
    behind.close()
    assert behind.save_trouble.code == "file_changed" and load(path)[1] == ahead.game


open_files_can_go = pytest.mark.skipif(os.name == "nt", reason="Windows does not delete a lock that is held")


@open_files_can_go
def test_a_game_whose_folder_is_deleted_is_saved_and_locked_again_by_its_next_move(path, home):
    host, _ = reopen_game(path, FakeTime())
    shutil.rmtree(home)
    assert play(host, CallLetter(True)).save_trouble is None
    with pytest.raises(Refusal, match="file_in_use"):
        reopen_game(path, FakeTime())
    host.close()
    assert load(path)[1] == host.game


@open_files_can_go
def test_a_copy_that_lost_its_lock_with_the_folder_never_overwrites_the_copy_that_took_it(path, home):
    first, _ = reopen_game(path, FakeTime())
    backup = shutil.copytree(home, home.with_name("backup"))
    shutil.rmtree(home)
    backup.rename(home)
    second, _ = reopen_game(path, FakeTime())
    play(second, CallLetter(True), CallLetter(True))
    assert play(first, CallLetter(False)).save_trouble.code == "file_in_use"
    assert play(second, CallLetter(True)).save_trouble is None
    second.close()
    first.close()
    assert first.save_trouble.code == "file_changed" and load(path)[1] == second.game


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_a_link_to_a_game_is_the_same_game(path, tmp_path):
    (link := tmp_path / "link.json").symlink_to(path)
    host, _ = reopen_game(link, FakeTime())
    with pytest.raises(Refusal, match="file_in_use"):
        reopen_game(path, FakeTime())
    play(host, CallLetter(True)).close()
    assert link.is_symlink() and load(path)[1] == host.game


def test_a_kill_in_mid_write_keeps_the_old_file_and_its_draft_is_cleared_later(tmp_path):
    path, theirs = tmp_path / "game.json", tmp_path / ".not-ours.tmp"
    for file in (path, theirs):
        file.write_bytes(b"old")
    with another_copy(STOPS_IN_MID_WRITE, path):
        pass
    assert path.read_bytes() == b"old" and len(list(tmp_path.iterdir())) == 3
    for file in tmp_path.iterdir():
        os.utime(file, (0, 0))
    with another_copy(STOPS_IN_MID_WRITE, path) as writing:
        write_bytes(path, b"mine")
        writing.communicate("\n")
    assert writing.returncode == 0 and sorted(tmp_path.iterdir()) == [theirs, path]
