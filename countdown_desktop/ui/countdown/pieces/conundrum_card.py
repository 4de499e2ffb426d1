"""The printed conundrum card, and the red filter that shows the answer under its pattern."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.lettering import LEGIBLE, fits, text_width, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    around,
    clipped,
    disc,
    downwards,
    faded,
    glow,
    inset,
    raised,
    shadow,
    slab,
    stroke,
    turned,
    use,
)
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.textures import rays
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_BACK = "COUNTDOWN"
# The two inks of the pattern that disguises the answer, and how many waves of each there are.
_PATTERN_INKS, _WAVES = ("#e8894a", "#d9739c"), 4


class ConundrumCard(Picture):
    """The conundrum card and its red filter. It is given the answer only once that may be seen."""

    REACH = 26.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.letters = self.answer = self.clue = ""
        self._turn = Motion(self, 220, "Linear")
        self._slide = Motion(self, 700)

    def show_card(self, letters: str, answer: str = "", clue: str = "") -> None:
        """Show the card: face down if it has no letters, and under the filter if it has an answer."""
        if letters and not self.letters and self.accessibleName():
            self._turn.play()
        if answer and not self.answer:
            self._slide.play()
        self.letters, self.answer, self.clue = letters, answer, clue if letters and not answer else ""
        face_down = translate("countdown", "The conundrum card, face down")
        self.setAccessibleName(": ".join(filter(None, (" ".join(letters), self.clue, answer))) or face_down)
        self.repaint_for(letters, answer, self.clue)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        letters = self.letters
        if self._turn.running:
            painter.translate(0, rect.center().y())
            painter.scale(1, max(0.03, abs(2 * self._turn.progress - 1)))
            painter.translate(0, -rect.center().y())
            letters = letters if self._turn.progress > 0.5 else ""
        if letters:
            self.layer(painter, rect, _paint_face, letters, translate("countdown", "CONUNDRUM"), self.clue)
        else:
            self.layer(painter, rect, _paint_back)
        if self.answer:
            painter.setOpacity(self._slide.progress)
            painter.translate((self._slide.progress - 1) * rect.width() * 0.14, 0)
            self.layer(painter, rect, _paint_filter_on_card, self.answer)


class FilterWindow(Picture):
    """The answer's strip alone, small enough to shield with a hand."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.answer = ""

    def show_answer(self, answer: str) -> None:
        self.answer = answer
        self.setAccessibleName(answer or translate("countdown", "The hidden answer"))
        self.repaint_for(answer)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        strip = inset(raised(painter, rect, 8, theme().paper_stock), 16, 14)
        _paint_pattern(painter, strip)
        if self.answer:
            _paint_filter(painter, inset(strip, -7), self.answer)


def _paint_stock(painter: QPainter, rect: QRectF) -> QRectF:
    """Paint the blank card, and return its face, inside the margin."""
    face = raised(painter, rect, rect.height() * 0.08, theme().paper_stock, 4)
    return inset(face, rect.height() * 0.045)


def _paint_back(painter: QPainter, rect: QRectF) -> None:
    colours, printed = theme(), _paint_stock(painter, rect)
    middle, height, radius = printed.center(), printed.height(), printed.height() * 0.05
    slab(painter, printed, radius, glow(middle, printed.width() * 0.55, colours.card_back, colours.ground))
    with clipped(painter, printed, radius):
        rays(painter, middle, printed.width() * 0.6, "#7fa8ff", 0.16)
    slab(painter, inset(printed, height * 0.06), radius, None, colours.gold, 1.6)
    reach = min(height * 0.2, printed.width() * 0.04)
    for x in (printed.left() + 2.4 * reach, printed.right() - 2.4 * reach):
        hub = QPointF(x, middle.y())
        disc(painter, hub, reach, colours.paper, colours.gold, reach / 6)
        use(painter, colours.gold)
        painter.drawPie(around(hub, 2 * reach), 90 * 16, -120 * 16)
        stroke(painter, hub, hub + QPointF(0.7, 0.4) * reach, colours.ink, reach / 7)
    name = inset(printed, 4.2 * reach, height * 0.12)
    write(painter, name, _BACK, height * 0.52, colours.gold, bold=True, spaced=True)


