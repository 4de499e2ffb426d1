"""The pad beside the list of games, with the chosen game's result written on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.host.statistics import Summary, places
from countdown_desktop.ui.canvas.pieces.ledger import Cell, Column, paint_cells, paint_rule, spoken, written
from countdown_desktop.ui.canvas.pieces.lettering import RIGHT, write
from countdown_desktop.ui.canvas.pieces.pad import BAND, TILT, paint_pad
from countdown_desktop.ui.canvas.pieces.paint import inset, turned
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.pages.game_screens import GameScreens
from countdown_desktop.ui.pages.history.wording import day_and_time, missed
from countdown_desktop.ui.theme import theme

_COLUMNS = (Column("", 5), Column("", 1, RIGHT))
_DATE, _FEWEST_RULES, _MOST_WITH_NOTES = 40, 7, 8


class ResultPad(Picture):
    REACH = 28.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = self._date = self._trouble = ""
        self._lines: list[tuple[list[Cell], bool]] = []

    def show_result(self, screens: GameScreens, summary: Summary, names: Sequence[str]) -> None:
        lines = []
        for _, seat in places(summary.results):
            result, roomy = summary.results[seat], len(names) <= _MOST_WITH_NOTES
            note = " · ".join(filter(None, (result.best_word, missed(screens, result)))) if roomy else ""
            who = Cell(names[seat], bold=True, token=result.colour, under=note)
            lines.append(([who, written(str(result.total))], result.won))
        self._show(screens.title, day_and_time(summary.started), lines, "")

    def show_blank(self, title: str, trouble: str = "") -> None:
        self._show(title, "", [], trouble)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.layer(painter, rect, paint_pad, self._title.upper())
        self.draw_cached(painter, rect)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, body = theme(), rect.adjusted(6, BAND + _DATE, -6, -12)
        count = max(_FEWEST_RULES, len(self._lines))
        with turned(painter, rect.center(), TILT):
            write(
                painter,
                QRectF(10, BAND + 4, rect.width() - 20, _DATE - 6),
                self._date,
                21,
                colours.pen,
                handwritten=True,
            )
            write(painter, inset(body, 10), self._trouble, 19, colours.wrong, wrap=True)
            for place in range(0 if self._trouble else count):
                line = QRectF(
                    body.left(),
                    body.top() + place * body.height() / count,
                    body.width(),
                    body.height() / count,
                )
                cells, won = self._lines[place] if place < len(self._lines) else ([], False)
                paint_rule(painter, line, won)
                if cells:
                    room = inset(line, 6, line.height() / 11)
                    paint_cells(painter, room, _COLUMNS, cells, min(24, line.height() * 0.46))

    def _show(self, title: str, date: str, lines: list[tuple[list[Cell], bool]], trouble: str) -> None:
        self._title, self._date, self._lines, self._trouble = title, date, lines, trouble
        self.repaint_for(title, date, lines, trouble)
        self.setAccessibleName(title)
        self.setAccessibleDescription(trouble or "; ".join(spoken(_COLUMNS, cells) for cells, _ in lines))
