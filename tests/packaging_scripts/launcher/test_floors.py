import pytest

from launcher import floors
from launcher.console import CannotStart
from launcher.environment import Environment
from launcher.floors import Computer, why_no_qt
from tests.support.tiny_project import PACKAGING


@pytest.mark.parametrize(
    ("computer", "cause"),
    [
        (Computer("darwin", "arm64", (11, 7), (3, 12), True), "macOS 12 or later"),
        (Computer("darwin", "x86_64", (12, 7), (3, 14), True), "use Python 3.11 to 3.13"),
        (Computer("win32", "AMD64", (), (3, 12), False), "this Python is 32-bit"),
        (Computer("linux", "aarch64", (2, 36), (3, 11), True), "glibc 2.39 or later on aarch64"),
        (Computer("linux", "x86_64", (), (3, 11), True), "another C library"),
        (Computer("linux", "riscv64", (2, 40), (3, 11), True), "this one is riscv64"),
        (Computer("win32", "AMD64", (), (3, 16), True), "Try Python 3.15"),
    ],
)
def test_a_computer_with_no_pyside_is_told_why(computer, cause):
    assert cause in why_no_qt(computer)


@pytest.mark.parametrize(
    "computer",
    [
        Computer("darwin", "arm64", (12, 0), (3, 13), True),
        Computer("darwin", "arm64", (13, 0), (3, 14), True),
        Computer("win32", "ARM64", (), (3, 12), True),
        Computer("linux", "x86_64", (2, 28), (3, 11), True),
        floors.this_computer(),
    ],
)
def test_a_computer_at_the_floor_is_not_blamed(computer):
    assert why_no_qt(computer) == ""


def test_when_pip_fails_on_an_old_mac_the_network_is_not_blamed(tmp_path, monkeypatch):
    monkeypatch.setattr(floors, "this_computer", lambda: Computer("darwin", "arm64", (11, 7), (3, 12), True))
    monkeypatch.setattr(Environment, "_has_working_pip", lambda _: True)
    monkeypatch.setattr(Environment, "_pip", lambda *_: False)
    with pytest.raises(CannotStart, match=r"^PySide6 needs macOS 12"):
        Environment(PACKAGING.parent, tmp_path).install([], [])
