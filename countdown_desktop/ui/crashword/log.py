"""The short log beside the board: what each turn scored, and why."""

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Event
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.i18n import say
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.lettering import LEFT

_LINE, _LINE_FOR_LONG_NAMES = 42, 58


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else ""


def told(event: Event) -> str:
    return f"{say(event.reason)} {signed(event.points)}".strip()


def compose_log(table: Table[CrashwordGame], box: Box) -> None:
    """The newest line is on top."""
    lines = int(box.height // (_LINE_FOR_LONG_NAMES if long_names(table.game) else _LINE))
    all_events = table.game.events
    if not (lines and all_events):
        return
    # Half of all turns roll no joker, and would push the scores out of sight.
    events = [event for event in all_events[:-1] if event.reason.code != "no_joker"] + [all_events[-1]]
    table.panel("log", box, theme().well)
    for place, (event, row) in enumerate(zip(events[::-1], box.inset(8, 3).down(*[1] * lines), strict=False)):
        points, words = row.across(40, row.width - 46, gap=6)
        colour = theme().gold if event.points > 0 else theme().alert
        table.text(("log points", place), points, signed(event.points), 21, colour, bold=True)
        ink = theme().soft_text if place else theme().text
        table.text(("log line", place), words, say(event.reason), 17, ink, align=LEFT)
