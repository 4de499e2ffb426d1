"""Giving answers on one laptop: one form for the whole table, or the laptop passed round."""

from collections.abc import Callable, Mapping
from typing import Any

from countdown_desktop.model.actions import Action, EndClock
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ENTER, ESCAPE, Key, Takes
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.widgets.entry import Entry
from countdown_desktop.ui.widgets.lettering import RIGHT

_SEND = "Ctrl+Return"


class AnswerForm:
    def __init__(
        self, stage: Stage[Any], takes: Takes, action_for: Callable[[dict[int, str]], Action]
    ) -> None:
        self._stage, self._table = stage, stage.table
        self._takes, self._action_for = takes, action_for

    def while_thinking(self, prompt: str, buttons: Box, *also: str) -> None:
        """One person alone types while the clock runs; a table writes, and types afterwards."""
        stage, table = self._stage, self._table
        alone = len(stage.people) == 1
        slip, button = buttons.across(5, 3, gap=14) if alone else (buttons, places.MAIN)
        if alone:
            seat = stage.people[0]
            table.entry(("answer", seat), slip, table.name(seat), self._takes).setReadOnly(table.paused)
        if table.paused:
            stage.paused(button)
            return
        stage.prompt(prompt, *also)
        if alone:
            press = self._finish_early if EndClock in table.game.legal_actions() else None
            table.main_button(button, translate("countdown", "Done"), press)
            hint = translate("countdown", "Type your answer  ·  Space pauses the clock")
        else:
            # Clear of where the button that started the clock was, in case that is clicked twice.
            stage.stop_button(places.BESIDE_MAIN)
            if self._stage.passing:
                hint = translate("countdown", "Remember your answer  ·  Space pauses the clock")
            else:
                hint = translate("countdown", "Write on your sheets  ·  Space pauses the clock")
        table.hint(places.HINT, hint)

    def compose(self, on_paper: str, in_secret: str) -> None:
        """The two prompts; the second names the seat."""
        seats = self._seats()
        if not seats:
            self._stage.prompt(translate("countdown", "The computer gives its answer"))
        elif self._stage.passing or len(seats) == 1:
            self._compose_one(seats[0], in_secret)
        else:
            self._compose_all(seats, on_paper)

    def key(self, key: Key) -> bool:
        entries, focused = list(self._entries().values()), self._table.window().focusWidget()
        if not (key.down and entries and self._stage.round.phase is Phase.ANSWERING):
            return False
        if key.name == _SEND:
            self._send()
            return True
        if not isinstance(focused, Entry) or focused not in entries or key.name not in (ENTER, "Down", "Up"):
            return False
        place = entries.index(focused) + (-1 if key.name == "Up" else 1)
        if key.repeat:
            return True
        if 0 <= place < len(entries):
            entries[place].setFocus()
            entries[place].selectAll()
        elif key.name == ENTER:
            self._send()
        return True

    def refill(self, answers: Mapping[int, object]) -> None:
        """Put answers that were taken back into their rows. Secret ones are typed again."""
        for seat, entry in ({} if self._stage.passing else self._entries()).items():
            entry.setText(str(answers.get(seat) or ""))

    def _seats(self) -> list[int]:
        return [seat for seat in self._stage.people if seat in self._stage.round.waiting_for]

    def _entries(self) -> dict[int, Entry]:
        boxes = {seat: self._table.items.get(("answer", seat)) for seat in self._seats()}
        return {seat: box for seat, box in boxes.items() if isinstance(box, Entry)}

    def _compose_one(self, seat: int, prompt: str) -> None:
        table = self._table
        self._stage.prompt(prompt, seat=seat)
        table.entry(
            ("answer", seat),
            Box(182, 304, 600, 100),
            table.name(seat),
            self._takes,
            masked=self._stage.passing,
        )
        table.main_button(places.MAIN, translate("countdown", "Done"), self._send)
        if self._stage.passing:
            table.button(
                "no answer", places.BESIDE_MAIN, translate("countdown", "No answer"), self._pass, ESCAPE
            )
            table.hint(places.HINT, translate("countdown", "Everyone else, look away"))
        else:
            table.hint(places.HINT, translate("countdown", "Leave it empty for no answer"))

    def _compose_all(self, seats: list[int], prompt: str) -> None:
        table = self._table
        self._stage.prompt(prompt)
        area = places.ANSWERS if len(seats) > 4 else places.ANSWERS.inset(70, 0)
        rows = area.grid(len(seats), 4 if len(seats) <= 8 else 6, 6 if len(seats) > 8 else 10, tallest=76)
        for seat, row in zip(seats, rows, strict=True):
            name, entry = row.across(2, 4, gap=14)
            table.text(("answer of", seat), name, table.name(seat), 26, bold=True, align=RIGHT)
            table.entry(("answer", seat), entry, table.name(seat), self._takes)
        table.main_button(places.MAIN, translate("countdown", "Check the answers"), self._send)
        table.hint(
            places.HINT,
            translate(
                "countdown",
                "Enter goes to the next row  ·  Rows may stay empty  ·  Ctrl+Enter sends them all",
            ),
        )

    def _finish_early(self) -> None:
        if self._stage.stop():
            self._send()

    def _send(self) -> None:
        texts = {seat: entry.text() for seat, entry in self._entries().items()}
        if self._stage.passing and not any(texts.values()):
            # The last player's Enter, pressed twice, must not answer for this one.
            self._table.complain(translate("countdown", "Type your answer, or press No answer"))
        else:
            self._table.attempt(lambda: self._action_for(texts))

    def _pass(self) -> None:
        self._table.do(self._action_for(dict.fromkeys(self._entries(), "")))
