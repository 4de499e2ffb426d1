"""A file that another program has open. Windows denies it for real; elsewhere its rule is imitated."""

import errno
import sys
from pathlib import Path

import pytest

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk import files
from countdown_desktop.storage.disk.files import write_bytes


class Scanner:
    """Keeps a file open until the app has waited so many seconds for it."""

    def __init__(self, path):
        self.path, self.file = path, None

    def hold(self, seconds):
        self.file, self.seconds, self.waited = self.path.open("rb"), seconds, 0

    def sleep(self, seconds):
        self.waited += seconds
        if self.waited >= self.seconds:
            self.file.close()


@pytest.fixture
def scanner(tmp_path, monkeypatch):
    scanner = Scanner(tmp_path / "game.json")
    scanner.path.write_bytes(b"old")

    def replace_unless_open(draft, target, replace=Path.replace):
        if not scanner.file.closed:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", replace_unless_open)
        monkeypatch.setattr(files, "_OPEN_FILES_ARE_DENIED", True)
    monkeypatch.setattr(files.time, "sleep", scanner.sleep)
    yield scanner
    scanner.file.close()


def test_a_save_waits_for_a_program_that_has_the_file_open_briefly(scanner):
    scanner.hold(0.2)
    write_bytes(scanner.path, b"new")
    assert scanner.path.read_bytes() == b"new" and scanner.waited >= 0.2


def test_a_file_that_stays_open_is_refused_quickly_and_nothing_is_lost(scanner, tmp_path):
    scanner.hold(60)
    with pytest.raises(Refusal) as refused:
        write_bytes(scanner.path, b"new")
    assert "another program has it open" in sentence(refused.value.reason)
    assert scanner.waited < 0.5
    assert scanner.path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [scanner.path]


def test_a_file_that_stayed_open_is_waited_for_again_only_after_a_save_has_worked(scanner):
    scanner.hold(60)
    waited = []
    for _ in range(2):
        with pytest.raises(Refusal):
            write_bytes(scanner.path, b"new")
        waited.append(scanner.waited)
    assert waited[0] == waited[1] > 0
    scanner.file.close()
    write_bytes(scanner.path, b"new")
    scanner.hold(0.2)
    write_bytes(scanner.path, b"newer")
    assert scanner.path.read_bytes() == b"newer"
