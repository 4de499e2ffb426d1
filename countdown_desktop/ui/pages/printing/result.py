"""A game's result on one page, fit for the fridge: the podium, the race and each seat's award."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from countdown_desktop.host.awards.feats import Feat
from countdown_desktop.model.game import Game
from countdown_desktop.ui.canvas.pieces.chart import grid_values, paint_lines
from countdown_desktop.ui.canvas.pieces.crown import paint_crown
from countdown_desktop.ui.canvas.pieces.paint import around, turned
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.colours import BLUE, CREAM, GOLD, WHITE, banner, fill, token
from countdown_desktop.ui.parts.printouts.page import (
    BLACK,
    CENTRE,
    GREY,
    PALE,
    RIGHT,
    WIDTH,
    PrintedPage,
    columns,
    side_by_side,
)
from countdown_desktop.ui.table.finale.podium import STEPS, STREAMER_COLOURS, left_to_right
from countdown_desktop.ui.table.finale.race import race
from countdown_desktop.ui.table.finale.wording import award_words

_PODIUM, _SEAT, _GAP = 196, 54, 12
_WIDEST_STEP = 130


def draw_result(
    game: Game, title: str, news: str, awards: Sequence[Feat], notes: Sequence[str], page: PrintedPage
) -> None:
    """Draw the page. A game that is not finished has no podium, and no `awards`."""
    top = banner(page, side_by_side(title, page.title), news)
    if game.finished:
        _draw_podium(page, QRectF(0, top, WIDTH, _PODIUM), game)
        top += _PODIUM + _GAP
    across = 2 if len(game.seats) <= 8 else 3
    seats = _SEAT * math.ceil(len(game.seats) / across)
    _draw_race(page, QRectF(0, top, WIDTH, page.height - top - seats - _GAP), game)
    for at, (place, seat) in enumerate(game.standings):
        row = QRectF(0, page.height - seats + _SEAT * (at // across), WIDTH, _SEAT - 6)
        box = columns(row, across, 8)[at % across]
        _draw_seat(
            page, box, game, place, seat, award_words(awards[seat]) if awards else ("", ""), notes[seat]
        )


def _draw_podium(page: PrintedPage, room: QRectF, game: Game) -> None:
    chance = Random(3)
    for _ in range(60):
        across = 0.5 + chance.uniform(0.16, 0.49) * chance.choice((-1, 1))
        middle = QPointF(WIDTH * across, room.top() + room.height() * chance.uniform(0, 0.2))
        with turned(page.painter, middle, chance.uniform(0, 180)):
            fill(page, around(middle, chance.uniform(5, 10), 3), QColor(chance.choice(STREAMER_COLOURS)), 1)
    standing = left_to_right(game)
    row = around(room.center(), min(WIDTH, _WIDEST_STEP * len(standing)), room.height())
    for (place, seat), column in zip(standing, columns(row, len(standing), 5), strict=True):
        won, who = place == 1, game.seats[seat]
        step = column.adjusted(0, column.height() * (1 - STEPS[place]), 0, 0)
        fill(page, step, GOLD if won else BLUE, 6)
        figure = QRectF(step.left() + 2, step.top() + 2, step.width() - 4, 40)
        page.text(figure, str(game.totals[seat]), 28, CENTRE, bold=True, ink=BLACK if won else WHITE)
        page.text(
            QRectF(step.left(), step.top() - 27, step.width(), 26), who.name, 19, CENTRE, handwritten=True
        )
        side = min(step.width() * 0.8, 46 if won else 36)
        counter = around(QPointF(step.center().x(), step.top() - 29 - side / 2), side)
        token(page, counter, who.colour)
        if won:
            with page.inside(QRectF(), 1):
                paint_crown(page.painter, QPointF(counter.center().x(), counter.top() + 3), side * 0.8)


def _draw_race(page: PrintedPage, room: QRectF, game: Game) -> None:
    plot, area = race(game), room.adjusted(36, 34, -22, -14)
    page.box(room, 0.8, PALE, radius=8)
    page.text(QRectF(12, room.top() + 5, 300, 22), plot.title, 14, bold=True, ink=BLUE)
    if not plot.series:
        page.text(area, plot.description, 12, CENTRE, ink=GREY)
        return
    rules = grid_values(max(1, *(value for series in plot.series for _, value in series.points)))

    def place(across: float, value: float) -> QPointF:
        return QPointF(area.left() + across * area.width(), area.bottom() - area.height() * value / rules[-1])

    for value in rules:
        page.line(QLineF(place(0, value), place(1, value)), 0.4, PALE)
        page.text(QRectF(2, place(0, value).y() - 7, 28, 14), str(value), 9, RIGHT, ink=GREY)
    lines = [(series, [place(*point) for point in series.points]) for series in plot.series]
    with page.inside(QRectF(), 1):
        paint_lines(page.painter, lines)


def _draw_seat(
    page: PrintedPage, box: QRectF, game: Game, place: int, seat: int, award: tuple[str, str], note: str
) -> None:
    who, words = game.seats[seat], box.adjusted(42, 3, -8, -3)
    fill(page, box, CREAM, 7)
    token(page, around(QPointF(box.left() + 21, box.center().y()), 28), who.colour)
    name = QRectF(words.left(), words.top(), words.width(), 17)
    page.text(name.adjusted(0, 0, -36, 0), f"{place}. {who.name}", 12.5, bold=True)
    page.text(name, str(game.totals[seat]), 13, RIGHT, bold=True, ink=BLUE)
    text = (
        translate("printing", "{award}: {detail}").format(award=award[0], detail=award[1]) if award[0] else ""
    )
    page.text(words.adjusted(0, 17, 0, -9 if note else 0), text, 13, handwritten=True, ink=BLUE)
    page.text(words.adjusted(0, words.height() - 9, 0, 0), note, 7, ink=GREY)
