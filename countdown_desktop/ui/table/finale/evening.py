"""The evening so far: the table's places over today's games, on a paper note."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from countdown_desktop.host.league import Standing, evening
from countdown_desktop.host.statistics import summarise
from countdown_desktop.storage.history.names import Names
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, first_that_fits, legible_size, shortened
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.league_wording import champion_news, describe_standing, how_points_go
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_HEADING, _LOWEST_ROW, _TALLEST_ROW, _FOOTNOTE = 44, 28, 60, 58
_ROOM_FOR_A_PLACE, _SMALLEST_NAME = 240, 15


def evening_at(table: "Table[Any]") -> list[Standing]:
    """Return the standings after this finished game. There are none until the history has been read."""
    earlier = table.players_table.bests.past_games
    if not earlier:
        return []
    latest = summarise(table.game, table.host.record.started)
    return evening(latest, earlier, Names(table.navigator.settings).who)


def compose_evening(page: Canvas, box: Box, standings: Sequence[Standing], spare: float) -> None:
    """Put down the evening's note, with so much kept free at the right of its heading."""
    colours = theme()
    page.note("evening", box)
    room = box.inset(18, 6)
    heading, room = room.down(_HEADING, room.height - _HEADING)
    heading = heading._replace(width=heading.width - spare)
    title = first_that_fits(heading, champion_news(standings), bold=True) or translate(
        "finale", "Today so far"
    )
    page.text("evening heading", heading, title, 24, colours.ink, bold=True, align=LEFT)
    if room.height - _FOOTNOTE >= len(standings) * _TALLEST_ROW * 0.7:
        room, foot = room.cut_foot(_FOOTNOTE)
        page.text("evening points", foot, first_that_fits(foot, how_points_go()), 18, colours.soft_ink)
    rows = room.grid(len(standings), max(1, int(room.height // _LOWEST_ROW)), 0, _TALLEST_ROW)
    for standing, row in zip(standings, rows, strict=True):
        _compose_row(page, row.inset(6 * (row.width < room.width), 0), standing)


def _compose_row(page: Canvas, row: Box, standing: Standing) -> None:
    colours, person, size = theme(), standing.person, max(20, min(30, row.height * 0.6))
    side = min(row.height - 4, row.width / 10)
    # In a narrow column the name has the room of the place, which the order shows anyway.
    if wide := row.width >= _ROOM_FOR_A_PLACE:
        place, row = row.across(28, row.width - 34, gap=6)
        page.text(("evening place", person.id), place, str(standing.place), size, colours.soft_ink)
    token, name, points = row.across(side, row.width - side - 38, 30, gap=4)
    piece = page.put(("evening token", person.id), Token, token)
    piece.show_colour(person.colour)
    piece.setAccessibleName(describe_standing(standing))
    written = shortened(
        person.name, name.width - 4, legible_size() if wide else _SMALLEST_NAME, keep_end=True
    )
    page.text(("evening name", person.id), name, written, size, colours.ink, bold=True, align=LEFT)
    page.text(
        ("evening total", person.id),
        points,
        str(standing.points),
        size + 2,
        colours.pen,
        bold=True,
        align=RIGHT,
    )
