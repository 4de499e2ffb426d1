"""Conundrum cards to cut out, each with its answer hidden in a speckle that a red filter clears."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from countdown_desktop.model.chance import chance
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.ui.fonts import print_font
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.page import CENTRE, GREY, PALE, WIDTH, Page, columns, paginate
from countdown_desktop.ui.printing.printout import Printout
from countdown_desktop.ui.printing.wording import game_title

ACROSS, DOWN = 2, 5
CARDS_A_PAGE = ACROSS * DOWN
_CARD_WIDTH, _CARD_HEIGHT, _TOP = WIDTH / ACROSS, 132, 26

# Ink is opaque, so noise cannot be laid over the answer. Instead green and blue are random in every
# cell, and red alone, which is all that the filter lets through, differs inside the letters.
_RED_OUTSIDE, _RED_INSIDE = 255, 190
_LEVELS = (0, 85, 170, 255)
_CELL, _COLUMNS, _ROWS = 3, 78, 14


def conundrum_cards(cards: Sequence[ConundrumCard]) -> Printout:
    drawings = [partial(_draw, some) for some in paginate(cards, CARDS_A_PAGE, lambda _card: 1)]
    return Printout(translate("printing", "Conundrum cards"), drawings, colour=True)


def _draw(cards: Sequence[ConundrumCard], page: Page) -> None:
    advice = translate(
        "printing", "Print in colour and cut along the dashes. A red filter shows each answer."
    )
    page.text(QRectF(0, 0, WIDTH, _TOP - 6), advice, 9, CENTRE, ink=GREY)
    for at, card in enumerate(cards):
        row, column = divmod(at, ACROSS)
        place = QRectF(column * _CARD_WIDTH, _TOP + row * _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)
        # Neighbours share an edge, and dashes drawn twice would fill in.
        edges = [
            QLineF(place.bottomLeft(), place.bottomRight()),
            QLineF(place.topRight(), place.bottomRight()),
        ]
        edges += [] if row else [QLineF(place.topLeft(), place.topRight())]
        edges += [] if column else [QLineF(place.topLeft(), place.bottomLeft())]
        for edge in edges:
            page.line(edge, ink=PALE, dashed=True)
        with page.inside(place, 1):
            _card(page, card)


def _card(page: Page, card: ConundrumCard) -> None:
    width = _CELL * _COLUMNS
    left = (_CARD_WIDTH - width) / 2
    page.text(QRectF(left, 9, width, 14), game_title("countdown"), 9, CENTRE, bold=True, ink=GREY)
    page.cards(QRectF(left, 29, width, 34), card.scramble)
    with page.inside(QRectF(left, 75, width, _CELL * _ROWS), _CELL):
        _speckle(page.painter, card)


def _speckle(painter: QPainter, card: ConundrumCard) -> None:
    noise = chance(0, "speckle", card.scramble)
    # Gathered by colour, which keeps the file small.
    cells: dict[tuple[int, int], list[QRect]] = defaultdict(list)
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            cells[noise.choice(_LEVELS), noise.choice(_LEVELS)].append(QRect(column, row, 1, 1))

    def fill(red: int) -> None:
        for (green, blue), rects in cells.items():
            painter.setBrush(QColor(red, green, blue))
            painter.drawRects(rects)

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    fill(_RED_OUTSIDE)
    painter.setClipPath(_outlines(card.answer), Qt.ClipOperation.IntersectClip)
    fill(_RED_INSIDE)


def _outlines(answer: str) -> QPainterPath:
    """The letters as shapes, so that the answer is not text that a PDF reader could find."""

    def shape(letter: str) -> QPainterPath:
        path = QPainterPath()
        path.addText(0, 0, print_font(48, bold=True), letter)
        return path

    outlines, height = QPainterPath(), shape("H").boundingRect().height()
    scale = _ROWS * 0.5 / height
    for cell, letter in zip(columns(QRectF(1, 0, _COLUMNS - 2, _ROWS), len(answer)), answer, strict=True):
        path = shape(letter)
        bounds = path.boundingRect()
        move = QTransform.fromTranslate(cell.center().x(), cell.center().y())
        move.scale(min(scale, cell.width() * 0.9 / bounds.width()), scale)
        outlines.addPath(move.translate(-bounds.center().x(), height / 2).map(path))
    outlines.setFillRule(Qt.FillRule.WindingFill)
    return outlines
