"""A calendar of the last four weeks, with the stars of each day's puzzle."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, write
from countdown_desktop.ui.canvas.pieces.paint import around, faded, slab
from countdown_desktop.ui.canvas.pieces.piece import Picture
from countdown_desktop.ui.canvas.pieces.scenery import paint_note
from countdown_desktop.ui.countdown.pieces.stars import paint_star
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_WEEK, _DAYS = 7, 28


def streak_text(days: int) -> str:
    return translate("daily", "%n day(s) in a row", "", days)


class FourWeeks(Picture):
    """A calendar with today as its last square, so that none of the twenty-eight days is in the future."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.days: dict[date, int | None] = {}

    def show_weeks(self, today: date, stars: Mapping[date, int]) -> None:
        days = (today - timedelta(ago) for ago in reversed(range(_DAYS)))
        self.days = {day: stars.get(day) for day in days}
        played = [count for count in self.days.values() if count is not None]
        text = translate("daily", "Last four weeks. Days played: {days}. Stars: {stars}.")
        self.setAccessibleName(text.format(days=len(played), stars=sum(played)))
        self.repaint_for(self.days)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        paint_note(painter, rect)
        colours, room = theme(), Box(0, 0, rect.width(), rect.height()).inset(12, 9)
        heads, squares = room.down(28, room.height - 28)
        for day, box in zip(self.days, heads.row(_WEEK, 4), strict=False):
            name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
            write(painter, QRectF(*box), name, 18, colours.soft_ink)
        for (day, stars), box in zip(self.days.items(), squares.rows(_DAYS, _WEEK, 4), strict=True):
            square, today = QRectF(*box), day == max(self.days)
            fill = faded(colours.paper_line, 0.14) if stars is None else colours.highlight
            slab(painter, square, 7, fill, colours.pen if today else None, 2.5)
            if stars is None:
                write(painter, square, str(day.day), 18, colours.soft_ink)
                continue
            star, count = (QRectF(*half) for half in box.inset(7, 3).across(1.2, 1, gap=3))
            paint_star(painter, around(star.center(), min(star.width(), star.height())), stars > 0)
            write(painter, count, str(stars), 24, colours.ink, bold=True, align=LEFT)
