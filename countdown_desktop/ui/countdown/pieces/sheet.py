"""One seat's own score sheet, with its Target, Round and Total boxes."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.countdown.score_sheet import Line
from countdown_desktop.model.recap import Answer
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.canvas.pieces.lettering import (
    LEFT,
    LEGIBLE,
    RIGHT,
    first_that_fits,
    fits,
    legible_size,
    shortened,
    text_width,
    write,
)
from countdown_desktop.ui.canvas.pieces.pad import BAND, TILT, paint_pad, untilted, window_on
from countdown_desktop.ui.canvas.pieces.paint import faded, inset, slab, stroke, turned
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_MOST_LINES, _TALLEST_LINE = 15, 48
_NAME, _NUMBER, _BOX = 34, 29, 50
_APART = " · "


def marks() -> dict[str, tuple[str, Callable[[Answer], bool]]]:
    """Return each mark that an answer can have on a sheet, what it means, and whether an answer has it."""
    return {
        "*": (translate("countdown", "you all decided"), lambda answer: answer.ruled),
        "†": (translate("countdown", "corrected"), lambda answer: answer.amended),
        "°": (translate("countdown", "with a hint"), lambda answer: answer.hinted),
    }


def written(line: Line) -> str:
    """Return what the line has in its space for the answer, with any points from the table."""
    return " ".join(filter(None, (_answer_on(line), f"({signed(line.bonus)})" if line.bonus else "")))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def _answer_on(line: Line) -> str:
    if line.answer:
        extra = f" +{line.answer.extra}" if line.answer.extra else ""
        return (
            line.answer.text + extra + "".join(mark for mark, (_, has) in marks().items() if has(line.answer))
        )
    if line.absent:
        return translate("countdown", "not playing", "on the sheet of a seat that missed a round")
    return (
        translate("countdown", "not entered", "no answer was typed in for this player")
        if line.not_entered
        else ""
    )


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
        """Show the lines, with the notes and the marks' meanings at the foot. `first` lines are left off."""
        answers = [line.answer for line in lines if line.answer]
        meanings = [f"{mark} {meaning}" for mark, (meaning, has) in marks().items() if any(map(has, answers))]
        if any(line.bonus for line in lines):
            meanings.append(translate("countdown", "( ) bonus points", "the brackets mark them"))
        foot = _APART.join(filter(None, (*notes, *meanings)))
        title = translate("countdown", "{name}’s score sheet").format(name=seat.name)
        if not self.repaint_for(seat, tuple(lines), current, foot, title, first):
            return
        if current != self._current or not self.lines:
            self._middle = len(lines) if current is None else current
        self.seat, self.lines, self._current, self.foot = seat, lines, current, foot
        self._first = first
        spoken = translate("countdown", "Round {number}: {answer}, {points}, total {total}")
        description = [
            spoken.format(number=number, answer=written(line) or "–", points=line.points, total=line.total)
            for number, line in enumerate(lines, start=first + 1)
            if line.total is not None
        ]
        self.setAccessibleName(title)
        self.setAccessibleDescription(". ".join(filter(None, (*description, foot))))

    def rows(self) -> dict[int, QRectF]:
        """Return where each line on show is, before the tilt."""
        top, shown = BAND + _NAME + _line_height(), self._shown_lines()
        height = min(_TALLEST_LINE, (self._foot_box().top() - top) / max(1, len(shown)))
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
            write(
                painter,
                name,
                shortened(self.seat.name, name.width(), legible_size()),
                26,
                colours.pen,
                handwritten=True,
                align=LEFT,
            )
            _paint_headings(painter, QRectF(7, BAND + _NAME, rect.width() - 16, _line_height()))
            for index, row in self.rows().items():
                if index == self._current:
                    slab(painter, row, 4, colours.highlight)
                _paint_line(painter, row, self._first + index + 1, self.lines[index])
            foot, parts = self._foot_box(), self.foot.split(_APART)
            shorter = (_APART.join(parts[:count]) for count in range(len(parts), 0, -1))
            write(painter, foot, first_that_fits(foot, *shorter), LEGIBLE, colours.soft_ink, wrap=True)

    def _foot_box(self) -> QRectF:
        """Return the place of the notes: one line, or two if they need it."""
        box = QRectF(12, 0, self.area.width() - 24, _line_height())
        if not fits(self.foot, box):
            box.setHeight(2.1 * _line_height())
        box.moveBottom(self.area.height() - 4)
        return box

    def _shown_lines(self) -> range:
        room = int((self._foot_box().top() - BAND - _NAME) / _line_height()) - 1
        return window_on(self._middle, len(self.lines), min(_MOST_LINES, room))


def _line_height() -> float:
    """Return the lowest line that legible text fits on."""
    return legible_size() * 1.1 + 1.5


def _paint_headings(painter: QPainter, row: QRectF) -> None:
    """Write the boxes' headings from the right. Each may spread to the left, since the boxes are narrow."""
    headings = (
        translate("countdown", "Target"),
        translate("countdown", "Round", "the box for a round's points"),
        translate("countdown", "Total"),
    )
    right = row.right()
    for heading, box in reversed(list(zip(headings, _boxes(row), strict=True))):
        place = QRectF(row.topLeft(), QPointF(min(right, box.right()), row.bottom()))
        if fits(heading, place):
            write(painter, place, heading, LEGIBLE, theme().soft_ink, align=RIGHT)
        right = place.right() - text_width(heading, LEGIBLE) - 7


def _boxes(row: QRectF) -> list[QRectF]:
    return [QRectF(row.right() - place * _BOX, row.top(), _BOX, row.height()) for place in (3, 2, 1)]


def _paint_line(painter: QPainter, row: QRectF, number: int, line: Line) -> None:
    colours = theme()
    write(
        painter, QRectF(row.left(), row.top(), _NUMBER, row.height()), str(number), LEGIBLE, colours.soft_ink
    )
    points = "–" if line.absent else line.points
    boxes = list(zip(_boxes(row), (line.target, points, line.total), strict=True))
    boxes = boxes if line.kind == "numbers" else boxes[1:]
    for box, figure in boxes:
        slab(painter, inset(box, 2, 1.5), 3, None, colours.paper_line)
        write(
            painter,
            inset(box, 4, 0),
            "" if figure is None else str(figure),
            21,
            colours.pen,
            handwritten=True,
        )
    space = QRectF(QPointF(row.left() + _NUMBER + 2, row.top()), boxes[0][0].bottomLeft() - QPointF(3, 0))
    stroke(painter, space.bottomLeft(), space.bottomRight(), faded(colours.paper_line, 0.6), 0.8)
    if answer := line.answer:
        ink = colours.pen if answer.valid else colours.wrong
        text = first_that_fits(space, written(line), answer.text, handwritten=True)
        text = text or shortened(answer.text, space.width(), legible_size())
        write(painter, space, text, 21, ink, handwritten=True, align=LEFT, struck=not answer.valid)
    else:
        note = written(line) and first_that_fits(space, written(line), "–")
        write(painter, space, note, LEGIBLE, colours.soft_ink, align=LEFT, wrap=True)
