"""The end of a game of either kind."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.history.names import Names
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.table import places
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.moment import Confetti

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table


def compose_finale(table: "Table[Any]") -> None:
    winners, points = table.game.winners, table.game.totals[table.game.winners[0]]
    if len(winners) == 1:
        prompt = translate("table", "{names} wins with %n point(s)!", "", points)
    else:
        prompt = translate("table", "{names} share the win with %n point(s)!", "", points)
    table.printed_board(places.ROOM, golden=True)
    table.say_prompt(Box(48, 28, 1184, 56), prompt.format(names=table.names(winners)), colour=theme().gold)
    table.compose_result()
    undo, home, print_out, rematch = Box(44, 550, 1192, 48).across(2, 2, 3, 4, gap=14)
    table.undo_button(undo)
    table.button("home", home, translate("table", "Home"), table.room.go_home, "H")
    printing = partial(table.room.print_out, table.game)
    table.button("print", print_out, translate("table", "Print the sheets"), printing, "P")
    table.main_button(rematch, translate("table", "Rematch"), partial(_rematch, table))
    table.put("confetti", Confetti, places.ROOM)


def _rematch(table: "Table[Any]") -> None:
    game, names = table.game, Names(table.room.settings)
    order = game.seating.order
    seats = tuple(names.today(game.seats[seat]) for seat in order)
    try:
        table.room.play(replace(game.setup, seats=seats, youngest=order.index(game.setup.youngest)))
    except Refusal as refusal:
        table.ask(say(refusal.reason))
