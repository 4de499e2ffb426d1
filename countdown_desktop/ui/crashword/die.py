"""A letter die or a joker."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.die_faces import paint_special
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import around, faded, glow, inset, shadow, slab, square, turned
from countdown_desktop.ui.canvas.pieces.token import paint_shape
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.theme import SEAT_COLOURS, theme

# The timer is already running, so the letters must soon be there to read.
TUMBLE = 300
_QUARTER_TURNS = 2
_THICKNESS = 0.1


class Look(NamedTuple):
    face: str = ""  # A letter or a special; on a joker, what it stands for.
    colour: str = ""  # A joker's.
    tilt: float = 0
    picked_out: bool = False


class Die(Pressable):
    REACH = 20.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = Look()
        self._tumble = Motion(self, TUMBLE, "OutQuad")
        self.leave_out_of_tab_order()  # Its letter can be typed.

    def show_die(self, look: Look, name: str) -> None:
        self.look = look
        self.setAccessibleName(name)
        self.repaint_for(look)

    def tumble(self, delay: int = 0) -> None:
        self._tumble.play(delay)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._tumble.running:
            self.apply_press_offset(painter)
            self.layer(painter, rect, paint_die, self.look)
            return
        # It rolls over its edge, spinning as it goes. Its other sides are blank, so it shows no false skull.
        to_go = 1 - self._tumble.progress
        draw_roughly(painter, inset(rect, -self.REACH))
        turns, share = divmod(to_go * _QUARTER_TURNS, 1)
        coming, going = math.cos(share * math.pi / 2), math.sin(share * math.pi / 2)
        spin, side = (
            (math.copysign(25, self.look.tilt) + 8 * self.look.tilt) * to_go,
            square(rect).width() * (1 - _THICKNESS),
        )
        with turned(painter, rect.center(), spin, 1 - 0.4 * going * coming):
            for width, middle, lands in ((going, coming / 2, False), (coming, -going / 2, not turns)):
                painter.save()
                painter.translate(rect.center().x() + middle * side * 0.86, 0)
                painter.scale(max(0.02, width), 1)
                painter.translate(-rect.center().x(), 0)
                if lands:
                    self.layer(painter, rect, paint_die, self.look)
                else:
                    _paint_blank(painter, rect, self.look.colour, width)
                painter.restore()


def draw_roughly(painter: QPainter, within: QRectF) -> None:
    """Switch smoothing off for what turns too fast to be seen well. Qt is much quicker without it."""
    hint = QPainter.RenderHint
    painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform, False)
    painter.setClipRect(within)


def paint_die(painter: QPainter, rect: QRectF, look: Look) -> None:
    fill, ink = SEAT_COLOURS[look.colour] if look.colour else (materials().ivory, theme().ink)
    if look.picked_out and not look.colour:
        fill = theme().gold
    top = _paint_body(painter, rect, QColor(fill), look.tilt, ringed=look.picked_out and bool(look.colour))
    side = top.width()
    with turned(painter, top.center(), look.tilt):
        if look.face in SPECIALS:
            paint_special(painter, inset(top, side * 0.19), look.face, ink)
        elif look.face:
            write(painter, inset(top, side * 0.08), look.face, side * 0.62, ink, bold=True)
            if look.colour:
                paint_shape(
                    painter, around(top.topLeft() + QPointF(side, side) * 0.17, side * 0.15), look.colour
                )
        elif look.colour:
            paint_shape(painter, inset(top, side * 0.26), look.colour)


def _paint_blank(painter: QPainter, rect: QRectF, colour: str, facing: float) -> None:
    """Paint a side that rolls past, darker as it turns away. It is flat, which is quick to draw."""
    fill = QColor(SEAT_COLOURS[colour][0] if colour else materials().ivory).darker(round(140 - 36 * facing))
    side = square(rect).width() * (1 - _THICKNESS)
    slab(painter, around(rect.center(), side), side * 0.2, fill)


def _paint_body(
    painter: QPainter, rect: QRectF, fill: QColor, tilt: float, *, ringed: bool = False
) -> QRectF:
    """Paint a blank die with its side towards the players, and return its top before the tilt."""
    colours, side = theme(), square(rect).width() * (1 - _THICKNESS)
    thickness, radius = side * _THICKNESS, side * 0.2
    top = around(rect.center() - QPointF(0, thickness / 2), side)
    foot = top.translated(0, thickness)
    with turned(painter, foot.center(), tilt):
        shadow(painter, foot, radius, min(8, side * 0.09), min(5, side * 0.06), 0.6)
    if ringed:
        for ring in (foot, top):
            with turned(painter, ring.center(), tilt):
                slab(painter, inset(ring, -side * 0.06), radius * 1.3, colours.text)
    edge = colours.ink if colours.outlines else None
    with turned(painter, foot.center(), tilt):
        slab(painter, foot, radius, fill.darker(152), colours.text if colours.outlines else None, 2)
    with turned(painter, top.center(), tilt):
        if colours.outlines:
            slab(painter, top, radius, fill, colours.text if fill.lightness() < 90 else edge, 2)
        else:
            slab(painter, top, radius, fill.darker(112), faded("white", 0.3), 1)
            shine = glow(
                top.topLeft() + QPointF(side / 3, side / 4), side, fill.lighter(106), fill, fill.darker(107)
            )
            slab(painter, inset(top, side * 0.04).translated(0, -side * 0.01), radius * 1.25, shine)
    return top
