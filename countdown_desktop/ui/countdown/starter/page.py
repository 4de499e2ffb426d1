"""The board as the teacher works it: choosing a puzzle, running its clock, and showing its answers."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal

from countdown_desktop.host.countdown.puzzles import grades_in
from countdown_desktop.host.timekeeper import Timekeeper
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.house_rules import Grade
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.clock import LAST_SECONDS
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.handouts.parts import grade_names
from countdown_desktop.ui.countdown.starter.board import View, compose_board, set_dial
from countdown_desktop.ui.countdown.starter.supply import GRADES, Dealt, Supply
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import PressTarget
from countdown_desktop.ui.input.keys import ESCAPE, SPACE
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.printouts.wording import kind_name
from countdown_desktop.ui.sound.music import Tune
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table.places import ROOM_MIDDLE
from countdown_desktop.ui.table.ticker import FRAME
from countdown_desktop.ui.theme import theme

T = TypeVar("T", bound=str)

_KINDS, _GRADES = Box(24, 622, 660, 42), Box(24, 670, 660, 42)
_BUTTONS, _NOTE = Box(704, 622, 552, 62), Box(704, 688, 552, 28)
# A puzzle that is ready so soon follows the last with no empty board between them.
_MOMENT_MS = 10


class Starter(Page):
    in_play = True
    ticked = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.rules = navigator.settings.now.rules
        self.kind = self.rules.rounds[0]
        self.dealt: Dealt | None = None
        self._supply = Supply(self.rules)
        self._chosen_grade: Grade | None = None
        self._job: Job[Dealt] | None = None
        self._answered, self._trouble = False, ""
        self._keeper = Timekeeper(navigator.time, self.rules.clock_seconds)
        self._second: int | None = None
        self._timer = QTimer(self, interval=FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        navigator.settings.listeners.append(self._follow_the_rules)
        navigator.sounds.warm_up()
        self._deal()

    @property
    def grade(self) -> Grade:
        return self._chosen_grade or grades_in(self.rules)[self.kind]

    @property
    def clock(self) -> Clock:
        return self._keeper.clock

    @property
    def view(self) -> View:
        return View(self.dealt.puzzle if self.dealt else None, self.clock, self._answered)

    @property
    def dealing(self) -> bool:
        return self._job is not None

    @property
    def puzzle_open(self) -> bool:
        return self.clock.running or self.clock.paused

    def audience_view(self) -> Page:
        return _Twin(self)

    @contextmanager
    def hold(self) -> Iterator[None]:
        if running := self.clock.running:
            self._push(Switch.PAUSED)
        try:
            yield
        finally:
            if running and self.clock.paused:
                self._push(Switch.ON)

    def leave(self) -> None:
        self._timer.stop()
        self.navigator.sounds.stop_clock()
        if self._follow_the_rules in self.navigator.settings.listeners:
            self.navigator.settings.listeners.remove(self._follow_the_rules)

    def tick(self) -> None:
        """Each frame, while a puzzle is being dealt or the clock runs."""
        before = self.clock
        self._keeper.read()
        if self._take_the_deal() or self.clock.switch is not before.switch:
            self.refresh_unprompted(self.navigator.time.monotonic())
        self._show_time(before)

    # Composing.

    def compose(self) -> None:
        switch = self.clock.switch
        push = None
        if self.dealt and switch is not Switch.ENDED:
            push = partial(self._push, Switch.PAUSED if switch is Switch.ON else Switch.ON)
            self.reserve(SPACE, PressTarget("switch"), push)
        kinds = {letter: kind_name(kind) for letter, kind in KINDS.items()}
        self.speak("choice", kinds[self.kind], grade_names()[self.grade])
        compose_board(self, self.view, push)
        self._compose_buttons(push)
        back, row = _KINDS.across(1, 3.06, gap=8)
        self.button("back", back, translate("setup", "Back"), self.navigator.go_home, ESCAPE)
        self._compose_choices(row, kinds, "".join(kinds), self.kind, self._choose_kind)
        grades = {grade: grade_names()[grade] for grade in GRADES}
        self._compose_choices(_GRADES, grades, "0123", self.grade, self._choose_grade)
        if self.dealt:
            self.status_line(_NOTE, note := self._note(self.dealt), colour=theme().on_wood)
            self.speak("note", note)
        else:
            self.say_prompt(ROOM_MIDDLE.inset(120), self._trouble or translate("starter", "Dealing…"))

    def _compose_buttons(self, push: Press) -> None:
        """Enter does nothing while the clock runs, so no press of it can give the answers away."""
        early, main = _BUTTONS.across(1, 1.15, gap=10)
        show = translate("starter", "Show the answers")
        if not self.dealt:
            return
        if self._answered:
            self.main_button(main, translate("starter", "Next puzzle"), self._next)
        elif not push:
            self.bind("A", self.main_button(main, show, self._answer))
        else:
            if self.clock.running:
                self.button("main", main, translate("starter", "Pause"), push, SPACE)
            elif self.clock.paused:
                self.main_button(main, translate("table", "Carry on"), push)
            else:
                self.main_button(main, translate("countdown", "Start the clock"), push)
            self.button("early", early, show, self._answer, "A")

    def _compose_choices(
        self, row: Box, labels: Mapping[T, str], keys: str, chosen: T, choose: Callable[[T], None]
    ) -> None:
        for (name, label), key, box in zip(labels.items(), keys, row.row(len(labels), 8), strict=True):
            style = Style.PAPER if name == chosen else Style.QUIET
            button = self.button(name, box, label, partial(choose, name), key, style)
            if name == chosen:
                button.setAccessibleDescription(translate("people", "Chosen"))

    def _note(self, dealt: Dealt) -> str:
        if dealt.again:
            return translate("starter", "The pack is used up, so this one has come round again")
        if dealt.puzzle.off_grade:
            return translate("starter", "This one could not be dealt at that grade")
        return ""

    # Playing.

    def _choose_kind(self, kind: str) -> None:
        if kind != self.kind or self._answered:
            self.kind = kind
            self._next()

    def _choose_grade(self, grade: Grade) -> None:
        before, self._chosen_grade = self.grade, grade
        if grade != before or self._answered:
            self._next()

    def _follow_the_rules(self) -> None:
        """A new length of clock leaves the puzzle on the board."""
        before, self.rules = self.rules, self.navigator.settings.now.rules
        if replace(before, clock_seconds=self.rules.clock_seconds) != self.rules:
            self._supply = Supply(self.rules)
            self._next()
        elif before != self.rules and not self._answered:
            self._next()

    def _next(self) -> None:
        self._deal()
        self.refresh()
        self._show_time(self.clock)

    def _deal(self) -> None:
        if self._job:
            self._job.cancel()
        self.dealt, self._answered, self._trouble = None, False, ""
        self._keeper = Timekeeper(self.navigator.time, self.rules.clock_seconds)
        self._job = self._supply.deal(self.kind, self.grade)
        self._take_the_deal(_MOMENT_MS)
        self._timer.start()

    def _take_the_deal(self, within_ms: int = 0) -> bool:
        """Whether a puzzle has come, or the reason why none can."""
        if not (self._job and self._job.wait(within_ms)):
            return False
        job, self._job = self._job, None
        try:
            self.dealt = job.result()
            self.navigator.sounds.play(Cue.CARD)
        except Refusal as refusal:
            self._trouble = say(refusal.reason)
        return True

    def _push(self, switch: Switch) -> None:
        before = self.clock
        self._keeper.push(switch)
        self._timer.start()
        self.refresh()
        self._show_time(before)

    def _answer(self) -> None:
        self._answered = True
        self._supply.move_on(self.kind, self.grade)
        self._push(Switch.ENDED)

    def _show_time(self, before: Clock) -> None:
        clock, sounds = self.clock, self.navigator.sounds
        set_dial(self, clock)
        self.ticked.emit()
        second = clock.seconds_left if clock.running else None
        if clock.run_out and not before.run_out:
            sounds.play(Cue.TIME_UP)
        if clock.running:
            sounds.keep_time(clock, Tune.CLOCK)
        else:
            sounds.stop_clock()
        if second != self._second:
            self._second = second
            if second and second <= LAST_SECONDS:
                self.announce(str(second))
        if not (clock.running or self.dealing):
            self._timer.stop()


class _Twin(Page):
    """The board alone, for the second window."""

    def __init__(self, starter: Starter) -> None:
        super().__init__(starter.navigator, Viewer.AUDIENCE)
        self._starter = starter
        starter.composed.connect(self.refresh)
        starter.ticked.connect(self._show_time)

    def compose(self) -> None:
        compose_board(self, self._starter.view)

    def _show_time(self) -> None:
        set_dial(self, self._starter.clock)
