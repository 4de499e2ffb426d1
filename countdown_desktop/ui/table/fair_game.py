"""The fair game at a table: changing the help, and what the finale says of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from countdown_desktop.host.handicaps import is_rout, need_less_help
from countdown_desktop.model.actions import SetHandicaps
from countdown_desktop.model.game import Game
from countdown_desktop.storage.history.strengths import strengths_at
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.people.fair_game import HandicapForm
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_NOTE_HEIGHT, _BUTTON_WIDTH = 52, 300


def change_help(table: "Table[Any]") -> None:
    game = table.game
    advice = translate(
        "table", "The new help starts now, or after this clock if one is running. Undo takes it back."
    )
    form = HandicapForm(table, game.setup.game, game.seats, table.extra_for, advice)
    with table.hold():
        if form.fill_in(lambda: None) and form.handicaps != tuple(seat.handicap for seat in game.seats):
            table.do(SetHandicaps(form.handicaps))


def help_changed(table: "Table[Any]", before: Game) -> str:
    """Say what the table has just changed, for the line that has Undo beside it."""
    changed = [new for old, new in zip(before.seats, table.game.seats, strict=True) if old != new]
    if len(changed) != 1:
        return translate("table", "The help has been changed")
    text = translate("table", "From now on, {name} gets {extra}")
    return text.format(name=changed[0].name, extra=table.extra_for(changed[0].handicap))


class FairGameNote:
    """A line at the foot of the podium: who needs less help, or after a rout the offer of a fair game."""

    def __init__(self, table: "Table[Any]", play_fair: Callable[[], object]) -> None:
        self._table, self._play_fair = table, play_fair
        self._praised: tuple[Game, str] | None = None

    def compose(self, box: Box) -> Box:
        """Put the note at the foot of the box, if there is one, and return the room that is left."""
        table = self._table
        offer = is_rout(table.game) and table.viewer is Viewer.PLAYERS
        text = translate("finale", "A big gap! In a fair game, anyone can win.") if offer else self._praise()
        if not text:
            return box
        rest, line = box.cut_foot(_NOTE_HEIGHT, gap=12)
        table.note("fair game", line, theme().highlight)
        words = line.inset(14, 4)
        if offer:
            words, button = words.across(words.width - _BUTTON_WIDTH, _BUTTON_WIDTH, gap=12)
            label = translate("finale", "Play a fair game")
            table.button("play fair", button, label, self._play_fair, "F", Style.PEN)
        table.text("fair game text", words, text, 22, theme().ink, bold=True)
        table.speak("fair game", text)
        return rest

    def _praise(self) -> str:
        table, game = self._table, self._table.game
        past = table.players_table.bests.past_games
        if past is None or not game.rules.fair_game:
            return ""
        if not (self._praised and self._praised[0] is game):
            strengths = strengths_at(game.setup.game, past, table.navigator.settings)
            seats = need_less_help(game, strengths)
            if len(seats) == 1:
                text = translate(
                    "finale", "{name} is getting better, and needs less help: {extra} next time."
                )
                extra = table.extra_for(strengths.handicaps(game.seats)[seats[0]])
                text = text.format(name=table.name(seats[0]), extra=extra)
            else:
                text = translate("finale", "{names} are getting better, and need less help next time.")
                text = text.format(names=table.names(seats)) if seats else ""
            self._praised = game, text
        return self._praised[1]
