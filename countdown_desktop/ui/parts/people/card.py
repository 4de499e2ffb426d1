"""A person's card, which lies face up while they are playing."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import Pressable, key_cap
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import around, disc, faded, raised, slab, turned, use
from countdown_desktop.ui.canvas.pieces.token import colour_name, paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

PENCIL = 44  # The side of the control in its corner.
_TALL = 180


class CardFace(NamedTuple):
    name: str = ""
    colour: str = "yellow"
    note: str = ""
    chosen: bool = False
    place: int = 0  # At the table, from 1. It is only spoken: beside the key, a second number would confuse.
    key: str = ""
    lit: bool = False  # Its key has just been tried.


class PersonCard(Pressable):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face = CardFace()
        self._hop = Motion(self, 380, "OutBack")
        self.setCheckable(True)

    @property
    def purpose(self) -> Hashable:
        return (self.face.name, self.face.chosen) if self.live else None

    def show_face(self, face: CardFace) -> None:
        if face.name == self.face.name and (face.chosen > self.face.chosen or face.lit > self.face.lit):
            self._hop.play()
        self.face = face
        self.repaint_for(face)
        self.setChecked(face.chosen)
        self.setAccessibleName(face.name)
        place = translate("people", "player {number}").format(number=face.place) if face.place else ""
        key = face.key and translate("people", "key {key}").format(key=face.key)
        self.setAccessibleDescription(
            ", ".join(filter(None, (place, colour_name(face.colour), face.note, key)))
        )

    def nextCheckState(self) -> None:
        """Do nothing, since the page says whether it is chosen."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face = self.face
        if face.chosen:
            self.apply_press_offset(painter)
        self.layer(painter, rect, _paint_card, face, self.hovered and not face.chosen)
        token = _parts(rect, face).token
        with turned(painter, token.center(), size=0.55 + 0.45 * self._hop.progress):
            self.layer(painter, token, paint_token, face.colour)


class Pencil(Pressable):
    """Lies on a card's corner, and opens what the card stands for."""

    RADIUS = 99.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._on_paper = False

    def show_on(self, face: CardFace) -> None:
        self._on_paper = face.chosen
        self.setAccessibleName(translate("people", "Change {name}").format(name=face.name))
        self.setToolTip(translate("people", "Change the name, token, key or help"))
        self.repaint_for(face.chosen)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_pencil, self._on_paper, self.hovered)


class _Parts(NamedTuple):
    token: QRectF
    name: QRectF
    note: QRectF
    key: QRectF


def _parts(rect: QRectF, face: CardFace) -> _Parts:
    width, height = rect.width(), rect.height() - 5

    def band(top: float, foot: float) -> QRectF:
        return QRectF(8, height * top, width - 16, height * (foot - top))

    if height >= _TALL:
        token = around(QPointF(width / 2, height * 0.315), min(height * 0.4, width * 0.58))
        return _Parts(token, band(0.54, 0.72), band(0.72, 0.84), band(0.85, 0.965))
    token = around(QPointF(width / 2, height * 0.22), min(height * 0.35, width - 2 * PENCIL))
    name = band(0.4, 0.79 if face.note or face.key else 0.95)
    return _Parts(token, name, band(0.79, 0.97), QRectF())


def _paint_card(painter: QPainter, rect: QRectF, face: CardFace, hovered: bool) -> None:
    colours, parts, tall = theme(), _parts(rect, face), rect.height() > _TALL
    if face.chosen:
        raised(painter, rect, 10, colours.gold_stock if face.lit else colours.paper_stock)
        ink, soft_ink = colours.ink, colours.ink if face.lit else colours.soft_ink
    else:
        edge = faded(colours.card_edge, 1 if hovered or colours.outlines else 0.5)
        slab(painter, rect, 10, colours.card_back if hovered else faded(colours.ground, 0.9), edge, 1.3)
        ink, soft_ink = colours.text, colours.soft_text
    write(painter, parts.name, face.name, 28 if tall else 21, ink, bold=True, wrap=True)
    # A digit alone could be the seat's number. A name such as "Right click" needs no telling.
    key = translate("people", "key {key}").format(key=face.key) if len(face.key) == 1 else face.key
    # A small card has one line, for the key and the first word of its note.
    note = face.note if tall or not key else " · ".join(filter(None, (face.note.partition(" · ")[0], key)))
    write(painter, parts.note, note, 16 if tall else 14, soft_ink, wrap=True)
    if face.place:
        badge = QRectF(9, 8, 31, 31) if tall else QRectF(9, 7, 27, 27)
        disc(painter, badge.center(), badge.width() / 2, colours.pen)
        use(painter, None, colours.text, 3)
        painter.drawPolyline([badge.center() + QPointF(*at) for at in ((-6, 0.5), (-2, 5), (6, -5))])
    if key and tall:
        key_cap(painter, parts.key, key, ink, 0.5)


def _paint_pencil(painter: QPainter, rect: QRectF, on_paper: bool, hovered: bool) -> None:
    colours, middle = theme(), rect.center()
    ink = colours.pen if on_paper else colours.soft_text
    disc(painter, middle, 15, faded(ink, 0.25 if hovered else 0.09), faded(ink, 1 if hovered else 0.45))
    with turned(painter, middle, 45):
        slab(painter, around(middle + QPointF(0, -8), 5.6, 3.4), 1.2, ink)
        slab(painter, around(middle + QPointF(0, -0.4), 5.6, 9.6), 0, ink)
        use(painter, ink)
        painter.drawPolygon([middle + QPointF(*corner) for corner in ((-2.8, 5.4), (2.8, 5.4), (0, 10.4))])
