"""A slice is made shorter than any piece here, so that each takes a turn of its own."""

from itertools import count

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas import rehearsal, turn
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.surface import Surface
from tests.support.plain_pages import show_page


@pytest.fixture
def stage(players, monkeypatch):
    """A page of five tiles in `colour`. It notes the tiles that are painted, and the frames."""
    ticks, seen, paint_event = count(), [], Surface.paintEvent

    class Tile(Picture):
        def paint(self, painter, rect):
            seen.append("tile")
            painter.fillRect(rect, QColor(self.surface.colour))

    def compose(page):
        page.colour = getattr(page, "colour", "red")
        for place in range(5):
            page.put(place, Tile, Box(100 * place, 100, 90, 90)).repaint_for(page.colour)
        page.button("go", Box(100, 400, 200, 60), "Go", lambda: seen.append("key"), "G")

    def note_frame(page, event):
        seen.append("frame")
        paint_event(page, event)

    def turn_to(colour):
        page.colour = colour
        page.refresh()

    monkeypatch.setattr(Surface, "paintEvent", note_frame)
    page = show_page(players, compose)
    monkeypatch.setattr(turn, "perf_counter", lambda: next(ticks) * turn.SLICE * 0.6)
    page.seen, page.turn_to = seen, turn_to
    seen.clear()
    return page


def turns_until_painted(players, between=lambda: None):
    turns = 0
    while players.window.painting:
        between()
        QCoreApplication.processEvents()
        turns += 1
    return turns


def test_new_pictures_are_painted_over_several_turns_and_shown_in_one_frame(players, stage):
    stage.turn_to("blue")
    assert turns_until_painted(players) >= 5
    assert stage.seen == ["tile"] * 5 + ["frame"]


def test_a_key_is_read_before_the_page_is_ready(players, stage, qtbot):
    stage.turn_to("blue")
    while not stage.seen:
        QCoreApplication.processEvents()
    qtbot.keyClick(stage, "g")
    turns_until_painted(players)
    assert 0 < stage.seen.index("key") < 5 and stage.seen.count("tile") == 5


def test_a_picture_taken_meanwhile_is_whole(stage):
    stage.turn_to("blue")
    picture = stage.grab().toImage()
    assert {picture.pixelColor(stage.items[at].geometry().center()).name() for at in range(5)} == {"#0000ff"}


def test_a_page_that_keeps_changing_is_still_shown(players, stage):
    colours = (f"#0000{shade:02x}" for shade in count())
    for _ in range(2 * rehearsal.MOST_TURNS):
        stage.turn_to(next(colours))
        QCoreApplication.processEvents()
    assert "frame" in stage.seen


def test_the_next_page_is_shown_though_this_one_never_was(players, stage):
    stage.turn_to("blue")
    QCoreApplication.processEvents()
    players.window.go_home()
    stage.deleteLater()
    players.settle()
    assert stage.seen[-1] == "frame" and not any(item.stale for item in players.page.items.values())


def test_a_minimised_window_does_not_wait_for_ever(players, stage):
    players.window.showMinimized()
    players.settle()
    stage.turn_to("blue")
    for _ in range(2 * rehearsal.MOST_TURNS):
        QCoreApplication.processEvents()
    assert not players.window.painting
