"""The star: a row of lengths for each seat, to record its call."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from countdown_desktop.model.actions import Action, EndClock
from countdown_desktop.model.crashword.actions import CallLength
from countdown_desktop.model.crashword.turn import Call, Phase
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE, Key
from countdown_desktop.ui.crashword.places import GAP
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import SEAT_COLOURS, theme
from countdown_desktop.ui.widgets.button import Pressable, Token
from countdown_desktop.ui.widgets.lettering import LEFT, write
from countdown_desktop.ui.widgets.paint import raised, slab, stock_of

_ROW = 37
_SMALLEST_NOTE = 70
_USUAL_CALL = 5
_ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


class Length(Pressable):
    """A length that a seat can call. The one that it has called is in its colour, and ticked."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.length, self.called_by, self.pointed_at = 0, "", False

    def show_length(self, length: int, called_by: str, pointed_at: bool, name: str) -> None:
        self.length, self.called_by, self.pointed_at = length, called_by, pointed_at
        self.setAccessibleName(name)
        self.repaint_for(length, called_by, pointed_at)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, text = theme(), str(self.length)
        if self.called_by:
            (fill, ink), text = SEAT_COLOURS[self.called_by], f"✓{text}"
            rect = raised(painter, rect, 6, stock_of(fill, ink), 3)
        elif self.pointed_at:
            ink = colours.ink
            slab(painter, rect, 6, colours.paper, colours.focus, 4)
        elif self.live:
            ink = colours.text
            slab(painter, rect, 6, self.lit(colours.panel), colours.card_edge, 1)
        else:
            ink = colours.soft_text
        size = 21 if self.live or self.called_by else 15
        write(painter, rect, text, size, ink, bold=size > 15)


class StarStage(Stage):
    _pointer: Call | None = None  # The call that the arrows have reached.

    def compose(self) -> None:
        table, places, top = self.table, self.places, self.turn.top_call
        height = max(places.rack.height + 12, _ROW * len(table.game.seats) + 8)
        rows = places.rack._replace(y=places.rack.bottom - height, height=height)
        board, side = places.board_and_side(rows.y - GAP)
        if top:
            prompt = translate("crashword", "{caller} calls {length}. Can anyone beat it?")
            self.prompt(prompt, caller=table.name(top.seat), length=top.length)
        else:
            prompt = translate("crashword", "Star! Everyone, call your longest word’s length")
            self.prompt(prompt, self.board.read_out())
        self.board.compose(board)
        note = translate(
            "crashword",
            "Call out how long your word is, and click that number: don’t type it. "
            "The highest call must spell it.",
        )
        room = self.clock(side)
        # Under the clock of a full table there is no room for the note, so it takes the hint's place.
        squeezed = room.height < _SMALLEST_NOTE
        self.log(room, "" if squeezed else "star", note)
        self._rows(rows)
        label = translate("crashword", "No more calls")
        table.button("stop", places.middle, label, table.offer(EndClock()), ESCAPE)
        if self._pointer:
            table.main_button(
                places.main, self._call_label(self._pointer), partial(self._call, self._pointer)
            )
        else:
            record = partial(self._point, 0, 0) if self._callers() else None
            table.main_button(places.main, translate("crashword", "Record a call"), record)
        if squeezed and table.is_new("star") and not table.notice:
            table.explain("star", places.hint, note)
        else:
            self.hint(
                translate(
                    "crashword",
                    "Click the number or use the arrows: typing it shouts CRASH! Undo takes a call back",
                )
            )

    def key(self, key: Key) -> bool:
        if key.down and key.name in _ARROWS:
            self._point(*_ARROWS[key.name])
        return key.name in _ARROWS

    def on_action(self, action: Action | None) -> None:
        game, pointer = self.table.game, self._pointer
        if pointer and (
            game.phase is not Phase.CALLING or pointer.length not in game.callable_lengths(pointer.seat)
        ):
            self._pointer = None

    def _callers(self) -> list[int]:
        game = self.table.game
        return [at for at, seat in enumerate(game.seats) if not seat.computer and game.callable_lengths(at)]

    def _rows(self, box: Box) -> None:
        table, game = self.table, self.table.game
        table.panel("calls", box, theme().well, theme().card)
        seats, callers = range(len(game.seats)), self._callers()
        lengths = range(game.rules.shortest_word, max(game.callable_lengths(seat).stop for seat in seats))
        for seat, row in zip(seats, box.inset(10, 7).down(*[1] * len(seats), gap=3), strict=True):
            width = 190 if long_names(table.game) else 140
            token, name, cells = row.across(26, width, row.width - width - 38, gap=6)
            table.put(("caller token", seat), Token, token).show_colour(game.seats[seat].colour)
            table.text(("caller", seat), name, table.name(seat), 20, bold=True, align=LEFT)
            for length, place in zip(lengths, cells.row(len(lengths), 3), strict=True):
                call = Call(seat, length)
                free = seat in callers and length in game.callable_lengths(seat) and not table.watched_only
                cell = table.put(("call", seat, length), Length, place)
                cell.on_press(partial(self._call, call) if free else None)
                cell.leave_out_of_tab_order()
                colour = game.seats[seat].colour if call in self.turn.calls else ""
                called = translate("crashword", "{name} has called {length}")
                label = (
                    called.format(name=table.name(seat), length=length) if colour else self._call_label(call)
                )
                cell.show_length(length, colour, call == self._pointer, label)

    def _call_label(self, call: Call) -> str:
        label = translate("crashword", "{name} calls {length}")
        return label.format(name=self.table.name(call.seat), length=call.length)

    def _point(self, down: int, across: int) -> None:
        """The first press only shows the pointer, at a length that beats the highest call."""
        callers, top = self._callers(), self.turn.top_call
        if not callers:
            return
        if self._pointer:
            seat = callers[(callers.index(self._pointer.seat) + down) % len(callers)]
            length = self._pointer.length + across
        else:
            seat, length = callers[0], top.length + 1 if top else _USUAL_CALL
        lengths = self.table.game.callable_lengths(seat)
        self._pointer = Call(seat, min(max(length, lengths[0]), lengths[-1]))
        self.table.setFocus()
        self.table.refresh()
        self.table.announce(self._call_label(self._pointer))

    def _call(self, call: Call) -> None:
        self._pointer = None
        self.table.do(CallLength(*call))
