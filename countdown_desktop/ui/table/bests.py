"""Notices personal bests at a table."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from countdown_desktop.host.bests import Best, Bests
from countdown_desktop.host.statistics import Summary, summarise
from countdown_desktop.model.game import Game
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.people import People
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.history_reader import HistoryReader

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table


def personal_bests(table: "Table[Any]") -> list[Best]:
    """List the personal bests beaten in this game so far. There are none until the history is read."""
    return table.players_table.bests.beaten_in(table.game)


class TableBests:
    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self._to_beat: Bests | None = None
        self.past_games: list[Summary] | None = None  # Newest first, once they have been read.
        self._reader: HistoryReader | None = None
        path: Path | None = getattr(table.host.store, "path", None)
        if path and table.viewer is Viewer.PLAYERS:
            self._reader = HistoryReader(table)
            self._reader.read_in_background(but=path)
            self._reader.finished.connect(self._take)

    @property
    def reading(self) -> bool:
        return bool(self._reader and self._reader.reading)

    def beaten_in(self, game: Game) -> list[Best]:
        return self._to_beat.beaten_in(summarise(game, 0)) if self._to_beat else []

    def celebrate(self, before: Game) -> None:
        """Celebrate a longest word that has just been scored. The finale tells of the last round's."""
        game = self._table.game
        if game.totals == before.totals or game.finished:
            return
        bests = self._table.players_table.bests
        if words := [best for best in bests.beaten_in(game) if best.kind == "word"]:
            known = bests.beaten_in(before)
            for best in (best for best in words if best not in known):
                seat, news = game.seats[best.seat], translate("table", "{name}’s longest word yet: {word}!")
                self._table.celebrate(news.format(name=seat.name, word=best.now), seat.colour)

    def stop(self) -> None:
        if self._reader:
            self._reader.stop()

    def _take(self, history: History) -> None:
        settings = self._table.navigator.settings
        people = {person.id for person in People(settings).all}
        self.past_games = history.summaries()
        self._to_beat = Bests(self.past_games, people, Names(settings).who)
        if self._table.game.finished:
            self._table.refresh()
