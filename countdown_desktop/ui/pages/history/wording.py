"""Dates and results, as several views tell them."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QDateTime, QLocale

from countdown_desktop.host.statistics import Result, Summary
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import GameScreens


def day(seconds: int) -> str:
    pattern = translate("history", "d MMM yyyy", "a date, in Qt's pattern letters")
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).date(), pattern)


def day_and_time(seconds: int) -> str:
    time = QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).time(), QLocale.FormatType.ShortFormat)
    return translate("history", "{day}, {time}").format(day=day(seconds), time=time)


def percent(share: float | None) -> str:
    return "" if share is None else translate("history", "{value}%").format(value=round(100 * share))


def outcome(summary: Summary, names: Sequence[str]) -> str:
    winners = [name for name, result in zip(names, summary.results, strict=True) if result.won]
    if not summary.finished:
        return translate("history", "Not finished")
    if not winners:
        return translate("history", "Played alone")
    if len(winners) == 1:
        return translate("history", "Won by {name}").format(name=winners[0])
    return translate("history", "A shared win")


def missed(screens: GameScreens, result: Result) -> str:
    return screens.history.missed(result.missed) if result.missed else ""


def name_width(names: Iterable[str]) -> float:
    """Return the share of a sheet that a column of these names needs."""
    return max(4, 0.26 * max(map(len, names)))
