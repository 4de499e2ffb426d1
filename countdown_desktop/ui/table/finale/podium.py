"""The podium, and the seats that stand below it."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.game import Game
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.crown import paint_crown
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, fits, text_width, write
from countdown_desktop.ui.canvas.pieces.motion import Motion
from countdown_desktop.ui.canvas.pieces.paint import (
    around,
    inset,
    raised,
    slab,
    turned,
)
from countdown_desktop.ui.canvas.pieces.piece import Picture, Scenery
from countdown_desktop.ui.canvas.pieces.robot import paint_robot
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.badge import Badge
from countdown_desktop.ui.theme import theme

# The height of each place's step, as a share of the podium's.
STEPS = {1: 0.47, 2: 0.33, 3: 0.23}
_MOST_STEPS = 6
REST_ABREAST = 2  # In each row of those who are not on it.
_ROOMY_STEP, _LOWEST_NAME = 150, 28
_RISE, _ONE_AFTER_ANOTHER = 500, 220
STREAMER_COLOURS = ("#ffc53d", "#ff8fc7", "#7fd6ff", "#ffffff", "#57d99a")


def on_the_podium(standings: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return who stands on the podium: every winner, and seats that tie all together or not at all."""
    places = [place for place, _ in standings]
    return [
        (place, seat)
        for place, seat in standings
        if place == 1 or (place in STEPS and sum(other <= place for other in places) <= _MOST_STEPS)
    ]


def left_to_right(game: Game) -> list[tuple[int, int]]:
    """Return the place and seat of each step of the podium, with the winners in the middle."""
    ranked = on_the_podium(game.standings)
    winners, others = ranked[: len(game.winners)], ranked[len(game.winners) :]
    left = (len(others) + (len(winners) == 1)) // 2
    return [*reversed(others[:left]), *winners, *others[left:]]


def compose_podium(page: Canvas, box: Box, game: Game) -> None:
    up = left_to_right(game)
    page.put("streamers", Streamers, box)
    for (place, seat), column in zip(up, box.row(len(up), 8, 176), strict=True):
        page.put(("place", seat), Step, column).show_place(Badge.of(game, seat), place, game.totals[seat])


def compose_the_rest(page: Canvas, box: Box, game: Game) -> None:
    rest = game.standings[len(on_the_podium(game.standings)) :]
    for (place, seat), line in zip(
        rest, box.rows(len(rest), REST_ABREAST, 6, 300) if rest else (), strict=True
    ):
        page.put(("place", seat), Standing, line).show_place(Badge.of(game, seat), place, game.totals[seat])


class Standing(Picture):
    """A seat's token, name and total in a line."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.place, self.total = Badge(), 0, 0

    def show_place(self, seat: Badge, place: int, total: int) -> None:
        self.seat, self.place, self.total = seat, place, total
        spoken = translate("finale", "Place {place}: {name}, %n point(s)", "", total)
        self.setAccessibleName(spoken.format(place=place, name=seat.name))
        self.repaint_for(seat, place, total)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, side, total = theme(), min(34, rect.height() - 4), str(self.total)
        figure = text_width(total, 24, True) + 3
        name = min(text_width(self.seat.name, 24, True) + 3, rect.width() - side - figure - 24)
        line = around(rect.center(), side + name + figure + 20, side)
        paint_token(
            painter, QRectF(line.topLeft(), QPointF(line.left() + side, line.bottom())), self.seat.colour
        )
        self.seat.write_name(painter, line.adjusted(side + 8, 0, -figure - 12, 0), 24, colours.text, LEFT)
        write(painter, line.adjusted(line.width() - figure, 0, 0, 0), total, 24, colours.gold, bold=True)


class Step(Standing):
    """A seat on its step. The lowest steps rise first."""

    REACH = 14.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rise = Motion(self, _RISE)

    def show_place(self, seat: Badge, place: int, total: int) -> None:
        if not self.place:
            self._rise.play(_ONE_AFTER_ANOTHER * (len(STEPS) - place))
        super().show_place(seat, place, total)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._rise.running:
            unit = self.surface.unit
            painter.setClipRect(inset(rect, -self.REACH, 0))
            painter.translate(0, round(rect.height() * (1 - self._rise.progress) * unit) / unit)
        self.draw_cached(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, won, width, height = theme(), self.place == 1, rect.width(), rect.height()
        stock = colours.gold_stock if won else colours.blue_stock
        step = raised(painter, rect.adjusted(0, height * (1 - STEPS[self.place]), 0, 0), 10, stock, 6)
        figure = QRectF(3, step.top() + 2, width - 6, min(step.height() - 4, height * 0.21))
        write(painter, figure, str(self.total), max(22, height * 0.14), stock.ink, bold=True)
        line = max(_LOWEST_NAME, height * 0.115)
        name = QRectF(0, step.top() - line - 2, width, line)
        # Where many share the podium, only their awards have room for their names.
        named = width >= _ROOMY_STEP or fits(self.seat.name, QRectF(0, 0, width - 2, _LOWEST_NAME), bold=True)
        if named:
            self.seat.write_name(painter, name, 28, colours.text)
        side = min(width * 0.85, height * (0.235 if won else 0.19))
        token = around(QPointF(width / 2, (name.top() if named else step.top()) - side / 2 - 4), side)
        if self.seat.level:
            paint_robot(painter, token, self.seat.level, self.seat.colour)
        else:
            paint_token(painter, token, self.seat.colour)
        if won:
            paint_crown(painter, QPointF(width / 2, token.top() + side * 0.07), side * 0.84)


class Streamers(Scenery):
    """Confetti that hangs in the air on both sides of the winner."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        chance = Random(3)
        for _ in range(0 if theme().outlines else 70):
            across = chance.uniform(0.14, 0.5) * chance.choice((-1, 1)) + 0.5
            middle = QPointF(rect.width() * across, rect.height() * chance.uniform(0, 0.27))
            with turned(painter, middle, chance.uniform(0, 180)):
                slab(painter, around(middle, chance.uniform(6, 12), 4), 1, chance.choice(STREAMER_COLOURS))
