"""The history as a table for a spreadsheet: a row for each seat in each game."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from countdown_desktop.host.statistics import places
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.history.spreadsheet import Cell, write_csv
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.parts.dialogs.parts import choose_file


def ask_path(parent: QWidget) -> Path | None:
    title, kinds = translate("history", "Save as a spreadsheet"), translate("history", "Spreadsheets (*.csv)")
    return choose_file(
        parent, title, kinds, translate("history", "Countdown history", "a file's name") + ".csv"
    )


def export(path: Path, history: History, names: Names, games: Games) -> None:
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    write_csv(path, _rows(history, names, games), ";" if QLocale.system().decimalPoint() == "," else ",")


def _rows(history: History, names: Names, games: Games) -> Iterator[list[Cell]]:
    yield [
        translate("history", "Started"),
        translate("history", "Game"),
        translate("history", "Finished"),
        translate("history", "Player"),
        translate("history", "Computer"),
        translate("history", "Place"),
        translate("history", "Points"),
        translate("history", "Won"),
        translate("history", "Best word"),
        translate("history", "Share of the maximum (%)"),
        translate("history", "File"),
    ]
    for saved in reversed(history.games()):
        if not (summary := saved.summary):
            continue
        for place, seat in places(summary.results):
            result = summary.results[seat]
            yield [
                datetime.fromtimestamp(summary.started),
                games[summary.game].title,
                int(summary.finished),
                names.who(result)[1],
                int(result.computer),
                place,
                result.total,
                int(result.won),
                result.best_word,
                None if result.share is None else round(100 * result.share),
                saved.name,
            ]
