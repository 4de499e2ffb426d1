"""The felt tray, the wooden rack, and the burst that a steal leaves on the felt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.crashword.scoring import CRASH
from countdown_desktop.model.letter_dice import SKULL
from countdown_desktop.ui.canvas.pieces.die_faces import burst, paint_special
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    around,
    downwards,
    faded,
    glow,
    inset,
    shadow,
    slab,
    turned,
    use,
)
from countdown_desktop.ui.canvas.pieces.piece import Overlay, Scenery
from countdown_desktop.ui.canvas.pieces.textures import grain, speckle
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.theme import theme

RIM = 17
_TRAY_THICKNESS = 8


class Tray(Scenery):
    REACH = 28.0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, green = theme(), QColor(theme().felt)
        if colours.outlines:
            slab(painter, rect, 28, green, colours.felt_rim, 4)
            return
        top = rect.adjusted(0, 0, 0, -_TRAY_THICKNESS)
        felt = inset(top, RIM - 2)
        shadow(painter, rect, 30, 15, 10, 0.75)
        slab(painter, rect, 30, QColor(colours.felt_rim).darker(115))
        slab(painter, top, 30, downwards(top, green.lighter(146), green), faded("white", 0.3), 1.4)
        slab(painter, felt.translated(0, 1.5), 18, faded("white", 0.25))
        slab(
            painter,
            felt,
            18,
            glow(felt.center(), felt.width() * 0.62, green.lighter(112), green, colours.felt_rim),
        )
        speckle(painter, felt, 18, 0.075)
        wall = QRectF(felt.left(), felt.top(), 1, 22)
        slab(painter, felt, 18, downwards(wall, faded("black", 0.42), faded("black", 0)), "#0a3a20", 2.5)


class Pocket(Scenery):
    """The part of the tray where wilds are set aside."""

    REACH = 2.0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        slab(painter, rect, 14, faded("black", 0.24), faded("white", 1 if theme().outlines else 0.1), 1.3)


class Rack(Scenery):
    REACH = 18.0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        wood, top = materials(), rect.adjusted(0, 0, 0, -4)
        shadow(painter, rect, 12, 9, 6, 0.7)
        slab(painter, rect, 12, wood.beech_side)
        grain(painter, top, wood.beech_grain, wood.beech, radius=12, seed=2)
        if theme().outlines:
            return
        slab(painter, top, 12, None, faded("white", 0.35), 1.2)
        groove = inset(top, 7, 5)
        slab(painter, groove.translated(0, 1.3), 8, faded("white", 0.5))
        grain(painter, groove, QColor(wood.groove).darker(116), wood.groove, radius=8, seed=5)
        wall = QRectF(0, groove.top(), 1, 18)
        slab(
            painter,
            groove,
            8,
            downwards(wall, faded(wood.burnt, 0.6), faded(wood.burnt, 0)),
            faded(wood.burnt, 0.3),
        )


class Space(Scenery):
    """The mark in the rack for a letter that a star's call still needs."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        burnt = materials().burnt
        slab(painter, inset(rect, 4), rect.width() * 0.18, faded(burnt, 0.14), faded(burnt, 0.55), 1.5)


class Burst(Overlay):
    REACH = 30.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setText(f"{CRASH}!")
        self._spring = Motion(self, 320, "OutBack")
        self._spring.play()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        with turned(painter, rect.center(), size=max(0.05, self._spring.progress)):
            self.draw_cached(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, middle, (width, height) = theme(), rect.center(), (rect.width(), rect.height())
        fire = (
            colours.gold if colours.outlines else glow(middle, width / 2, "#fff3c4", colours.gold, "#f59e0b")
        )
        for drop, fill, edge in ((7, faded("black", 0.4), None), (0, fire, colours.ink)):
            use(painter, fill, edge, 3)
            painter.drawPolygon(burst(middle + QPointF(0, drop), width / 2, height / 2))
        with turned(painter, middle, -6):
            paint_special(
                painter, around(middle - QPointF(0, height * 0.14), height * 0.22), SKULL, colours.ink
            )
            word = around(middle + QPointF(0, height * 0.1), width * 0.54, height * 0.26)
            write(painter, word, self.text(), height * 0.22, colours.ink, bold=True)
