"""A game's date and result, as several views tell them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QDateTime, QLocale

from countdown_desktop.host.statistics import Summary, places
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.history.ledger import Cell, Column, ledger
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.widgets.lettering import CENTRE, RIGHT

NOTHING = "–"


def day(seconds: int) -> str:
    pattern = translate("history", "d MMM yyyy", "a date, in Qt's pattern letters")
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).date(), pattern)


def day_and_time(seconds: int) -> str:
    time = QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).time(), QLocale.FormatType.ShortFormat)
    return translate("history", "{day}, {time}").format(day=day(seconds), time=time)


def percent(share: float | None) -> str:
    return NOTHING if share is None else translate("history", "{value}%").format(value=round(100 * share))


def outcome(summary: Summary, names: Sequence[str]) -> str:
    winners = [name for name, result in zip(names, summary.results, strict=True) if result.won]
    if not summary.finished:
        return translate("history", "Not finished")
    if len(winners) == 1:
        return translate("history", "Won by {name}").format(name=winners[0])
    return translate("history", "A shared win")


def name_width(names: Iterable[str]) -> float:
    """The column of names takes more of the sheet when they are long."""
    return max(4, 0.28 * max(map(len, names)))


def standings(page: Screen, box: Box, summary: Summary, names: Sequence[str], *, in_full: bool) -> None:
    columns = [
        Column("", 0.6, CENTRE),
        Column(translate("history", "Player"), name_width(names) + 1),
        Column(translate("history", "Best word"), 3.6),
        Column(translate("history", "Of maximum"), 2.4, RIGHT),
        Column(translate("history", "Points"), 1.6, RIGHT),
    ]
    ranked, lines = [(place, seat, summary.results[seat]) for place, seat in places(summary.results)], []
    for place, seat, result in ranked:
        cells = [
            Cell(str(place), "soft_ink"),
            Cell(names[seat], bold=True, token=result.colour),
            Cell(result.best_word or NOTHING, "pen", bold=True),
            Cell(percent(result.share)),
            Cell(str(result.total), bold=True),
        ]
        lines.append(cells if in_full else [*cells[:2], cells[-1]])
    shown = columns if in_full else [*columns[:2], columns[-1]]
    ledger(page, "standings", box, shown, lines, [result.won for _, _, result in ranked])
