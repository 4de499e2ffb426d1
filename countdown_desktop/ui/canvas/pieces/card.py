"""A letter or number card, and a pile of them."""

from collections.abc import Hashable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.button import Pressable
from countdown_desktop.ui.canvas.pieces.lettering import LEGIBLE, write
from countdown_desktop.ui.canvas.pieces.motion import FLIGHT, Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    disc,
    downwards,
    faded,
    inset,
    raised,
    slab,
    stroke,
    turned,
)
from countdown_desktop.ui.canvas.pieces.scenery import paint_slot
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme


class CardState(Enum):
    SPACE = auto()  # No card, only the mark of one.
    GHOST = auto()  # The card has gone to the rack, and its letter is left faint.
    DOWN = auto()
    UP = auto()  # Blue.
    PAPER = auto()
    GOLD = auto()


class Card(Pressable):
    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.face, self.state = "", CardState.SPACE
        self._turn = Motion(self, FLIGHT, "InOutSine")

    def show_face(self, face: str, state: CardState, name: str = "") -> None:
        # A card that is not face up does not know its face.
        face = "" if state in (CardState.SPACE, CardState.DOWN) else face
        if self.state is CardState.DOWN and face:
            self.turn_over()
        self.face, self.state = face, state
        if state is CardState.GHOST:
            face = translate("table", "{card}, used").format(card=face)
        blank = (
            translate("table", "Empty space")
            if state is CardState.SPACE
            else translate("table", "Face-down card")
        )
        self.setAccessibleName(name or face or blank)
        self.repaint_for(self.face, state)

    def turn_over(self, delay: int = 0) -> None:
        """Animate the card turning from its back to its face."""
        self._turn.play(delay)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face, state = self.face, self.state
        if self._turn.running and face:
            turn = self._turn.progress
            painter.translate(rect.center().x(), 0)
            painter.scale(max(0.03, abs(2 * turn - 1)), 1)
            painter.translate(-rect.center().x(), 0)
            face, state = (face, state) if turn > 0.5 else ("", CardState.DOWN)
        elif state is not CardState.GHOST:
            self.apply_press_offset(painter)
        self.layer(painter, rect, paint_card, face, state)


def paint_card(painter: QPainter, rect: QRectF, face: str, state: CardState) -> None:
    colours, side = theme(), min(rect.width(), rect.height())
    radius, thickness = side * 0.11, min(7, max(3, side * 0.055))
    if state is CardState.SPACE:
        paint_slot(painter, rect)
        return
    if state is CardState.DOWN:
        top = raised(painter, rect, radius, colours.paper_stock, thickness)
        _paint_dial(painter, _paint_back(painter, top))
        return
    stock = {CardState.PAPER: colours.paper_stock, CardState.GOLD: colours.gold_stock}.get(
        state, colours.blue_stock
    )
    top = rect.adjusted(0, 0, 0, -thickness)
    size = min(top.height() * 0.7, top.width() * (0.8 if len(face) == 1 else 0.6))
    room = inset(top, top.width() * 0.07, top.height() * 0.08)
    if state is CardState.GHOST:
        write(painter, room, face, size * 0.6, colours.faint_text, bold=True)
        return
    raised(painter, rect, radius, stock, thickness)
    if state is CardState.UP and not colours.outlines:
        write(painter, room.translated(0, side * 0.025), face, size, faded(stock.side, 0.6), bold=True)
    write(painter, room, face, size, stock.ink, bold=True)


def _paint_back(painter: QPainter, top: QRectF) -> QRectF:
    """Paint the blue print inside a card's white border, and return where it is."""
    colours, side = theme(), min(top.width(), top.height())
    printed = inset(top, side * 0.065)
    slab(painter, printed, side * 0.06, downwards(printed, colours.card_back, colours.board))
    return printed


def _paint_dial(painter: QPainter, printed: QRectF) -> None:
    middle, reach, gold = printed.center(), min(printed.width(), printed.height()) * 0.27, theme().gold
    disc(painter, middle, reach, None, gold, reach / 7)
    stroke(painter, middle, middle + QPointF(0, -reach * 0.62), gold, reach / 7)
    stroke(painter, middle, middle + QPointF(reach * 0.42, reach * 0.2), gold, reach / 7)


class Pile(Pressable):
    """Face-down cards. The top one is the button, and has its key on it."""

    REACH = 20.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.label = self.detail = self._mark = ""
        self._cards = 0

    @property
    def purpose(self) -> Hashable:
        return self.label if self.live else None

    def show_pile(self, mark: str, label: str, detail: str, cards: int) -> None:
        self._mark, self.label, self.detail, self._cards = mark, label, detail, cards
        self.setAccessibleName(label)
        self.setAccessibleDescription(", ".join(filter(None, (detail, mark))))
        self.setEnabled(self.live)
        self.repaint_for(mark, label, detail, cards)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, _paint_under, min(self._cards, 3))
        self.apply_press_offset(painter)
        self.layer(painter, rect, _paint_top, self._mark, self.label, self.detail, self.live)


def _paint_under(painter: QPainter, rect: QRectF, cards: int) -> None:
    for drop, angle in ((0, -5), (-3, 3.5))[: max(0, cards - 1)]:
        with turned(painter, rect.center(), angle):
            raised(painter, rect.adjusted(2, 8 + drop, -2, drop), rect.width() * 0.09, theme().paper_stock, 4)


def _paint_top(painter: QPainter, rect: QRectF, mark: str, label: str, detail: str, live: bool) -> None:
    colours = theme()
    with turned(painter, rect.center(), -1):
        top = raised(painter, rect.adjusted(2, 0, -2, -7), rect.width() * 0.09, colours.paper_stock, 4)
        printed = inset(_paint_back(painter, top), 1, 0)
        height = printed.height()
        emblem = printed.adjusted(0, height * 0.07, 0, -height * 0.43)
        if mark:
            write(
                painter, emblem, mark, height * 0.43, colours.gold if live else colours.soft_text, bold=True
            )
        else:
            _paint_dial(painter, inset(emblem, -emblem.height() * 0.2))
        name = printed.adjusted(0, height * 0.56, 0, -height * 0.24)
        write(painter, name, label, max(LEGIBLE, height * 0.14), colours.text, bold=True)
        count = printed.adjusted(0, height * 0.75, 0, -height * 0.07)
        write(painter, count, detail, max(LEGIBLE, height * 0.12), colours.soft_text)
