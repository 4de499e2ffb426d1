"""Colour on paper. It is the usual theme's whatever the screen shows, and each use also reads in grey."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from countdown_desktop.ui.canvas.pieces.paint import disc, inset, slab
from countdown_desktop.ui.canvas.pieces.token import paint_shape
from countdown_desktop.ui.parts.printouts.page import BLACK, CENTRE, WIDTH, PrintedPage
from countdown_desktop.ui.theme import SEAT_COLOURS, Theme

COLOURS = Theme()
BLUE, GOLD, CREAM, WHITE = map(QColor, (COLOURS.pen, COLOURS.gold, COLOURS.paper, "white"))

_BANNER = 84
BELOW_BANNER = _BANNER + 12


def fill(page: PrintedPage, place: QRectF, colour: QColor, radius: float) -> None:
    with page.inside(QRectF(), 1):
        slab(page.painter, place, radius, colour)


def token(page: PrintedPage, place: QRectF, colour: str) -> None:
    """Draw a seat's counter, flat and outlined."""
    with page.inside(QRectF(), 1):
        disc(page.painter, place.center(), place.width() / 2, SEAT_COLOURS[colour][0], BLACK, 0.6)
        paint_shape(page.painter, inset(place, place.width() / 4), colour)


def banner(page: PrintedPage, above: str, headline: str) -> float:
    """Draw the blue head of a page, and return where the page goes on."""
    whole = QRectF(0, 0, WIDTH, _BANNER)
    fill(page, whole, BLUE, 12)
    page.box(inset(whole, 5), 1.2, GOLD, radius=8)
    page.text(QRectF(16, 11, WIDTH - 32, 18), above, 12, CENTRE, bold=True, ink=GOLD)
    page.text(QRectF(16, 29 if above else 19, WIDTH - 32, 45), headline, 31, CENTRE, bold=True, ink=WHITE)
    return BELOW_BANNER
