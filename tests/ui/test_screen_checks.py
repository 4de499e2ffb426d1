"""Each check of the screens finds the fault that it is for, and the command pictures them."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton

from countdown_desktop.model.seats import LONGEST_NAME, Seat
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.plaque import Plaque, PlaqueFace
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.theme import theme
from tests.support.plain_pages import sit_plainly
from tests.support.screens import checks
from tests.support.screens.tour import LONG_NAMES

CLEAR = Box(0, 300, 50, 40)  # Of everything on the home page.

SPOILED = {
    "cut short": (checks.cut_text, lambda page: page.text("x", CLEAR, "many words " * 30)),
    "clipped": (checks.cut_text, lambda page: page.text("x", CLEAR._replace(height=1), "Ann")),
    "clipped: 'WWW": (checks.cut_text, lambda page: page.entry("x", CLEAR, "x", text="W" * 30)),
    "outside": (checks.out_of_place, lambda page: page.text("x", CLEAR._replace(x=-20), "Ann")),
    "overlap: history": (checks.out_of_place, lambda page: page.text("x", page.boxes["history"], "Ann")),
    "overlap: history and x": (
        checks.out_of_place,
        lambda page: page.panel("x", page.boxes["history"].inset(-2), "red"),
    ),
    "no accessible name": (checks.nameless, lambda page: page.items["history"].setAccessibleName("")),
    "too small: 'Ann'": (
        checks.small_names,
        lambda page: (
            page.resize(640, 360),
            page.put("x", Plaque, Box(0, 0, 200, 44)).show_seat(Seat("", "Ann"), 0, PlaqueFace()),
        ),
    ),
    "a control in the second window": (
        checks.controls_in_the_room,
        lambda page: setattr(page, "viewer", Viewer.AUDIENCE),
    ),
    "Tab": (checks.out_of_reach, lambda page: page.items["history"].setFocusPolicy(Qt.FocusPolicy.NoFocus)),
    "contrast": (checks.faint_text, lambda page: page.text("x", CLEAR, "Ann", colour=theme().card)),
}


@pytest.mark.parametrize("fault", SPOILED)
def test_a_spoiled_page_is_found_out(players, fault):
    check, spoil = SPOILED[fault]
    assert not list(check(players.window))
    spoil(players.page)
    assert fault in " ".join(check(players.window))


@pytest.mark.parametrize(
    ("check", "width", "text", "size", "larger_text"),
    [
        (checks.small_text, 200, "Ann", 17, False),
        (checks.small_text, 88, "Dolphins", 18, True),  # Legible, but with no room to grow.
        (checks.broken_words, 50, "GREYHOUNDS", 18, False),
        (checks.broken_words, 200, "not in the…", 18, False),
    ],
)
def test_text_that_cannot_be_read_from_two_metres_is_found_out(
    players, check, width, text, size, larger_text
):
    players.settings.set(larger_text=larger_text)
    table = sit_plainly(players)
    assert not list(check(players.window))
    table.text("x", Box(960, 300, width, 40), text, size)
    assert list(check(players.window))


def test_focus_that_does_not_show_is_found_out(players, monkeypatch):
    assert not list(checks.unseen_focus(players.window))
    monkeypatch.setattr("countdown_desktop.ui.canvas.pieces.piece.Piece.draw_focus", lambda *_: None)
    assert list(checks.unseen_focus(players.window))


def test_movement_is_found_out(players):
    players.sit().press("V")
    assert not list(checks.movement(players.window))
    players.settings.set(reduced_motion=False)
    players.page.items["plaque", 0].flash()
    assert list(checks.movement(players.window))


def test_a_spoiled_dialog_is_found_out(players):
    dialog = QDialog(players.window)
    dialog.resize(400, 601)
    QPushButton("Far too long a label", dialog).setGeometry(0, 0, 40, 30)
    combo = QComboBox(dialog)
    combo.addItem("Far too long a choice")
    combo.setGeometry(0, 50, 60, 30)
    label, palette = QLabel("Faint", dialog), QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor("#999999"))
    label.setPalette(palette)
    label.move(0, 100)
    dialog.show()
    assert [fault.split(":")[0] for fault in checks.dialog_misfits(dialog)] == [
        "too large",
        "clipped",
        "clipped",
    ]
    assert ["QComboBox" in fault for fault in checks.nameless(dialog)] == [True]
    assert ["Faint" in fault for fault in checks.faint_text(dialog)] == [True]


def test_settings_grow_with_their_text(players):
    def enlarge(dialog):
        dialog.language.setCurrentIndex(dialog.language.findData("de"))
        dialog.language.activated.emit(0)
        dialog.switches["high_contrast"].click()
        dialog.switches["larger_text"].click()
        for _ in range(3):
            players.settle()
        found = list(checks.dialog_misfits(dialog)), dialog.language.font().pixelSize()
        dialog.accept()
        return found

    usual = players.window.font().pixelSize()
    faults, size = players.in_dialog(players.window.edit_settings, enlarge)
    players.settings.set(language="en", high_contrast=False, larger_text=False)
    assert not faults and size > usual


def test_contrast_agrees_with_the_known_ratios():
    assert checks.contrast(QColor("black"), QColor("white")) == pytest.approx(21)
    assert checks.contrast(QColor("white"), QColor("#767676")) == pytest.approx(4.54, abs=0.01)


def test_the_crowded_cast_has_the_longest_names():
    assert {len(name) for name in LONG_NAMES} == {LONGEST_NAME}


@pytest.mark.slow
def test_the_command_pictures_a_tour_at_a_size_and_scale(tmp_path, home):
    words = [tmp_path / "out", "--tour", "practice", "--size", "1024x600", "--scale", "1.5"]
    command = [sys.executable, "-m", "tests.support.screens.command", *words]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    pictures = [QImage(line) for line in done.stdout.splitlines()]
    assert {picture.size().toTuple() for picture in pictures} == {(1536, 900)}
    assert not home.exists()
