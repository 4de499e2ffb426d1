"""One seat's own score sheet, with its Target, Round and Total boxes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.countdown.score_sheet import Line
from countdown_desktop.model.recap import Answer
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, write
from countdown_desktop.ui.canvas.pieces.pad import BAND, TILT, paint_pad, untilted, window_on
from countdown_desktop.ui.canvas.pieces.paint import faded, inset, slab, stroke, turned
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_MOST_LINES, _LOWEST_LINE, _TALLEST_LINE = 15, 20, 48
_NAME, _HEADINGS, _FOOT = 34, 17, 40
_BOX = 43


def marks() -> dict[str, tuple[str, Callable[[Answer], bool]]]:
    """Each mark that an answer can have on a sheet, what it means, and whether an answer has it."""
    return {
        "*": (translate("countdown", "ruling"), lambda answer: answer.ruled),
        "†": (translate("countdown", "amended"), lambda answer: answer.amended),
        "°": (translate("countdown", "with a hint"), lambda answer: answer.hinted),
    }


def written(line: Line) -> str:
    """Return what the line has in its space for the answer, with any points from the table."""
    return " ".join(filter(None, (_answer_on(line), f"({signed(line.bonus)})" if line.bonus else "")))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def _answer_on(line: Line) -> str:
    if line.answer:
        return line.answer.text + "".join(mark for mark, (_, has) in marks().items() if has(line.answer))
    if line.absent:
        return translate("countdown", "not playing", "on the sheet of a seat that missed a round")
    return translate("countdown", "not entered") if line.not_entered else ""


class ScoreSheet(Picture):
    REACH = 28.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seat, self.foot = Seat("", ""), ""
        self.lines: Sequence[Line] = ()
        self.on_line: Callable[[int], object] | None = None  # Told which scored line was clicked.
        self._current: int | None = None
        self._middle = self._first = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)

    def show_sheet(
        self, seat: Seat, lines: Sequence[Line], current: int | None, notes: Sequence[str], first: int = 0
    ) -> None:
        """The notes go at the foot, before the meanings of the marks. `first` lines are left off the top."""
        answers = [line.answer for line in lines if line.answer]
        meanings = [f"{mark} {meaning}" for mark, (meaning, has) in marks().items() if any(map(has, answers))]
        if any(line.bonus for line in lines):
            meanings.append(translate("countdown", "( ) from the table"))
        foot = " · ".join(filter(None, (*notes, *meanings)))
        title = translate("countdown", "{name}’s score sheet").format(name=seat.name)
        if not self.repaint_for(seat, tuple(lines), current, foot, title, first):
            return
        if current != self._current or not self.lines:
            self._middle = len(lines) if current is None else current
        self.seat, self.lines, self._current, self.foot = seat, lines, current, foot
        self._first = first
        spoken = translate("countdown", "Round {number}: {answer}, {points}, total {total}")
        told = [
            spoken.format(number=number, answer=written(line) or "–", points=line.points, total=line.total)
            for number, line in enumerate(lines, start=first + 1)
            if line.total is not None
        ]
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(filter(None, (*told, foot))))

    def rows(self) -> dict[int, QRectF]:
        """Where each line on show is, before the tilt."""
        top, shown = BAND + _NAME + _HEADINGS, self._shown_lines()
        height = min(_TALLEST_LINE, (self.area.height() - top - _FOOT) / max(1, len(shown)))
        width = self.area.width() - 16
        return {index: QRectF(7, top + row * height, width, height) for row, index in enumerate(shown)}

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = untilted(self.in_units(event.position()), self.area)
        for index, row in self.rows().items():
            line = self.lines[index]
            if self.on_line and row.contains(point) and line.total is not None and not line.absent:
                self.on_line(index)
                return

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turn := event.angleDelta().y():
            shown = self._shown_lines()
            self._middle = shown.start + len(shown) // 2 + (-1 if turn > 0 else 1)
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_pad, translate("countdown", "SCORE SHEET"))
        self.draw_cached(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme()
        with turned(painter, rect.center(), TILT):
            paint_token(painter, QRectF(12, BAND + 6, 26, 26), self.seat.colour)
            name = QRectF(46, BAND + 3, rect.width() - 58, _NAME - 2)
            write(painter, name, self.seat.name, 26, colours.pen, hand=True, align=LEFT)
            target, points, total = _boxes(QRectF(7, BAND + _NAME, rect.width() - 16, _HEADINGS))
            # The first heading has the empty line at its left to spread into.
            target.adjust(-_BOX, 0, -4, 0)
            write(painter, target, translate("countdown", "Target"), 12, colours.soft_ink, align=RIGHT)
            heading = translate("countdown", "Round", "the box for a round's points")
            write(painter, points, heading, 12, colours.soft_ink)
            write(painter, total, translate("countdown", "Total"), 12, colours.soft_ink)
            for index, row in self.rows().items():
                if index == self._current:
                    slab(painter, row, 4, colours.highlight)
                _paint_line(painter, row, self._first + index + 1, self.lines[index])
            foot = QRectF(12, rect.height() - _FOOT + 1, rect.width() - 24, _FOOT - 6)
            write(painter, foot, self.foot, 14, colours.soft_ink, wrap=True)

    def _shown_lines(self) -> range:
        room = int((self.area.height() - BAND - _NAME - _HEADINGS - _FOOT) / _LOWEST_LINE)
        return window_on(self._middle, len(self.lines), min(_MOST_LINES, room))


def _boxes(row: QRectF) -> list[QRectF]:
    return [QRectF(row.right() - place * _BOX, row.top(), _BOX, row.height()) for place in (3, 2, 1)]


def _paint_line(painter: QPainter, row: QRectF, number: int, line: Line) -> None:
    colours = theme()
    write(painter, QRectF(row.left(), row.top(), 24, row.height()), str(number), 13, colours.soft_ink)
    points = "–" if line.absent else line.points
    boxes = list(zip(_boxes(row), (line.target, points, line.total), strict=True))
    boxes = boxes if line.kind == "numbers" else boxes[1:]
    for box, figure in boxes:
        slab(painter, inset(box, 2, 1.5), 3, None, colours.paper_line)
        write(painter, inset(box, 4, 1), "" if figure is None else str(figure), 21, colours.pen, hand=True)
    space = QRectF(QPointF(row.left() + 27, row.top()), boxes[0][0].bottomLeft() - QPointF(3, 1))
    stroke(painter, space.bottomLeft(), space.bottomRight(), faded(colours.paper_line, 0.6), 0.8)
    if answer := line.answer:
        ink = colours.pen if answer.valid else colours.wrong
        write(painter, space, written(line), 21, ink, hand=True, align=LEFT, struck=not answer.valid)
    else:
        write(painter, space, written(line), 13, colours.soft_ink, align=LEFT, wrap=True)
