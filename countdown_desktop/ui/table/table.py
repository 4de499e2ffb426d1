"""What the two games' tables share. Each game adds its own play through the hooks at the top."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Generic, Self, TypeVar, cast

from PySide6.QtCore import QLocale, QTimer, Signal

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import (
    Action,
    EndClock,
    Finish,
    GivePoints,
    Join,
    Next,
    PushSwitch,
    Resume,
    SetHandicaps,
    Void,
)
from countdown_desktop.model.clock import Switch
from countdown_desktop.model.game import Game, SeatKeys
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, LEFT
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.words.spellings import Spellings
from countdown_desktop.ui.sound.music import Tune
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table import news
from countdown_desktop.ui.table.bests import TableBests
from countdown_desktop.ui.table.bonus import give_points
from countdown_desktop.ui.table.clocks import Clocks
from countdown_desktop.ui.table.fair_game import change_help, help_changed
from countdown_desktop.ui.table.finale.finale import Finale
from countdown_desktop.ui.table.join import join
from countdown_desktop.ui.table.reveal import Reveal
from countdown_desktop.ui.table.seats import Seats
from countdown_desktop.ui.table.ticker import Ticker
from countdown_desktop.ui.theme import theme

G = TypeVar("G", bound=Game)

UNDO_WIDTH = 110


class Table(Page, Generic[G]):
    changed = Signal()
    read_aloud = True
    tune = Tune.CLOCK

    def __init__(self, navigator: Navigator, host: Host, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__(navigator, viewer)
        self.host = host
        self.game = cast(G, host.view())  # Only ever the room's view, so no widget can show a secret.
        self._offered = self.game.table_actions()
        self.cost = ""  # What the last entry cost, for as long as Undo would take that back.
        self.ticker, self.clocks, self.seats = Ticker(host, self), Clocks(self), Seats(self)
        self.finale, self.bests = Finale(self), TableBests(self)
        self.reveal = Reveal(self)
        self.reveal.moved.connect(self.refresh)
        self.spellings = Spellings(self, host.officials.referee)
        self.spellings.found.connect(self.refresh)
        self._mirrored: Self | None = None
        self._explaining = ""
        self._scores = ""  # The totals, from when they change until the people do something more.
        # The second window is composed a turn after the players', so that a key can come between.
        self._following = QTimer(self, singleShot=True, interval=0)
        self._following.timeout.connect(self._follow)
        host.listeners.append(self._on_change)
        if viewer is Viewer.PLAYERS:
            self.ticker.ticked.connect(self.show_time)
            self.ticker.restart()
            navigator.sounds.warm_up()

    # What each game adds.

    def compose_play(self) -> None:
        raise NotImplementedError

    def compose_for_audience(self) -> None:
        """Lay out the game in play, for the second window."""
        self.compose_play()

    def compose_result(self) -> None:
        """Lay out the score sheets of the finished game, in `places.RESULT`."""
        raise NotImplementedError

    @property
    def shows_finale(self) -> bool:
        """Whether the finale is on show. A game may keep its last result on the table until a press."""
        return self.game.finished

    @property
    def onward(self) -> tuple[str, Press]:
        """The label and the press of the gold button under a round's result."""
        return translate("countdown", "Next round"), self.offer(Next())

    @property
    def winning_news(self) -> str:
        """The finale's headline, for a win that the scores do not explain."""
        return ""

    @property
    def puzzle_open(self) -> bool:
        """Whether looking up a word could help someone to score."""
        raise NotImplementedError

    @property
    def seat_keys(self) -> SeatKeys:
        """What seat keys and plaques mean on this screen."""
        return self.game.seat_keys

    def seat_note(self, seat: int) -> tuple[str, bool]:
        """Return what the seat is doing, and whether it is in turn. What its key means is shown first."""
        return "", False

    def press_note(self, seat: int) -> str:
        """Return what the seat's key would do, where that differs from seat to seat."""
        return ""

    def extra_for(self, handicap: float) -> str:
        """Say what a handicap gives in this game."""
        raise NotImplementedError

    def sheet_of(self, seat: int) -> Press:
        """Return the press that shows the seat's own score sheet, if it has one."""
        return None

    def cue(self, action: Action, before: G) -> Cue | None:
        """Return the sound of an action that has just been played."""
        return None

    def cost_of(self, action: Action, before: G) -> str:
        """Return a sentence if the action just played cost a person points or ended their turn."""
        if isinstance(action, SetHandicaps):
            return help_changed(self, before)
        return news.cost_of(action, before, self.game)

    def on_action(self, action: Action | None) -> None:
        """React to a move or an undo, just before the table is composed anew."""

    def start_reveal(self, action: Action, before: G) -> None:
        """Start `reveal`, if what the action brought about is to be shown a beat at a time."""

    def menu_actions(self) -> dict[str, Press]:
        """Return what the Game menu can do now."""
        legal = self.game.legal_actions()
        return {
            "undo": self.undo if self.host.can_undo else None,
            "join": self.join if Join in legal else None,
            "points": partial(give_points, self, self.host) if GivePoints in legal else None,
            "fair game": partial(change_help, self) if SetHandicaps in legal else None,
            "void": self.void if Void in legal else None,
            "finish": self.finish if Finish in legal else None,
        }

    # Playing.

    @property
    def paused(self) -> bool:
        """Whether the game is paused, by the switch or by a dialog."""
        return self.game.timer.paused or (self.game.timer.running and self.host.held)

    @property
    def revealing(self) -> bool:
        return self.reveal.running

    @property
    def shown_totals(self) -> tuple[int, ...]:
        """The totals, or the ones before until a reveal has come to its points."""
        return self.reveal.totals(self.game.totals)

    def end_celebrations(self) -> None:
        """End the reveal or, if there is none, the banners that follow it."""
        if self.revealing:
            self.reveal.stop()
            self.refresh()
        else:
            super().end_celebrations()

    @property
    def players_table(self) -> Self:
        """The players' table: this one or, in the second window, the one that it mirrors."""
        return self._mirrored or self

    def name(self, seat: int) -> str:
        return self.game.seats[seat].name

    def names(self, seats: Sequence[int]) -> str:
        return QLocale().createSeparatedList([self.name(seat) for seat in seats])

    def do(self, action: Action) -> bool:
        """Play an action, or say on the table why not."""
        return self.attempt(lambda: action)

    def attempt(self, read_action: Callable[[], Action]) -> bool:
        """Play an action read from typing, and return whether it counted. A refusal of either is shown."""
        try:
            self.host.do(read_action(), self.navigator.moment)
        except Refusal as refusal:
            self.show_error(say(refusal.reason))
            return False
        return True

    def offer(self, action: Action) -> Press:
        """Return the press that plays the action, or None unless people may take that kind of action now."""
        return partial(self.do, action) if type(action) in self._offered else None

    def push_switch(self) -> None:
        self.do(Resume() if self.game.timer.paused else PushSwitch())

    def undo(self) -> None:
        self.cost = ""
        self.host.undo()

    def join(self) -> None:
        join(self)

    def void(self) -> None:
        question = translate("table", "Throw this puzzle away and deal a new one?")
        if self.ask(question, translate("table", "Deal again")) == 0:
            self.do(Void())

    def finish(self) -> None:
        question = translate("table", "Finish now, and name the winner so far?")
        if self.ask(question, translate("table", "Finish now")) == 0:
            self.do(Finish())

    def ask(self, question: str, *answers: str) -> int | None:
        with self.host.hold():
            return ask(self, question, *answers)

    def hold(self) -> AbstractContextManager[None]:
        return self.host.hold()

    def audience_view(self) -> Self:
        """Make the second window's table, which keeps time with this one and is composed with it."""
        view = type(self)(self.navigator, self.host, Viewer.AUDIENCE)
        view._mirrored, view.reveal = self, self.reveal
        self.ticker.ticked.connect(view.show_time)
        self.composed.connect(view.refresh)
        return view

    def show_time(self) -> None:
        self.clocks.show_time()

    def leave(self) -> None:
        self.ticker.stop()
        self.bests.stop()
        self.spellings.stop()
        self._following.stop()
        if self.viewer is Viewer.PLAYERS:
            self.navigator.sounds.stop_clock()
            self.navigator.sounds.voice.hush()
            self.reveal.stop()
            self.host.close()
        elif self._on_change in self.host.listeners:
            self.host.listeners.remove(self._on_change)

    # Composing.

    def refresh(self) -> None:
        if self.viewer is Viewer.AUDIENCE and self.items:
            self._following.start()
        else:
            super().refresh()

    def compose(self) -> None:
        if self.shows_finale and not self.revealing:
            self.finale.compose()
        else:
            self.finale.put_away()
            (self.compose_for_audience if self.viewer is Viewer.AUDIENCE else self.compose_play)()
            self.clocks.compose()
            self.seats.compose()
            self.speak("scores", "" if self.revealing else self._scores, aloud=True)
        if self.host.save_trouble and self.viewer is Viewer.PLAYERS:
            news.compose_save_trouble(self, self.host.save_trouble)

    def status_line(self, box: Box, text: str = "", *, align: float = CENTRE, colour: str = "") -> None:
        """Draw the advice or, in its place, what the last entry cost, with Undo beside it."""
        if self._shows_cost:
            news.compose_cost(self, box, with_undo=True)
        else:
            super().status_line(box, text, align=align, colour=colour)

    def undo_line(self, box: Box, text: str = "") -> None:
        """Draw the Undo button below the board, and beside it a notice, a cost, or else the text."""
        button, line = box.across(UNDO_WIDTH, box.width - UNDO_WIDTH, gap=12)
        self.undo_button(button)
        if self._shows_cost:
            news.compose_cost(self, line, with_undo=False)
        else:
            super().status_line(line, text, align=LEFT, colour=theme().on_wood)

    def undo_button(self, box: Box) -> None:
        self.button("undo", box, translate("table", "Undo"), self.undo if self.host.can_undo else None)

    def carry_on(self, box: Box) -> None:
        self.main_button(box, translate("table", "Carry on"), self.offer(Resume()))

    def is_new(self, topic: str) -> bool:
        return self.viewer is Viewer.PLAYERS and topic not in self.navigator.settings.now.hints_seen

    def explain(self, topic: str, box: Box, text: str) -> None:
        """Show a note for the first round of its kind. It stays until that round's clock has run."""
        if self.is_new(topic):
            self._explaining = topic
            self.note("first use", box, theme().highlight)
            self.text("first use text", box.inset(12, box.height / 20), text, 20, theme().ink)
            self.speak("first use", text)

    @property
    def _shows_cost(self) -> bool:
        return bool(self.cost) and not (self.notice or self.revealing or self.viewer is Viewer.AUDIENCE)

    def _on_change(self, action: Action | None) -> None:
        before, self.game = self.game, cast(G, self.host.view())
        self._offered = self.game.table_actions()
        if before.clock.running and self.game.clock.paused:
            self.clocks.paint_stopped()
        self.notice = ""
        if before.totals != self.game.totals:
            self._scores = news.scores(self.game) if any(self.game.totals) else ""
        elif action is None or action.undo_stop:
            self._scores = ""
        self.seats.on_change(action, before)
        if self.viewer is Viewer.PLAYERS:
            self.reveal.stop()
            if action:
                self.start_reveal(action, before)
        self.on_action(action)
        if action:
            self.cost = self.cost_of(action, before) or ("" if action.undo_stop else self.cost)
            self.bests.celebrate(before)
            news.celebrate_new_leader(self, action, before)
        if self.viewer is Viewer.PLAYERS:
            self._sound(action, before)
            self._note_explained(action)
            self.ticker.restart()
        if action and action.auto:
            self.refresh_unprompted(self.navigator.time.monotonic())
        else:
            self.refresh()
        self.show_time()
        self.changed.emit()

    def _follow(self) -> None:
        super().refresh()

    def _sound(self, action: Action | None, before: G) -> None:
        if action is None:
            return
        if self.game.finished and not before.finished:
            self.navigator.sounds.play(Cue.WINNER)
        elif isinstance(action, EndClock) and before.answer_clock is None:
            self.navigator.sounds.play(Cue.TIME_UP)
        elif cue := self.cue(action, before):
            self.navigator.sounds.play(cue)

    def _note_explained(self, action: Action | None) -> None:
        # Not at a buzz, whose frame has no time for a second file.
        if self._explaining and action and self.game.clock.switch is Switch.ENDED:
            topic, self._explaining = self._explaining, ""
            self.navigator.settings.set(hints_seen=(*self.navigator.settings.now.hints_seen, topic))
