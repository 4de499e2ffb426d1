"""One page of the window, and what a page may ask of the window."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMainWindow

from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.canvas.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.kit import Kit
from countdown_desktop.ui.canvas.turn import throw_away
from countdown_desktop.ui.canvas.voice import Voice
from countdown_desktop.ui.sound.sounds import Sounds
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.lettering import CENTRE

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtWidgets import QDialog

    from countdown_desktop.host.host import Host
    from countdown_desktop.model.game import Game
    from countdown_desktop.model.setup import Setup

_WHOLE_TABLE = Box(0, 0, WIDTH, HEIGHT)
_BANNER_WIDTH, _BANNER_HEIGHT = 820, 76


class Room(Protocol):
    settings: SettingsFile
    sounds: Sounds
    time: TimeSource

    @property
    def moment(self) -> int | None:
        """When the key or button now being handled went down."""

    def turn_to(self, make_page: Callable[["Room"], "Screen"]) -> None:
        """Any page. If a game would be lost by leaving it, the players are asked first."""

    def go_home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def play(self, setup: "Setup") -> None:
        """Begin a game with a new seed, or raise the Refusal that says why not."""

    def reopen(self, path: "Path") -> None: ...

    def sit_at(self, host: "Host") -> None: ...

    def show_practice(self) -> None: ...

    def show_daily(self) -> None: ...

    def show_starter(self) -> None: ...

    def show_history(self) -> None: ...

    def show_league(self) -> None:
        """From a table, its Back returns to that game."""

    def run_dialog(self, dialog: "QDialog") -> bool:
        """Until it is closed, with the clock held. Whether it was accepted."""

    def edit_house_rules(self) -> None: ...

    def edit_settings(self) -> None: ...

    def show_rules(self) -> None: ...

    def print_out(self, game: "Game | None" = None) -> None: ...

    def print_pad(self, game: str, names: list[str]) -> None: ...


class Moment(NamedTuple):
    news: str
    token: str
    confetti: bool


class Screen(Kit):
    in_play = False  # Whether it keeps the screen awake, though no game is on it.

    def __init__(self, room: Room, *, watched_only: bool = False) -> None:
        super().__init__(watched_only=watched_only)
        self.room = room
        self.notice = ""  # Why the last thing tried did not work.
        self.moments: list[Moment] = []  # The one on show, and those that wait for it.
        self.voice = Voice(self, silent=watched_only)
        self._moment_timer: QTimer | None = None
        self.setAccessibleName("Countdown Desktop")

    def fill(self, window: QMainWindow) -> None:
        """Take the place of the window's page."""
        # Left for Qt to replace, the old page would be deleted but its Python half kept for ever.
        if isinstance(old := window.takeCentralWidget(), Screen):
            self.take_over_from(old)
            old.hide()  # Or a page that has only just been put in comes up as a window of its own.
            old._stop_the_moment()
            throw_away(old)
        window.setCentralWidget(self)
        self.refresh()
        self.show()

    def leave(self) -> None:
        """The window is moving on to another page, or closing."""

    @property
    def puzzle_open(self) -> bool:
        """Whether looking up a word could give an answer away."""
        return False

    def hold(self) -> AbstractContextManager[None]:
        """Round a dialog, for a page with a clock of its own."""
        return nullcontext()

    def twin(self) -> "Screen | None":
        """What the second window shows of this page, if anything."""
        return None

    # Saying things.

    def say_prompt(self, box: Box, prompt: str, *also: str, size: float = 35, colour: str = "") -> None:
        """The one sentence that says who does what now. A screen reader also gets each new part of `also`."""
        self.text("prompt", box, prompt, size, colour, bold=True)
        self.tell("prompt", prompt)
        self.tell("with the prompt", *also)

    def hint(self, box: Box, text: str = "", *, align: float = CENTRE, colour: str = "") -> None:
        """The small line of advice, which gives way to a notice. The second window has none."""
        if self.notice:
            self.text("hint", box, self.notice, 20, theme().alert, bold=True, align=align)
        elif text and not self.watched_only:
            self.text("hint", box, text, 18, colour, align=align)

    def complain(self, notice: str) -> None:
        self.notice = notice
        self.refresh()
        self.announce(notice)

    def tell(self, topic: Hashable, *parts: str) -> None:
        """While composing. A screen reader says each part once: when it is new at its place in the topic."""
        self.voice.tell(topic, parts)

    def announce(self, text: str) -> None:
        """Have a screen reader say it now."""
        self.voice.say(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # What was said before the window came to the front went unheard.
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.voice.repeat("prompt")

    # Moments.

    def celebrate(self, news: str, token: str = "", *, confetti: bool = True) -> None:
        """A banner over the prompt, from the next refresh. `token` is the colour of the seat it is about."""
        self.announce(news)
        if theme().motion:
            self.moments.append(Moment(news, token, confetti))

    def end_moments(self) -> None:
        """Any press does this, and then goes on to do what it always does."""
        if self.moments:
            del self.moments[1:]
            self._next_moment()

    def _compose_all(self) -> None:
        with self.voice.listening():
            self.tell("prompt")  # It comes first, wherever it is put down.
            super()._compose_all()
            # Orca moves into a new text box without a word.
            self.tell("text box", self._focus.accessibleName() if self._focus else "")
        if self.moments:
            self._compose_moment(self.moments[0])

    def _compose_moment(self, moment: Moment) -> None:
        from countdown_desktop.ui.widgets.moment import MOMENT, Banner, Confetti

        if moment.confetti:
            self.put(("confetti", moment), Confetti, self.boxes.get("printed board", _WHOLE_TABLE))
        over = self.boxes.get("prompt", _WHOLE_TABLE)
        box = over.centred(min(over.width, _BANNER_WIDTH), _BANNER_HEIGHT)
        self.put(("banner", moment), Banner, box._replace(y=max(8, box.y))).show_news(
            moment.news, moment.token
        )
        if not self._moment_timer:
            self._moment_timer = QTimer(self, singleShot=True)
            self._moment_timer.timeout.connect(self._next_moment)
        if not self._moment_timer.isActive():
            self._moment_timer.start(MOMENT)

    def _next_moment(self) -> None:
        self._stop_the_moment()
        del self.moments[:1]
        self.refresh()

    def _stop_the_moment(self) -> None:
        if self._moment_timer:
            self._moment_timer.stop()
