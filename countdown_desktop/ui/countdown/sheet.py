"""The paper at the side: one seat's score sheet, or the standings."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.countdown.score_sheet import Line
from countdown_desktop.model.game import Game
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.lettering import LEFT, RIGHT, write
from countdown_desktop.ui.widgets.pad import window_on
from countdown_desktop.ui.widgets.paint import inset, slab
from countdown_desktop.ui.widgets.piece import Picture
from countdown_desktop.ui.widgets.scenery import paint_slip
from countdown_desktop.ui.widgets.token import paint_token

_MOST_LINES = 16
_TALLEST_LINE = 54


class Paper(Picture):
    def paint_paper(self, painter: QPainter, rect: QRectF, title: str) -> None:
        paint_slip(painter, rect)
        heading = QRectF(14, 5, rect.width() - 28, 34)
        write(painter, heading, title, 19, theme().ink, bold=True, align=LEFT, wrap=True)

    def rows(self, count: int, top: float, foot: float) -> list[QRectF]:
        height = min(_TALLEST_LINE, (self.area.height() - (top + foot)) / max(1, count))
        return [QRectF(6, top + row * height, self.area.width() - 12, height) for row in range(count)]


class ScoreSheet(Paper):
    line_pressed = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.foot = Seat("", ""), ""
        self.lines: Sequence[Line] = ()
        self._current: int | None = None
        self._middle = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_sheet(self, seat: Seat, lines: Sequence[Line], current: int | None, foot: str = "") -> None:
        if (seat, lines, current, foot) == (self.seat, self.lines, self._current, self.foot):
            return
        if current != self._current or not self.lines:
            self._middle = len(lines) if current is None else current
        self.seat, self.lines, self._current, self.foot = seat, lines, current, foot
        spoken = translate("countdown", "Round {number}: {answer}, {points}, total {total}")
        self.setAccessibleName(self._title())
        self.setAccessibleDescription(
            ". ".join(
                spoken.format(
                    number=number, answer=_written(line) or "–", points=line.points, total=line.total
                )
                for number, line in enumerate(lines, start=1)
                if line.total is not None
            )
        )
        self.update()

    def line_rects(self) -> dict[int, QRectF]:
        shown = window_on(self._middle, len(self.lines), _MOST_LINES)
        return dict(zip(shown, self.rows(len(shown), 58, 28 if self._footnote() else 8), strict=True))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for index, row in self.line_rects().items():
            if row.contains(self.in_units(event.position())) and self.lines[index].total is not None:
                self.line_pressed.emit(index)
                return

    def wheelEvent(self, event: QWheelEvent) -> None:
        first = window_on(self._middle, len(self.lines), _MOST_LINES).start
        if turn := event.angleDelta().y():
            self._middle = first + _MOST_LINES // 2 + (-1 if turn > 0 else 1)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        self.paint_paper(painter, rect, self._title())
        headings = (
            translate("countdown", "Target"),
            translate("countdown", "Round", "the box for a round's points"),
            translate("countdown", "Total"),
        )
        row = QRectF(6, 38, rect.width() - 12, 20)
        target, *others = self._boxes(row)
        # The first heading has the empty line at its left to spread into.
        target.adjust(-target.width(), 0, -3, 0)
        write(painter, target, headings[0], 12, colours.soft_ink, align=RIGHT)
        for heading, box in zip(headings[1:], others, strict=True):
            write(painter, box, heading, 12, colours.soft_ink)
        for index, row in self.line_rects().items():
            self._paint_line(painter, row, index)
        foot = QRectF(10, rect.height() - 27, rect.width() - 20, 24)
        write(painter, foot, self._footnote(), 14, colours.soft_ink)

    def _title(self) -> str:
        return translate("countdown", "{name}’s score sheet").format(name=self.seat.name)

    def _footnote(self) -> str:
        notes = [self.foot]
        if self.seat.help.head_start:
            notes.append(
                translate("countdown", "head start {points}").format(points=self.seat.help.head_start)
            )
        if any(line.answer and line.answer.ruled for line in self.lines):
            notes.append(translate("countdown", "* ruling"))
        if any(line.answer and line.answer.amended for line in self.lines):
            notes.append(translate("countdown", "† amended"))
        return " · ".join(filter(None, notes))

    def _boxes(self, row: QRectF) -> list[QRectF]:
        width = 43
        return [QRectF(row.right() - place * width, row.top(), width, row.height()) for place in (3, 2, 1)]

    def _paint_line(self, painter: QPainter, row: QRectF, index: int) -> None:
        colours, line = theme(), self.lines[index]
        if index == self._current:
            slab(painter, row, 5, colours.highlight)
        write(
            painter,
            QRectF(row.left(), row.top(), 24, row.height()),
            str(index + 1),
            13,
            colours.soft_ink,
        )
        boxes = list(zip(self._boxes(row), (line.target, line.points, line.total), strict=True))
        boxes = boxes if line.kind == "numbers" else boxes[1:]
        for box, figure in boxes:
            slab(painter, inset(box, 1.5, 2.5), 3, None, colours.paper_line)
            if figure is not None:
                write(painter, inset(box, 3, 2), str(figure), 16, colours.ink, bold=True)
        space = QRectF(QPointF(row.left() + 28, row.top()), boxes[0][0].bottomLeft() - QPointF(4, 3))
        painter.setPen(QPen(QColor(colours.paper_line), 0.7))
        painter.drawLine(space.bottomLeft(), space.bottomRight())
        if line.answer:
            ink, struck = colours.pen if line.answer.valid else colours.wrong, not line.answer.valid
            write(
                painter,
                space,
                _written(line),
                min(21, row.height() * 0.55),
                ink,
                bold=True,
                align=LEFT,
                struck=struck,
            )


def _written(line: Line) -> str:
    return line.answer.text + "*" * line.answer.ruled + "†" * line.answer.amended if line.answer else ""


class Standings(Paper):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.ranked: list[tuple[int, Seat, int]] = []

    def show_standings(self, game: Game) -> None:
        ranked = [(place, game.seats[seat], game.totals[seat]) for place, seat in game.standings]
        if ranked != self.ranked:
            self.ranked = ranked
            self.setAccessibleName(translate("countdown", "Standings"))
            self.setAccessibleDescription(
                ". ".join(f"{place}, {seat.name}, {total}" for place, seat, total in ranked)
            )
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        self.paint_paper(painter, rect, translate("countdown", "Standings"))
        for (place, seat, total), row in zip(self.ranked, self.rows(len(self.ranked), 44, 8), strict=True):
            if place == 1 and total:
                slab(painter, inset(row, 0, 1), 5, colours.highlight)
            left, width = row.left(), row.width()

            def cell(start: float, end: float, row: QRectF = row) -> QRectF:
                return QRectF(QPointF(start, row.top()), QPointF(end, row.bottom()))

            write(painter, cell(left, left + 28), str(place), 16, colours.soft_ink)
            paint_token(painter, cell(left + 30, left + 54), seat.colour)
            name = cell(left + 62, width - 50)
            write(painter, name, seat.name, 19, colours.ink, bold=True, align=LEFT, wrap=True)
            write(
                painter,
                cell(width - 48, width),
                str(total),
                22,
                colours.pen,
                bold=True,
                align=RIGHT,
            )
