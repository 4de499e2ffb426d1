"""Conundrum cards to cut out. In colour, each hides its answer in a speckle that a red filter clears."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from countdown_desktop.host.countdown.worksheets import ConundrumQuestion, PuzzleSet
from countdown_desktop.model.chance import chance
from countdown_desktop.model.house_rules import BOX_CONUNDRUM
from countdown_desktop.ui.countdown.handouts.answer_key import answer_key
from countdown_desktop.ui.countdown.handouts.parts import (
    GAME_TITLE,
    code_note,
    draw_cards,
    grade_name,
    language_note,
    warnings_for,
)
from countdown_desktop.ui.fonts import print_font
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.page import (
    CENTRE,
    GREY,
    HEADING,
    PALE,
    RIGHT,
    WIDTH,
    Drawing,
    PrintedPage,
    columns,
    paginate,
    side_by_side,
    width_of,
)
from countdown_desktop.ui.parts.printouts.printout import Handout, Printout

ACROSS, DOWN = 2, 5
CARDS_A_PAGE = ACROSS * DOWN
_CARD_WIDTH, _CARD_HEIGHT, _INSET = WIDTH / ACROSS, 124, 13

# Ink is opaque, so noise cannot be laid over the answer. Instead green and blue are random in every
# cell, and red alone, which is all that the filter lets through, differs inside the letters.
_RED_OUTSIDE, _RED_INSIDE = 255, 190
_LEVELS = (0, 85, 170, 255)
_CELL, _COLUMNS, _ROWS = 3, 78, 14

_Cards = Sequence[tuple[int, ConundrumQuestion]]


def conundrum_cards(puzzles: PuzzleSet, code: str, *, questions: bool = True, key: bool = True) -> Printout:
    """Make the cards. Colour cards carry their answers, so they have a key only if it is asked for alone."""
    cards = [card for card in puzzles.sheets[0] if isinstance(card, ConundrumQuestion)]
    note, colour, handouts = code_note(code), puzzles.colour, list[Handout]()
    for some in paginate(list(enumerate(cards, start=1)), CARDS_A_PAGE, lambda _card: 1) if questions else ():
        fronts = partial(_draw_fronts, some, note, language_note(puzzles), colour)
        sides: list[Drawing] = [fronts, partial(_draw_backs, len(some))]
        handouts.append(sides if puzzles.backs else sides[:1])
    if key and not (colour and questions):
        handouts.append(answer_key(cards, side_by_side(language_note(puzzles), note)))
    name, warnings = translate("printing", "Conundrum cards"), warnings_for(puzzles)
    return Printout(
        name, handouts, title=puzzles.title, warnings=warnings, colour=colour, two_sided=puzzles.backs
    )


def _places(count: int) -> Iterator[QRectF]:
    for at in range(count):
        row, column = divmod(at, ACROSS)
        yield QRectF(column * _CARD_WIDTH, HEADING + row * _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT)


def _draw_fronts(cards: _Cards, code: str, language: str, colour: bool, page: PrintedPage) -> None:
    in_colour = translate(
        "printing", "Print in colour and cut along the dashes. A red filter shows each answer."
    )
    plain = translate("printing", "Cut along the dashes. The answers are on the answer key.")
    page.heading(
        translate("printing", "Conundrum cards"), side_by_side(language, in_colour if colour else plain)
    )
    for place, (number, card) in zip(_places(len(cards)), cards, strict=True):
        # Neighbours share an edge, and dashes drawn twice would fill in.
        edges = [
            QLineF(place.bottomLeft(), place.bottomRight()),
            QLineF(place.topRight(), place.bottomRight()),
        ]
        edges += [QLineF(place.topLeft(), place.topRight())] if place.top() == HEADING else []
        edges += [] if place.left() else [QLineF(place.topLeft(), place.bottomLeft())]
        for edge in edges:
            page.line(edge, ink=PALE, dashed=True)
        with page.inside(place, 1):
            _card(page, card, side_by_side(grade_name(card), code), number, colour)


def _card(page: PrintedPage, card: ConundrumQuestion, note: str, number: int, colour: bool) -> None:
    """Draw one card. It carries its title, code and number, since it will be cut from the page."""
    top = QRectF(_INSET, 7, _CARD_WIDTH - 2 * _INSET, 14)
    page.text(top, str(number), 10, bold=True)
    page.text(
        top.adjusted(22, 0, -width_of(note, 7) - 6, 0), page.title or GAME_TITLE, 8, bold=True, ink=GREY
    )
    page.text(top, note, 7, RIGHT, ink=GREY)
    cells = round(_COLUMNS * len(card.cards) / max(BOX_CONUNDRUM, len(card.cards)))
    row = QRectF((_CARD_WIDTH - _CELL * cells) / 2, 27 if colour else 47, _CELL * cells, 34)
    if card.clue:
        row.translate(0, -4 if colour else -12)
        clue = QRectF(_INSET, 103, top.width(), 20) if colour else QRectF(_INSET, 76, top.width(), 38)
        page.text(clue, card.clue, 9.5 if colour else 12, CENTRE)
    draw_cards(page, row, card.cards)
    if colour:
        with page.inside(row.translated(0, 37 if card.clue else 43), _CELL):
            _speckle(page.painter, card, cells)


def _draw_backs(count: int, page: PrintedPage) -> None:
    """Draw the backs, with left and right swapped. Two sides never line up exactly, so they have no edges."""
    page.text(
        QRectF(0, 0, WIDTH, HEADING),
        translate("printing", "The backs of the cards. Print on both sides, turning on the long edge."),
        9,
        CENTRE,
        ink=GREY,
    )
    for place in _places(count):
        place.moveRight(WIDTH - place.left())
        page.box(place.adjusted(22, 26, -22, -26), 2, radius=10)
        page.text(place.adjusted(30, 30, -30, -30), GAME_TITLE, 27, CENTRE, bold=True)


def _speckle(painter: QPainter, card: ConundrumQuestion, width: int) -> None:
    noise = chance(0, "speckle", card.cards)
    # Gathered by colour, which keeps the file small.
    cells: dict[tuple[int, int], list[QRect]] = defaultdict(list)
    for row in range(_ROWS):
        for column in range(width):
            cells[noise.choice(_LEVELS), noise.choice(_LEVELS)].append(QRect(column, row, 1, 1))

    def fill(red: int) -> None:
        for (green, blue), rects in cells.items():
            painter.setBrush(QColor(red, green, blue))
            painter.drawRects(rects)

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    fill(_RED_OUTSIDE)
    painter.setClipPath(_outlines(card.answer, width), Qt.ClipOperation.IntersectClip)
    fill(_RED_INSIDE)


def _outlines(answer: str, width: int) -> QPainterPath:
    """Return the letters as shapes, so that the answer is not text that a PDF reader could find."""

    def shape(letter: str) -> QPainterPath:
        path = QPainterPath()
        path.addText(0, 0, print_font(48, bold=True), letter)
        return path

    outlines, height = QPainterPath(), shape("H").boundingRect().height()
    scale = _ROWS * 0.5 / height
    for cell, letter in zip(columns(QRectF(1, 0, width - 2, _ROWS), len(answer)), answer, strict=True):
        path = shape(letter)
        bounds = path.boundingRect()
        move = QTransform.fromTranslate(cell.center().x(), cell.center().y())
        move.scale(min(scale, cell.width() * 0.9 / bounds.width()), scale)
        outlines.addPath(move.translate(-bounds.center().x(), height / 2).map(path))
    outlines.setFillRule(Qt.FillRule.WindingFill)
    return outlines