def _strip(rect: QRectF) -> QRectF:
    """Return the strip where the answer is printed."""
    height = rect.height()
    return QRectF(rect.width() * 0.27, height * 0.715, rect.width() * 0.46, height * 0.2)


def _paint_face(painter: QPainter, rect: QRectF, letters: str, title: str, clue: str) -> None:
    colours, printed, strip = theme(), _paint_stock(painter, rect), _strip(rect)
    band = QRectF(printed.topLeft(), QPointF(printed.right(), strip.top() - rect.height() * 0.045))
    slab(painter, band, band.height() * 0.07, colours.card_back)
    room = inset(band, band.height() * 0.07)
    pitch = min(room.width() / len(letters), room.height() * 1.1)
    for place, letter in enumerate(letters):
        middle = room.center() + QPointF((place + 0.5 - len(letters) / 2) * pitch, 0)
        square = around(middle, pitch * 0.93, room.height())
        slab(painter, square, pitch * 0.06, colours.paper)
        write(painter, square, letter, min(room.height(), pitch) * 0.8, colours.ink, bold=True)
    if clue:
        foot = QRectF(band.bottomLeft(), printed.bottomRight())
        write(painter, foot, clue, strip.height() * 0.8, colours.pen, handwritten=True, wrap=True)
        return
    _paint_pattern(painter, strip)
    for text, left in ((_BACK, printed.left()), (title, strip.right() + 12)):
        imprint = QRectF(left, strip.top(), strip.left() - printed.left() - 12, strip.height())
        if fits(text, imprint, bold=True):
            write(painter, imprint, text, max(LEGIBLE, strip.height() * 0.48), colours.pen, bold=True)


def _paint_pattern(painter: QPainter, strip: QRectF) -> None:
    """Paint crossing waves, as on a banknote. Nothing is written under them."""
    slab(painter, strip, 4, theme().paper_shade, theme().paper_line, 0.8)
    room = inset(strip, 4, 3)
    steps = int(room.width() / 3)
    for ink, (colour, length) in enumerate(zip(_PATTERN_INKS, (2.6, 1.7), strict=True)):
        use(painter, None, colour, 0.9)
        for wave in range(_WAVES):
            turn, swing = math.tau * wave / _WAVES, room.height() / (2 + ink)
            across = (room.width() * step / steps for step in range(steps + 1))
            points = [
                QPointF(x, swing * math.sin(turn + math.tau * x / (length * room.height()))) for x in across
            ]
            painter.drawPolyline(QPolygonF(points).translated(room.left(), room.center().y()))


def _paint_filter_on_card(painter: QPainter, rect: QRectF, answer: str) -> None:
    strip = _strip(rect)
    _paint_filter(painter, inset(strip, -strip.height() * 0.25, -strip.height() * 0.3), answer)


def _paint_filter(painter: QPainter, frame: QRectF, answer: str) -> None:
    """Paint red film in a gold mount, a little askew, so that it reads as a thing and not a warning."""
    colours, film = theme(), inset(frame, frame.height() * 0.13)
    with turned(painter, frame.center(), -1):
        shadow(painter, frame, 7, 5, 3)
        stock = colours.gold_stock
        slab(painter, frame, 7, downwards(frame, stock.top, stock.foot), stock.side)
        slab(painter, film, 4, colours.filter, stock.side)
        if not colours.outlines:
            glint = film.adjusted(2, 2, -2, -film.height() / 2)
            slab(painter, glint, 3, downwards(glint, faded("white", 0.4), faded("white", 0.08)))
        size = film.height() * 0.72
        room = around(
            film.center(), min(film.width() - 8, 1.4 * text_width(answer, size, True)), film.height()
        )
        write(painter, room, answer, size, colours.filter_ink, bold=True, spaced=True)
