"""A seat's plaque: its name, its score, and its buzzer."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import (
    LEFT,
    RIGHT,
    focus_ring,
    inset,
    painting,
    slab,
    text_width,
    unit,
    write,
)
from countdown_desktop.ui.widgets.token import paint_token

SHORT_NAME = 12  # Characters. A longer name is given more room wherever seats are crowded.


class Plaque(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat = Seat("", "")
        self.note = ""
        self.total = self._counted_from = 0
        self._in_turn = False
        self._count = Motion(self, 700)
        self._flash = Motion(self, 600)

    def show_seat(self, seat: Seat, total: int, note: str, in_turn: bool) -> None:
        if total != self.total and self.seat == seat:
            self._counted_from = self.total
            self._count.play()
        self.seat, self.total, self.note, self._in_turn = seat, total, note, in_turn
        self.setAccessibleName(translate("table", "{name}: %n point(s)", "", total).format(name=seat.name))
        self.setAccessibleDescription(note)
        self.repaint_for(seat, total, note, in_turn)

    def flash(self) -> None:
        self._flash.play()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A buzzer acts as it goes down, not as it comes up.
        self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale = theme(), unit(self)
        with painting(self) as (painter, rect):
            edge = colours.gold if self._in_turn else colours.card_edge if colours.outlines else None
            fill = self.lit(colours.panel).lighter(round(220 - 120 * self._flash.progress))
            slab(painter, rect, 12 * scale, fill, edge, (3 if self._in_turn else 1) * scale)

            height = rect.height()
            narrow = rect.width() < 250 * scale
            room = inset(rect, (8 if narrow else 14) * scale, height * 0.05)
            token = (26 if narrow else 40) * scale
            # A long name takes the token's room, and the token goes down beside the note.
            long = narrow and len(self.seat.name) > SHORT_NAME

            size = min(height * 0.6, (30 if narrow else 44) * scale)
            width = min(room.width() * 0.35, text_width(str(self.total), size, True) + 6 * scale)
            counted = round(self._counted_from + (self.total - self._counted_from) * self._count.progress)
            score = room.adjusted(room.width() - width, 0, 0, 0)
            write(painter, score, str(counted), size, colours.gold, bold=True, align=RIGHT)

            words = room.adjusted(0, 0, -width, 0)
            name = words.adjusted(0, 0, 0, -words.height() * (0.34 if long else 0.4))
            note = words.adjusted(0, name.height(), 0, 0)
            beside, token = (note, note.height()) if long else (room, token)
            paint_token(
                painter, QRectF(beside.left(), beside.top(), token, beside.height()), self.seat.colour
            )
            note.setLeft(room.left() + token + (6 if narrow else 12) * scale)
            name.setLeft(room.left() if long else note.left())
            write(painter, name, self.seat.name, 23 * scale, colours.text, bold=True, align=LEFT, wrap=True)
            write(painter, note, self.note, 16 * scale, colours.soft_text, align=LEFT)
            focus_ring(painter, self, rect, 12 * scale)
