"""What the two games' tables share: the prompt, the clock, the plaques, undo and the winner."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from msgspec.structs import replace
from PySide6.QtCore import QLocale, Signal

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, EndClock, Finish, MoreTime, PushSwitch, Resume, Void
from countdown_desktop.model.clock import Switch
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.storage.history.names import Names
from countdown_desktop.ui.canvas.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.canvas import Press
from countdown_desktop.ui.canvas.keys import SPACE, Key, key_label
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.dialogs.ask import ask
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table.ticker import Ticker
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Button
from countdown_desktop.ui.widgets.clock import LAST_SECONDS, AnswerTime, ClockFace, ClockSwitch, Dial
from countdown_desktop.ui.widgets.confetti import Confetti
from countdown_desktop.ui.widgets.plaque import SHORT_NAME, Plaque

G = TypeVar("G", bound=Game)

PLAQUES = Box(32, 628, 1216, 74)
_TWO_ROWS_OF_PLAQUES = Box(32, 616, 1216, 98)
_MOST_IN_A_ROW = 6
_DOUBLE_PRESS = 1000


class Table(Screen, Generic[G]):
    changed = Signal()

    def __init__(self, room: Room, host: Host, *, watched_only: bool = False) -> None:
        super().__init__(room, watched_only=watched_only)
        self.host = host
        self.game = cast(G, host.game.view())  # Only ever the room's view, so no widget can show a secret.
        self.ticker = Ticker(host, self)
        self._second: int | None = None
        self._explaining = self._spoken = ""
        host.listeners.append(self._on_change)
        if not watched_only:
            self.ticker.ticked.connect(self.show_time)
            self.ticker.wind()
            host.last_call.append(self.last_call)
            room.sounds.warm_up()

    # What each game adds.

    def compose_play(self) -> None:
        raise NotImplementedError

    def compose_result(self) -> None:
        """The finished game, under the winner's name and above the last buttons."""
        raise NotImplementedError

    def seat_note(self, seat: int) -> tuple[str, bool]:
        """The small line on a seat's plaque, and whether the seat is in turn."""
        who = self.game.seats[seat]
        if who.computer:
            return translate("table", "computer"), False
        return translate("table", "key {key}").format(key=key_label(who.key)), False

    def seat_keys_live(self) -> bool:
        """Whether seat keys belong to their seats now, even to one that may not use its own."""
        raise NotImplementedError

    def plaque_pressed(self, seat: int) -> None:
        self.press_seat_key(seat)

    def cue(self, action: Action, before: G) -> Cue | None:
        """The sound of an action that has just been played."""
        return None

    def on_action(self, action: Action | None) -> None:
        """The game has moved, or been moved back; the table is about to be composed anew."""

    def on_undo(self, undone: Action) -> None:
        """A chance to put what was taken back into the boxes that it was typed in."""

    def last_call(self) -> None:
        """The bell is about to go."""

    def menu_actions(self) -> dict[str, Press]:
        """What the Game menu can do now."""
        legal = self.game.legal_actions()
        return {
            "undo": self.undo if self.host.can_undo else None,
            "void": self.void if Void in legal else None,
            "finish": self.finish if Finish in legal else None,
        }

    # Playing.

    @property
    def hidden(self) -> bool:
        """A pause hides the puzzle, so that it buys no thinking time."""
        return self.game.timer.paused or (self.game.timer.running and self.host.held)

    def name(self, seat: int) -> str:
        return self.game.seats[seat].name

    @property
    def long_names(self) -> bool:
        return any(len(seat.name) > SHORT_NAME for seat in self.game.seats)

    def names(self, seats: Sequence[int]) -> str:
        return QLocale().createSeparatedList([self.name(seat) for seat in seats])

    def do(self, action: Action) -> bool:
        """Play an action, or say on the table why not."""
        return self.attempt(lambda: action)

    def attempt(self, read_action: Callable[[], Action]) -> bool:
        """As `do`, for an action that is read from typing that may itself be refused."""
        try:
            self.host.do(read_action(), self.room.moment)
        except Refusal as refusal:
            self.complain(say(refusal.reason))
            return False
        return True

    def offer(self, action: Action) -> Press:
        """What a button for the action does: nothing, if that kind of action is not legal now."""
        return partial(self.do, action) if type(action) in self.game.legal_actions() else None

    def push_switch(self) -> None:
        self.do(Resume() if self.game.timer.paused else PushSwitch())

    def press_seat_key(self, seat: int) -> None:
        action = None if self.game.seats[seat].computer else self.host.game.seat_key(seat)
        if action and self.do(action):
            self.buzzed(seat)

    def buzzed(self, seat: int) -> None:
        self.room.sounds.buzz(seat)
        if isinstance(plaque := self.items.get(("plaque", seat)), Plaque):
            plaque.flash()

    def meant(self) -> bool:
        """False for a press so soon after the clock started that it was the same stab at the keyboard."""
        return self.host.timer.elapsed + self.host.unread >= _DOUBLE_PRESS

    def undo(self) -> None:
        self.on_undo(self.host.undo())

    def void(self) -> None:
        question = translate("table", "Throw this puzzle away and deal a new one?")
        if self.ask(question, translate("table", "Deal anew")) == 0:
            self.do(Void())

    def finish(self) -> None:
        question = translate("table", "Finish now, and name the winner so far?")
        if self.ask(question, translate("table", "Finish now")) == 0:
            self.do(Finish())

    def ask(self, question: str, *answers: str) -> int | None:
        with self.host.hold():
            return ask(self, question, *answers)

    def key(self, key: Key) -> bool:
        seat = next((place for place, seat in enumerate(self.game.seats) if seat.key == key.name), None)
        if seat is not None and self.seat_keys_live() and not self.hidden:
            if key.down and not key.repeat:
                self.press_seat_key(seat)
            return True
        timer = self.game.timer
        on_a_button = isinstance(self.window().focusWidget(), Button)
        if key.name == SPACE and (timer.running or (timer.paused and not on_a_button)):
            if key.down and not key.repeat:
                self.push_switch()
            return True
        return super().key(key)

    def leave(self) -> None:
        self.ticker.stop()
        if not self.watched_only:
            self.room.sounds.stop()
            self.host.close()
        elif self._on_change in self.host.listeners:
            self.host.listeners.remove(self._on_change)

    # Composing.

    def compose(self) -> None:
        if self.game.finished:
            self._compose_winner()
        else:
            self.compose_play()
        self._compose_plaques()
        if trouble := self.host.save_trouble:
            warning = translate("table", "This game is not being saved: {cause}. You can play on.")
            # With the file's path in it, the line would be too small to read.
            cause = trouble.facts.get("cause", trouble)
            self.panel("unsaved", Box(0, 0, WIDTH, 21), theme().wrong)
            self.text(
                "unsaved text",
                Box(8, 0, WIDTH - 16, 21),
                warning.format(cause=phrase(cause) if isinstance(cause, Reason) else cause),
                15,
                bold=True,
            )
        if self.game.finished:
            self.put("confetti", Confetti, Box(0, 0, WIDTH, HEIGHT))

    def say_prompt(self, box: Box, prompt: str, *also: str) -> None:
        """The one line that says who does what next. A screen reader also gets the deal or the verdicts."""
        self.text("prompt", box, prompt, 36, theme().gold if self.game.finished else "", bold=True)
        if (spoken := ". ".join(filter(None, (prompt, *also)))) != self._spoken:
            self._spoken = spoken
            self.announce(spoken)

    def clock(self, box: Box, start: Press = None) -> None:
        """The dial with its switch at its right. Before the clock has started, the switch does `start`."""
        dial, switch = box.across(3, 1)
        self.put("dial", Dial, dial)
        timer = self.game.timer
        push = self.push_switch if timer.running or timer.paused else start
        widget = self.put("switch", ClockSwitch, switch.inset(0, box.height * 0.2))
        widget.on_press(None if self.watched_only else push)
        widget.show_on(self.game.clock.running)
        if start:
            self.bind(SPACE, widget)
        self._show_clocks()

    def answer_time(self, bar: Box, button: Box) -> None:
        self.put("answer time", AnswerTime, bar)
        self.button("more time", button, translate("table", "More time"), self.offer(MoreTime()), "Up")
        self._show_clocks()

    def carry_on(self, box: Box) -> None:
        self.main_button(box, translate("table", "Carry on"), self.offer(Resume()))

    def undo_button(self, box: Box) -> None:
        self.button("undo", box, translate("table", "Undo"), self.menu_actions()["undo"])

    def is_new(self, topic: str) -> bool:
        return not self.watched_only and topic not in self.room.settings.now.hints_seen

    def explain(self, topic: str, box: Box, text: str) -> None:
        """A note for the first round of its kind. It stays until that round's clock has run."""
        if self.is_new(topic):
            self._explaining = topic
            self.panel("first use", box, theme().highlight)
            self.text("first use text", box.inset(12, box.height / 20), text, 21, theme().ink)

    def show_time(self) -> None:
        self._show_clocks()
        timer = self.host.timer
        second = timer.seconds_left if self.host.ticking else None
        if second != self._second and not self.watched_only:
            self._second = second
            if second is None:
                self.room.sounds.stop()
            elif not self.game.answer_clock:
                self.room.sounds.tick(second, timer.length // 1000)
            if second and second <= LAST_SECONDS:
                self.announce(str(second))

    def _show_clocks(self) -> None:
        answering = self.game.answer_clock is not None
        for name, clock in (
            ("dial", self.game.clock if answering else self.host.timer),
            ("answer time", self.host.timer),
        ):
            if isinstance(face := self.items.get(name), ClockFace):
                face.show_clock(clock)

    def _compose_plaques(self) -> None:
        count = len(self.game.seats)
        if count <= _MOST_IN_A_ROW:
            boxes = PLAQUES.row(count, 14 if count < 5 else 8, widest=440)
        else:
            across = -(-count // 2)
            boxes = [box for row in _TWO_ROWS_OF_PLAQUES.down(1, 1, gap=4) for box in row.row(across, 6)]
        for place, (seat, total) in enumerate(zip(self.game.seats, self.game.totals, strict=True)):
            plaque = self.put(("plaque", place), Plaque, boxes[place])
            plaque.on_press(None if self.watched_only else partial(self.plaque_pressed, place))
            won = place in self.game.winners
            plaque.show_seat(
                seat, total, *((translate("table", "winner"), True) if won else self.seat_note(place))
            )

    def _compose_winner(self) -> None:
        winners, points = self.game.winners, self.game.totals[self.game.winners[0]]
        if len(winners) == 1:
            prompt = translate("table", "{names} wins with %n point(s)!", "", points)
        else:
            prompt = translate("table", "{names} share the win with %n point(s)!", "", points)
        self.say_prompt(Box(32, 20, 1216, 60), prompt.format(names=self.names(winners)))
        self.compose_result()
        undo, home, print_out, rematch = Box(32, 556, 1216, 52).across(2, 2, 3, 4, gap=14)
        self.undo_button(undo)
        self.button("home", home, translate("table", "Home"), self.room.go_home, "H")
        printing = partial(self.room.print_out, self.game)
        self.button("print", print_out, translate("table", "Print the sheets"), printing, "P")
        self.main_button(rematch, translate("table", "Rematch"), self._rematch)

    def _rematch(self) -> None:
        seats = tuple(map(Names(self.room.settings).today, self.game.seats))
        try:
            self.room.play(replace(self.game.setup, seats=seats))
        except Refusal as refusal:
            self.ask(say(refusal.reason))

    def _on_change(self, action: Action | None) -> None:
        before, self.game = self.game, cast(G, self.host.game.view())
        if before.clock.running and self.game.clock.paused:
            self._paint_stopped_clock()
        self.notice = ""
        self.on_action(action)
        if not self.watched_only:
            self._sound(action, before)
            self._note_explained(action)
            self.ticker.wind()
        self.refresh()
        self.show_time()
        self.changed.emit()

    def _paint_stopped_clock(self) -> None:
        """At once, ahead of the rest of the table: a buzz has to feel like pushing the real switch."""
        self._show_clocks()
        if isinstance(switch := self.items.get("switch"), ClockSwitch):
            switch.show_on(False)
            self.repaint(switch.geometry().united(self.items["dial"].geometry()))

    def _sound(self, action: Action | None, before: G) -> None:
        if action is None:
            return
        if self.game.finished and not before.finished:
            self.room.sounds.play(Cue.WINNER)
        elif isinstance(action, EndClock) and before.answer_clock is None:
            self.room.sounds.play(Cue.TIME_UP)
        elif cue := self.cue(action, before):
            self.room.sounds.play(cue)

    def _note_explained(self, action: Action | None) -> None:
        # Not at a buzz, whose frame has no time for a second file.
        if self._explaining and action and self.game.clock.switch is Switch.ENDED:
            topic, self._explaining = self._explaining, ""
            self.room.settings.set(hints_seen=(*self.room.settings.now.hints_seen, topic))
