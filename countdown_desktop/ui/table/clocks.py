"""The clocks that lie on a table: keeping them to time, their switch, and their sound."""

from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QRegion

from countdown_desktop.model.actions import MoreTime
from countdown_desktop.model.clock import Clock
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.clock import LAST_SECONDS, AnswerTime, ClockFace, ClockSwitch, Dial
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import PressTarget
from countdown_desktop.ui.input.keys import SPACE

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table


def lay_dial(page: Page, box: Box, clock: Clock, push: Press, first_seconds: int = 0) -> ClockSwitch:
    """Lay out a dial as large as the box allows, and return its switch.

    The switch takes a third as much again, to the right.
    """
    dial = box.centred(side := min(box.width, box.height), side)
    page.put("dial", Dial, dial).show_mark(1000 * first_seconds / clock.length if clock.length else 0)
    place = Box(dial.right + side * 0.005, dial.y + side * 0.22, side * 0.33, side * 0.56)
    switch = page.put("switch", ClockSwitch, place)
    switch.on_press(push)
    switch.show_on(clock.running)
    return switch


class Clocks:
    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self._second: int | None = None

    def dial(self, box: Box, start: Press = None, first_seconds: int = 0) -> None:
        """Put down the dial and its switch. Any first seconds are coloured on its face."""
        table = self._table
        switch = lay_dial(table, box, table.game.clock, self.push(start), first_seconds)
        table.glide("dial")
        table.glide("switch")
        if start:
            table.bind(SPACE, switch)

    def push(self, start: Press = None) -> Press:
        """Return what pressing a switch or a sand timer does. Before the clock starts, that is `start`."""
        table, timer = self._table, self._table.game.timer
        return (
            None
            if table.viewer is Viewer.AUDIENCE
            else table.push_switch
            if timer.running or timer.paused
            else start
        )

    def answer_time(self, bar: Box, button: Box | None = None) -> None:
        """Lay out the answer-time bar, and "More time" if there is a place for that button."""
        table = self._table
        table.put("answer time", AnswerTime, bar)
        if button:
            table.button("more time", button, translate("table", "More time"), table.offer(MoreTime()), "Up")

    def compose(self) -> None:
        """Give Space to the switch, and set the clock faces. Call it after the game has laid its clocks."""
        if push := self.push():
            self._table.reserve(SPACE, PressTarget("switch"), push)
        self._set_faces()

    def show_time(self) -> None:
        table, timer = self._table, self._table.host.timer
        self._set_faces()
        if table.viewer is Viewer.AUDIENCE:
            return
        if table.host.ticking and not table.game.answer_clock:
            now = timer.advanced_to(timer.elapsed + table.host.ms_since_last_reading)
            table.navigator.sounds.keep_time(now, table.tune)
        else:
            table.navigator.sounds.stop_clock()
        second = timer.seconds_left if table.host.ticking else None
        if second != self._second:
            self._second = second
            if second and second <= LAST_SECONDS:
                table.announce(str(second))

    def paint_stopped(self) -> None:
        """Paint the clocks as stopped, ahead of the rest: a buzz has to feel like pushing the real switch."""
        self._set_faces()
        region = QRegion()
        for item in self._table.items.values():
            if isinstance(item, ClockSwitch):
                item.show_on(False)
            if isinstance(item, ClockSwitch | ClockFace):
                region += item.bounds
        self._table.repaint(region)

    def _set_faces(self) -> None:
        game, timer = self._table.game, self._table.host.timer
        for item in self._table.items.values():
            if isinstance(item, ClockFace):
                stopped = game.answer_clock is not None and not isinstance(item, AnswerTime)
                item.show_clock(game.clock if stopped else timer)
