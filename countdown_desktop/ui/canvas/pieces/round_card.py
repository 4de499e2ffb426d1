"""A round of Countdown as a small card, for wherever the order of rounds is shown outside a game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.ui.canvas.pieces.lettering import write
from countdown_desktop.ui.canvas.pieces.paint import inset, raised, stock_of
from countdown_desktop.ui.theme import Theme, theme

# They need no translation, and no key.
ROUND_SIGNS = {"L": "ABC", "N": "123", "C": "?"}


def round_colours(kind: str, colours: Theme) -> tuple[str, str]:
    """Return the card's colour and its ink."""
    return {
        "L": (colours.card, colours.text),
        "N": (colours.felt, colours.text),
        "C": (colours.gold, colours.ink),
    }[kind]


def paint_round_card(painter: QPainter, rect: QRectF, kind: str, number: int) -> None:
    fill, ink = round_colours(kind, theme())
    face = inset(raised(painter, rect, 5, stock_of(fill, ink), 3), 2)
    write(painter, face.adjusted(0, 0, 0, -face.height() * 0.62), str(number), 12, ink)
    write(painter, face.adjusted(0, face.height() * 0.3, 0, 0), ROUND_SIGNS[kind], 22, ink, bold=True)
