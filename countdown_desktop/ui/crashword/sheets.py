"""The score sheets of a finished game: every turn on a pad, and a note for each seat."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from countdown_desktop.host.statistics import steps_of
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT
from countdown_desktop.ui.canvas.pieces.pad import Pad, PadLine
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword.news import signed
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.table.corner import share_notes
from countdown_desktop.ui.table.places import RESULT
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.crashword.table import CrashwordTable

_PAD_WIDTH, _A_PAGE = 560, 12


def compose_sheets(table: "CrashwordTable") -> None:
    game, order, steps = table.game, table.game.seating.order, list(steps_of(table.game))
    pad, side = RESULT.inset(12, 2).cut_foot(10)[0].across(_PAD_WIDTH, RESULT.width - _PAD_WIDTH, gap=32)
    lines = [line for step in steps for line in _lines(step.round, order)]
    seats, totals = [game.seats[seat] for seat in order], [game.totals[seat] for seat in order]
    marked, title = table.players_table.marked_line, translate("crashword", "EVERY TURN")
    sheet = table.put("pad", Pad, pad)
    sheet.most_lines = _A_PAGE
    sheet.show_scores(title, seats, lines, marked, totals)
    if len(lines) > _A_PAGE and table.viewer is Viewer.PLAYERS:
        side, buttons = side.cut_foot(44, gap=12)
        at = len(lines) - 1 if marked is None else marked
        for name, label, key, line, box in zip(
            ("earlier", "later"),
            (translate("crashword", "Earlier turns"), translate("crashword", "Later turns")),
            ("PgUp", "PgDown"),
            (max(0, at - _A_PAGE), min(len(lines) - 1, at + _A_PAGE)),
            buttons.row(2, 12),
            strict=True,
        ):
            table.button(
                name,
                box,
                label,
                partial(table.mark_line, line) if line != at else None,
                key,
                repeats=RepeatPolicy.REPEATS,
            )
    _compose_standings(table, side)


def _words(turn: RoundRecap) -> str:
    answers = [answer for answer in turn.answers if answer]
    if not answers:
        return translate("crashword", "no word")
    answer = next((each for each in answers if each.valid), answers[-1])
    marks = {
        translate("crashword", "mimed"): turn.mimed,
        translate("crashword", "with a hint"): answer.hinted,
        translate("crashword", "corrected"): answer.mended,
        translate("crashword", "allowed"): answer.valid and answer.ruled,
        translate("crashword", "not a word"): not answer.valid,
    }
    word = f"{answer.text} +{answer.extra}" if answer.extra else answer.text
    return " · ".join((word, *(mark for mark, applies in marks.items() if applies)))


def _lines(turn: RoundRecap, order: Sequence[int]) -> Iterator[PadLine]:
    """Yield the turn's line, and one of its own for any points from the table."""
    if not turn.passed and (turn.done or any(turn.scores)):
        # A seat that missed the turn has a blank, and one that scored nothing a dash.
        points = (
            "" if seat in turn.absent else signed(turn.scores[seat]).removeprefix("+") or "0"
            for seat in order
        )
        yield PadLine(_words(turn), tuple(points))
    if any(turn.bonuses.values()):
        bonuses = (signed(turn.bonuses.get(seat, 0)) for seat in order)
        yield PadLine(translate("crashword", "bonus", "points that the players gave or took"), tuple(bonuses))


def _compose_standings(table: "CrashwordTable", box: Box) -> None:
    game, notes, colours = table.game, share_notes(table), theme()
    for (_, seat), row in zip(game.standings, box.grid(len(game.seats), len(game.seats), 8, 90), strict=True):
        table.note(("standing", seat), row, colours.highlight if seat in game.winners else "")
        token, name, note, total = row.inset(12, 6).across(36, 196, 240, 60, gap=6)
        table.put(("standing token", seat), Token, token).show_colour(game.seats[seat].colour)
        table.text(("standing name", seat), name, table.name(seat), 26, colours.ink, bold=True, align=LEFT)
        table.text(("standing note", seat), note, notes[seat], 18, colours.soft_ink, align=RIGHT)
        table.text(("standing total", seat), total, str(game.totals[seat]), 38, handwritten=True, align=RIGHT)
