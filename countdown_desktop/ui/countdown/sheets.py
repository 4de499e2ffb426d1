"""The paper beside the board: the pad with everyone's points, or one seat's own sheet."""

from collections.abc import Hashable, Mapping
from functools import partial

from PySide6.QtCore import Qt

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.score_sheet import Line, score_sheet
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.pad import Pad, PadLine
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.corrections import amend
from countdown_desktop.ui.countdown.pieces.sheet import ScoreSheet, signed
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.table.corner import share_notes
from countdown_desktop.ui.table.table import Table

NEXT_KEY, BACK_KEY = "PgDown", "PgUp"
_BUTTONS = 34
_SHEETS_ABREAST = 4


class Sheets:
    def __init__(self, table: Table[CountdownGame]) -> None:
        self._table = table
        self.whose: int | None = None  # The seat whose own sheet is on top.

    def show(self, seat: int | None) -> None:
        self.whose = seat
        self._table.refresh()

    def compose_side(self, box: Box) -> None:
        table, (paper, under) = self._table, box.cut_foot(_BUTTONS, 12)
        # An undo can take away a seat that had joined.
        if self.whose is None or self.whose >= len(table.game.seats):
            self.whose = None
            self._compose_pad(paper)
            self._turning_button(under, translate("countdown", "Each player’s sheet"))
            return
        self.compose_sheet("sheet", paper, self.whose)
        everyone, following = under.across(1, 1, gap=8)
        table.button("everyone", everyone, translate("countdown", "Everyone"), partial(self.show, None))
        self._turning_button(following, translate("countdown", "Next"))

    def compose_final(self, area: Box, whose: int | None) -> None:
        """Put down the sheets from the winner on, or from that seat on if they do not all fit."""
        table, notes = self._table, share_notes(self._table)
        ranked = [seat for _, seat in table.game.standings]
        area = area.inset(4, 5)  # For the tilt.
        if len(ranked) > _SHEETS_ABREAST:
            area, beside = area.across(area.width - _BUTTONS, _BUTTONS + 6, gap=14)
            first = ranked.index(whose) // _SHEETS_ABREAST * _SHEETS_ABREAST if whose in ranked else 0
            more = partial(self.show, [*ranked[first + _SHEETS_ABREAST :], ranked[0]][0])
            button = table.button(
                "next sheet", beside.inset(0, 150), "→", more, style=Style.BLUE, repeats=RepeatPolicy.REPEATS
            )
            button.setAccessibleName(translate("countdown", "More sheets"))
            table.bind(NEXT_KEY, button)
            table.bind("Right", button)
            boxes, ranked = area.row(_SHEETS_ABREAST, 18), ranked[first:]
        else:
            boxes = area.row(len(ranked), 18, widest=400)
        for place, (seat, box) in enumerate(zip(ranked, boxes, strict=False)):
            self.compose_sheet(("sheet", place), box, seat, notes[seat])

    def compose_sheet(self, name: Hashable, box: Box, seat: int, note: str = "", first: int = 0) -> None:
        """Put down one seat's sheet, from the round with the index `first` on."""
        table, game = self._table, self._table.game
        start = translate("countdown", "started with {points}").format(points=game.starts[seat])
        sheet = table.put(name, ScoreSheet, box)
        current = None if game.finished else len(game.earlier) - first
        notes = (note, start if game.starts[seat] else "")
        lines = score_sheet(game, seat, first)
        if table.revealing and current is not None:
            lines[current] = Line(lines[current].kind, target=lines[current].target)
        sheet.show_sheet(game.seats[seat], lines, current, notes, first)
        if table.viewer is Viewer.PLAYERS:
            sheet.on_line = lambda index: amend(table, first + index, seat)
            sheet.setCursor(Qt.CursorShape.PointingHandCursor)

    def turn(self, step: int) -> None:
        """Go to the next or the previous seat's sheet. The pad lies between the last and the first."""
        pages = [None, *self._table.game.seating.order]
        self.show(pages[(pages.index(self.whose) + step) % len(pages)])

    def _turning_button(self, box: Box, label: str) -> None:
        self._table.button(
            "next sheet", box, label, partial(self.turn, 1), NEXT_KEY, repeats=RepeatPolicy.REPEATS
        )

    def _compose_pad(self, box: Box) -> None:
        table, game, order = self._table, self._table.game, self._table.game.seating.order
        lines = [_pad_line(round, order, game.bonuses.get(at, {})) for at, round in enumerate(game.rounds)]
        if table.revealing:
            lines.pop()
        lines += [PadLine()] * (len(game.order) - len(lines))
        new, pad = "pad" not in table.items, table.put("pad", Pad, box)
        seats, totals = [game.seats[seat] for seat in order], [table.shown_totals[seat] for seat in order]
        pad.show_scores(translate("countdown", "SCORE SHEET"), seats, lines, len(game.earlier), totals)
        if new:
            pad.setCursor(Qt.CursorShape.PointingHandCursor)
            pad.pressed.connect(self._on_pad)

    def _on_pad(self, column: int) -> None:
        self.show(self._table.game.seating.order[column])


def _pad_line(round: Round, order: tuple[int, ...], bonuses: Mapping[int, int]) -> PadLine:
    def cell(seat: int) -> str:
        score = str(round.scores[seat]) if round.done and seat not in round.recap.absent else ""
        return score + (signed(bonuses[seat]) if bonuses.get(seat) else "")

    if not round.done:
        return PadLine("", tuple(map(cell, order))) if bonuses else PadLine()
    if isinstance(round, NumbersRound):
        note = translate("countdown", "Target {target}").format(target=round.target)
    else:
        note = round.word_on_show if isinstance(round, WordRound) else ""
    return PadLine(note, tuple(map(cell, order)))
