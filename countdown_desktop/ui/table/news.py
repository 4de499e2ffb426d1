"""What a table says of itself: what an entry cost, who has taken the lead, and that it cannot save."""

from typing import TYPE_CHECKING, Any

from countdown_desktop.model.actions import Action, GivePoints, Join, SitOut
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Reason
from countdown_desktop.ui.box import WIDTH, Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.caption import Alarm
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, trimmed
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_UNDO_WIDTH = 116


def cost_of(action: Action, before: Game, after: Game) -> str:
    if isinstance(action, SitOut):
        return translate("table", "{name} sits out").format(name=after.seats[action.seat].name)
    if isinstance(action, GivePoints) and action.points > 0:
        given = translate("table", "{name} is given %n point(s)", "", action.points)
        return given.format(name=after.seats[action.seat].name)
    return ". ".join(
        translate("table", "{name} loses %n point(s)", "", old - new).format(name=seat.name)
        for seat, old, new in zip(after.seats, before.totals, after.totals, strict=False)
        if new < old and not seat.computer
    )


def scores(game: Game) -> str:
    """Give the totals as a host would, the leader first."""
    each = translate("table", "{name} has {total}", "a seat's score, read aloud")
    spoken = (each.format(name=game.seats[seat].name, total=game.totals[seat]) for _, seat in game.standings)
    return ", ".join(spoken)


def compose_cost(table: "Table[Any]", box: Box, *, with_undo: bool) -> None:
    table.note("cost paper", box)
    line = box.inset(14, 2)
    if with_undo and table.host.can_undo:
        line = line._replace(width=line.width - _UNDO_WIDTH)
        button = Box(box.right - _UNDO_WIDTH - 5, box.y, _UNDO_WIDTH, box.height).inset(0, 3)
        table.button("undo the cost", button, translate("table", "Undo"), table.undo, style=Style.PEN)
    table.text(
        "cost",
        line,
        trimmed(table.cost, line, bold=True) or table.cost,
        19,
        theme().ink,
        bold=True,
        align=LEFT,
    )
    table.speak("cost", table.cost, aloud=True)


def celebrate_new_leader(table: "Table[Any]", action: Action, before: Game) -> None:
    """Celebrate a change of leader. The first points of a game are none, and the last have the finale."""
    game = table.game
    if game.finished or isinstance(action, Join) or not any(before.totals):
        return
    if len(game.leaders) == 1 and game.leaders != before.leaders:
        leader = game.seats[game.leaders[0]]
        one, team = (
            translate("table", "{name} takes the lead!"),
            translate("table", "{name} take the lead!", "a team"),
        )
        table.celebrate(
            (team if leader.team else one).format(name=leader.name), leader.colour, confetti=False
        )


def cause_of(trouble: Reason) -> str:
    """Say why a game cannot be saved, without the file's long path."""
    cause = trouble.facts.get("cause", trouble)
    return phrase(cause) if isinstance(cause, Reason) else str(cause)


def compose_save_trouble(table: "Table[Any]", trouble: Reason) -> None:
    warning = translate("table", "This game is not being saved: {cause}. You can play on.")
    warning = warning.format(cause=cause_of(trouble))
    table.put("unsaved", Alarm, Box(24, 2, WIDTH - 48, 28)).show_alarm(warning)
    table.speak("unsaved", warning)
