"""The picture on Crashword's box."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.ui.canvas.game_box import GameBox
from countdown_desktop.ui.canvas.pieces.die_faces import burst, paint_special
from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.paint import around, faded, glow, inset, raised, stock_of, turned, use
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import SEAT_COLOURS, Stock, theme

# Each die's face or colour, its place in die widths from the middle, and its tilt.
_CRASH = (
    ("C", -2.16, -0.42, -13),
    ("R", -1.09, -0.62, 7),
    ("A", 0, -0.56, -5),
    ("S", 1.09, -0.66, 10),
    ("H", 2.16, -0.44, -7),
)
_WORD = (("W", -1.62, 0.7, 6), ("O", -0.54, 0.62, -8), ("R", 0.54, 0.66, 4), ("D", 1.62, 0.72, 14))
_SPECIALS = (
    (STAR, "yellow", -2.2, -1.5, -20),
    (HAND, "blue", 2.25, -1.52, 17),
    (SKULL, "black", 2.62, 1.2, -12),
)


def _paint_lid(painter: QPainter, top: QRectF, clear: QRectF) -> None:
    felt, middle = QColor(theme().felt), clear.center() + QPointF(0, 6)
    side = min(clear.width() / 6.3, clear.height() / 4)
    painter.fillRect(top, glow(middle, top.width() * 0.7, felt.lighter(140), felt, felt.darker(190)))
    for reach, fill in (
        (1.14, faded("black", 0.16)),
        (1, glow(middle, clear.width() / 2, "#fff3c4", "#ffc53d", "#f59e0b")),
    ):
        use(painter, fill)
        painter.drawPolygon(burst(middle, clear.width() * 0.47 * reach, clear.height() * 0.46 * reach))
    for special, colour, across, down, tilt in _SPECIALS:
        die, stock = (
            around(middle + QPointF(across, down) * side, side * 0.6),
            stock_of(*SEAT_COLOURS[colour]),
        )
        with turned(painter, die.center(), tilt):
            paint_special(painter, inset(_paint_die(painter, die, stock), side * 0.1), special, stock.ink)
    for letter, across, down, tilt in (*_CRASH, *_WORD):
        die, stock = around(middle + QPointF(across, down) * side, side), theme().paper_stock
        with turned(painter, die.center(), tilt):
            write(
                painter, inset(_paint_die(painter, die, stock), 4), letter, side * 0.66, stock.ink, bold=True
            )


def _paint_die(painter: QPainter, die: QRectF, stock: Stock) -> QRectF:
    thickness = die.width() * 0.1
    return raised(painter, die.adjusted(0, 0, 0, thickness), die.width() * 0.2, stock, thickness)


BOX = GameBox(
    title="Crashword",
    about=lambda: translate("home", "Dice, mimes and shouting, for 2 to 6"),
    paint_lid=_paint_lid,
    side_colour=lambda: "#000000" if theme().outlines else theme().felt_rim,
    menu_label=lambda: translate("menus", "New Crash&word…"),
    shortcut="Ctrl+Shift+N",
)
