"""A letter or number card, and the empty space where one will lie."""

from enum import Enum, auto

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Pressable
from countdown_desktop.ui.widgets.motion import Motion
from countdown_desktop.ui.widgets.paint import focus_ring, inset, painting, raised, slab, unit, write


class Lie(Enum):
    SPACE = auto()
    DOWN = auto()
    UP = auto()
    CHOSEN = auto()


class Card(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face = ""
        self.lie: Lie | None = None
        self._dealt = False
        self._turn = Motion(self, 260, QEasingCurve.Type.OutQuad)

    def show_face(self, face: str, lie: Lie, name: str = "") -> None:
        # A card that is not face up does not know its face.
        face = face if lie in (Lie.UP, Lie.CHOSEN) else ""
        if self.lie is not None and face and face != self.face:
            self._dealt = self.lie is Lie.SPACE
            self._turn.play()
        self.face, self.lie = face, lie
        blank = (
            translate("table", "Empty space") if lie is Lie.SPACE else translate("table", "Face-down card")
        )
        self.setAccessibleName(name or face or blank)
        self.repaint_for(face, lie)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with painting(self) as (painter, rect):
            radius = min(rect.width(), rect.height()) * 0.1
            progress = self._turn.progress if self.face else 1.0
            if self.lie is Lie.SPACE or (self._dealt and progress < 1):
                slab(painter, rect, radius, colours.panel)
            if self.lie is Lie.SPACE:
                return
            if progress < 1:
                slide = (1 - progress) * rect.height() * 0.35 if self._dealt else 0
                painter.translate(rect.center().x(), slide)
                painter.scale(max(0.02, abs(2 * progress - 1)), 1)
                painter.translate(-rect.center().x(), 0)
            self._paint_card(painter, rect, radius, face_up=bool(self.face) and progress >= 0.5)

    def _paint_card(self, painter: QPainter, rect: QRectF, radius: float, face_up: bool) -> None:
        colours, chosen = theme(), self.lie is Lie.CHOSEN
        fill = colours.gold if chosen else colours.card if face_up else colours.card_back
        face = raised(painter, rect, radius, self.lit(fill), colours.card_edge, 4 * unit(self))
        if face_up:
            size = min(face.height() * 0.66, face.width() * (0.8 if len(self.face) == 1 else 0.56))
            room = inset(face, face.width() * 0.07, 0)
            write(painter, room, self.face, size, colours.ink if chosen else colours.text, bold=True)
        else:
            _paint_back(painter, face)
        if chosen:
            slab(painter, inset(face, radius / 2), radius / 2, None, colours.ink, 2 * unit(self))
        focus_ring(painter, self, face, radius)


def _paint_back(painter: QPainter, face: QRectF) -> None:
    """A little dial, as on the back of every card."""
    middle, reach = face.center(), min(face.width(), face.height()) * 0.24
    painter.setPen(QPen(QColor(theme().card_edge), reach / 6))
    painter.setBrush(QColor(theme().card))
    painter.drawEllipse(middle, reach, reach)
    painter.drawPolyline([middle + QPointF(0, -reach * 0.68), middle, middle + QPointF(reach * 0.5, 0)])
