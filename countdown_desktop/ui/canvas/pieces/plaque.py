"""A seat's plaque, which is also its buzzer, and the small control beside it for all else."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.canvas.pieces.button import Pressable, key_cap
from countdown_desktop.ui.canvas.pieces.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    fits,
    legible_size,
    shortened,
    text_width,
    write,
)
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import disc, downwards, faded, inset, shadow, slab, stroke
from countdown_desktop.ui.canvas.pieces.robot import paint_robot
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

# In units. On a screen of 1024 by 600, under a title bar and the menus, this is 14 pixels.
SMALLEST_NAME = 19
CONTROL_WIDTH = 28
_ROOMY, _LOW = 270, 50
# Plaques in two rows have their notes up to so many times smaller.
_LOW_NOTE_SHRINK = 1.4


class PlaqueFace(NamedTuple):
    note: str = ""  # What a press means, or else what the seat is doing.
    key: str = ""  # Shown while a press means something.
    in_turn: bool = False
    out: bool = False
    beside_control: bool = False
    shares_its_start: bool = False  # Another name begins as this one does, so its end must show.


class _Parts(NamedTuple):
    token: QRectF
    name: QRectF
    note: QRectF
    score: QRectF


class Plaque(Pressable):
    REACH = 16.0
    RADIUS = 15.0
    ACTS_GOING_DOWN = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.face = Seat("", ""), PlaqueFace()
        self.total = self._counted_from = 0
        self._count = Motion(self, 700)
        self._flash = Motion(self, 600)

    @property
    def purpose(self) -> Hashable:
        return self.face.note if self.live else None

    def show_seat(self, seat: Seat, total: int, face: PlaqueFace) -> None:
        if total != self.total and self.seat == seat:
            self._counted_from = self.total
            self._count.play()
        self.seat, self.total, self.face = seat, total, face
        if self.repaint_for(seat, total, face, translate("table", "%n point(s)", "", total)):
            name = translate("table", "{name}: %n point(s)", "", total)
            self.setAccessibleName(name.format(name=seat.name))
            self.setAccessibleDescription(", ".join(filter(None, (face.note, face.key))))

    def flash(self) -> None:
        self._flash.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face, colours = self.face, theme()
        self.layer(painter, rect, _paint_plate, face.in_turn, face.out, self.hovered)
        if self._flash.running:
            slab(painter, rect, _radius(rect), faded(colours.gold, 0.75 * (1 - self._flash.progress)))
        self.draw_cached(painter, rect)
        counted = round(self._counted_from + (self.total - self._counted_from) * self._count.progress)
        parts, ink = self._parts(rect), colours.soft_text if face.out else colours.gold
        size = _score_size(parts.score.height())
        write(painter, parts.score, str(counted), size, ink, bold=True, align=RIGHT, smallest=SMALLEST_NAME)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        face, colours, (token, words, note, _) = self.face, theme(), self._parts(rect)
        painter.setOpacity(0.45 if face.out else 1)
        if self.seat.computer:
            paint_robot(painter, inset(token, -4), self.seat.level, self.seat.colour)
        else:
            paint_token(painter, token, self.seat.colour)
        painter.setOpacity(1)
        low = rect.height() <= _LOW
        smallest = SMALLEST_NAME if low else max(SMALLEST_NAME, legible_size())
        name = shortened(self.seat.name, words.width() - 1, smallest, keep_end=face.shares_its_start)
        ink = colours.soft_text if face.out else colours.text
        size = 21 if low else 25
        write(painter, words, name, size, ink, bold=True, align=LEFT, smallest=smallest)
        if face.key:
            cap = key_cap(painter, note, face.key, colours.gold, LEFT)
            note.setLeft(cap.right() + 5)
        ink = colours.text if face.key else colours.soft_text
        # A note that would have to be tiny is left out. The top line says the same.
        room = QRectF(0, 0, note.width() * (_LOW_NOTE_SHRINK * theme().text_scale if low else 1), 28)
        if fits(face.note, room):
            write(painter, note, face.note, LEGIBLE, ink, align=LEFT)

    def _parts(self, rect: QRectF) -> _Parts:
        roomy = rect.width() >= _ROOMY
        margin, side = (13, min(44, rect.height() - 16)) if roomy else (7, 26)
        end = (CONTROL_WIDTH if self.face.beside_control else 4) + (9 if roomy else 4)
        room = inset(rect, 0, rect.height() * 0.05).adjusted(margin, 0, -end, 0)
        # On a narrow plaque the note goes under the token. So does the score, if it can or must.
        long_name = text_width(self.seat.name, SMALLEST_NAME / theme().text_scale, True) > room.width() - 80
        stacked = not roomy and (rect.height() > _LOW or long_name)
        two_lines = stacked or bool(self.face.note)
        top = room.adjusted(0, 0, 0, -room.height() * (0.5 if stacked else 0.43))
        foot = room.adjusted(0, top.height(), 0, 0)
        token, score = QRectF(top if two_lines and not roomy else room), QRectF(foot if stacked else room)
        token.setWidth(side)
        width = text_width(str(self.total), _score_size(score.height()), True) + 3
        score.setLeft(room.right() - min(rect.width() / 4, width))
        name = QRectF(top if two_lines else room)
        name.setLeft(token.right() + (12 if roomy else 5))
        name.setRight(room.right() if stacked else score.left() - 3)
        foot.setLeft(name.left() if roomy else room.left() + 2)
        foot.setRight(score.left() - 3)
        if roomy and not fits(self.face.note, foot.adjusted(self._key_width, 0, 0, 0)):
            # The score goes up beside the name, and leaves the note the whole line.
            score.setBottom(top.bottom())
            foot.setRight(room.right())
        return _Parts(token, name, foot, score)

    @property
    def _key_width(self) -> float:
        """The room that the key's cap takes from the note, with the gap after it."""
        return max(36, text_width(self.face.key, LEGIBLE, True) + 17) if self.face.key else 0


def _score_size(height: float) -> float:
    return min(42, max(27, height * 0.7))


def _radius(rect: QRectF) -> float:
    return min(15, rect.height() / 4)


def _paint_plate(painter: QPainter, rect: QRectF, in_turn: bool, out: bool, hovered: bool) -> None:
    colours, radius = theme(), _radius(rect)
    if out:
        slab(painter, rect, radius, faded("black", 0.45), faded(colours.on_wood, 0.4), 1.3)
        return
    stock = colours.plaque_stock
    shadow(painter, rect, radius, 7, 5, 0.65)
    slab(painter, rect, radius, downwards(rect, colours.card_back if hovered else stock.top, stock.foot))
    if in_turn:
        slab(painter, inset(rect, -2), radius + 2, None, colours.gold, 4)
    else:
        slab(painter, rect, radius, None, faded("white", 1 if colours.outlines else 0.22), 1.2)


class SeatControl(Pressable):
    """Three dots at the end of a plaque."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_control, self.hovered)


def _paint_control(painter: QPainter, rect: QRectF, hovered: bool) -> None:
    line = inset(rect, 0, rect.height() * 0.2)
    stroke(painter, line.topLeft(), line.bottomLeft(), faded("white", 0.2))
    for dot in (-1, 0, 1):
        middle = rect.center() + QPointF(-1, 7 * dot)
        disc(painter, middle, 2.1, theme().gold if hovered else theme().soft_text)
