"""A letter die or a joker, on the board or in a word."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.ui.crashword.faces import paint_special
from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.lettering import write
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import inset, raised, slab, square, stock_of
from countdown_desktop.ui.widgets.token import paint_shape

TUMBLE = 520


class Look(NamedTuple):
    face: str = ""  # A letter or a special; on a joker, the letter that it stands for.
    colour: str = ""  # A joker's.
    tilt: float = 0
    taken: bool = False  # It is in the word, and only its outline is left here.
    picked_out: bool = False


class Die(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.look = Look()
        self._tumble = Motion(self, TUMBLE, "OutQuad")

    def show_die(self, look: Look, name: str) -> None:
        self.look = look
        self.setAccessibleName(name)
        self.repaint_for(look)

    def tumble(self) -> None:
        self._tumble.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        look, colours, to_go = self.look, theme(), 1 - self._tumble.progress
        # A die that lies askew needs room for its corners.
        side = square(rect).width() * (0.87 if look.tilt else 0.98)
        painter.translate(rect.center())
        painter.rotate(look.tilt + math.copysign(400 + 30 * abs(look.tilt), look.tilt) * to_go)
        bounce = 1 - 0.3 * math.sqrt(to_go) - 0.25 * to_go * abs(math.sin(to_go * 3 * math.pi))
        painter.scale(bounce, bounce)
        face, radius = QRectF(-side / 2, -side / 2, side, side), side * 0.16
        if look.taken:
            slab(painter, face, radius, colours.ground if colours.outlines else colours.felt_rim)
            write(painter, face, look.face, side * 0.36, colours.soft_text)
        else:
            fill, ink = SEAT_COLOURS[look.colour] if look.colour else (colours.paper, colours.ink)
            if look.picked_out and not look.colour:
                fill = colours.gold
            face = raised(painter, face, radius, stock_of(self.lit(fill), ink), side * 0.06)
            self._paint_face(painter, face, ink)
            if look.picked_out and look.colour:
                slab(painter, face, radius, None, colours.paper, side * 0.07)

    def _paint_face(self, painter: QPainter, face: QRectF, ink: str) -> None:
        look, side = self.look, face.width()
        if look.face in SPECIALS:
            paint_special(painter, inset(face, side * 0.16), look.face, ink)
        elif look.face:
            write(painter, face, look.face, side * 0.62, ink, bold=True)
            if look.colour:
                corner = QRectF(face.left() + side * 0.08, face.top() + side * 0.08, side * 0.17, side * 0.17)
                paint_shape(painter, corner, look.colour)
        elif look.colour:
            paint_shape(painter, inset(face, side * 0.23), look.colour)
