"""The picture on Countdown's box."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.ui.canvas.game_box import GameBox
from countdown_desktop.ui.canvas.pieces.card import CardState, paint_card
from countdown_desktop.ui.canvas.pieces.clock import paint_dial
from countdown_desktop.ui.canvas.pieces.paint import around, glow, turned
from countdown_desktop.ui.canvas.pieces.textures import rays
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

# Each one's face, its place in dial widths from the dial's middle, and its tilt.
_NUMBERS = (("25", -0.83, -0.2, -14), ("7", -0.72, 0.12, 7), ("100", 0.83, -0.2, 13), ("4", 0.72, 0.12, -8))


def _paint_lid(painter: QPainter, top: QRectF, clear: QRectF) -> None:
    colours, pitch = theme(), (clear.width() - 40) / 9
    row = clear.bottom() - pitch * 0.62 - clear.height() * 0.07
    # The dial stands behind the name, in the middle of what room that leaves.
    above = row - pitch * 0.3
    dial = min(clear.width() * 0.5, above - 24)
    sun = QPointF(clear.center().x(), above / 2 + 6)
    painter.fillRect(top, glow(sun, top.width() * 0.75, colours.card, colours.board, colours.ground))
    rays(painter, sun, top.width() * 0.8, "#9cc0ff", 0.2)
    for face, across, down, tilt in _NUMBERS:
        card = around(sun + QPointF(across, down) * min(dial, 250), dial * 0.3, dial * 0.31)
        with turned(painter, card.center(), tilt):
            paint_card(painter, card, face, CardState.PAPER)
    paint_dial(painter, around(sun, dial), 0.62)
    for place, letter in enumerate("COUNTDOWN"):
        card = around(QPointF(20 + (place + 0.5) * pitch, row), pitch - 4, pitch * 1.24)
        paint_card(painter, card, letter, CardState.GOLD)


BOX = GameBox(
    title="Countdown",
    about=lambda: translate("home", "Letters, numbers and a conundrum, for 1 to 12"),
    paint_lid=_paint_lid,
    side_colour=lambda: theme().board,
    menu_label=lambda: translate("menus", "New &Countdown…"),
    shortcut="Ctrl+N",
)
