"""One page of the window, and what a page may ask of the window."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QMainWindow

from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.storage.settings import OtherTable, Settings, SettingsFile
from countdown_desktop.ui.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.announcer import Announcer
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.celebration import CELEBRATION_MS, Banner, Confetti
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.sound.sounds import Sounds
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from pathlib import Path

    from PySide6.QtWidgets import QDialog

    from countdown_desktop.host.host import Host
    from countdown_desktop.model.game import Game
    from countdown_desktop.model.seats import Seat
    from countdown_desktop.model.setup import Setup

_WHOLE_TABLE = Box(0, 0, WIDTH, HEIGHT)
_BANNER_WIDTH, _BANNER_HEIGHT = 820, 76


class Navigator(Protocol):
    settings: SettingsFile
    sounds: Sounds
    time: TimeSource

    @property
    def moment(self) -> int | None:
        """The time at which the key or button now being handled went down."""

    def turn_to(self, make_page: Callable[["Navigator"], "Page"]) -> None:
        """Show another page. If a game would be lost by leaving it, the players are asked first."""

    def go_home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def play(self, setup: "Setup", by_hand: Mapping[str, float] | None = None) -> None:
        """Begin a game with a new seed, or refuse. Handicaps are learned, but for those given by id."""

    def play_again(self, table: Settings | OtherTable) -> None:
        """Begin a new game at a remembered table."""

    def reopen(self, path: "Path") -> None: ...

    def sit_at(self, host: "Host") -> None: ...

    def show_practice(self) -> None: ...

    def show_daily(self) -> None: ...

    def show_ladder(self, who: "Seat") -> None: ...

    def show_starter(self) -> None: ...

    def show_history(self) -> None: ...

    def show_league(self) -> None:
        """Show the family league. Opened from a table, its Back returns to that game."""

    def run_dialog(self, dialog: "QDialog") -> bool:
        """Run a dialog with the clock held, and return whether it was accepted."""

    def edit_house_rules(self) -> None: ...

    def edit_settings(self) -> None: ...

    def show_rules(self) -> None: ...

    def print_out(self, game: "Game | None" = None) -> None: ...

    def print_pad(self, game: str, names: list[str]) -> None: ...


class Celebration(NamedTuple):
    text: str
    token: str
    confetti: bool


class Page(Canvas):
    read_aloud = False  # Whether the voice hosts it.

    def __init__(self, navigator: Navigator, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__(viewer)
        self.navigator = navigator
        self.notice = ""  # Why the last thing tried did not work.
        self.celebrations: list[Celebration] = []  # The one on show, and those that wait for it.
        voice = navigator.sounds.voice if self.read_aloud and viewer is Viewer.PLAYERS else None
        self.announcer = Announcer(self, voice, silent=viewer is Viewer.AUDIENCE)
        self._celebration_timer: QTimer | None = None
        self.setAccessibleName("Countdown Desktop")

    def fill(self, window: QMainWindow) -> None:
        """Take the place of the window's page."""
        # Left for Qt to replace, the old page would be deleted but its Python half kept for ever.
        if isinstance(old := window.takeCentralWidget(), Page):
            self.take_over_from(old)
            old.hide()  # Or a page that has only just been put in comes up as a window of its own.
            old._stop_celebrating()
            old.deleteLater()
        window.setCentralWidget(self)
        self.refresh()
        self.show()

    def leave(self) -> None:
        """Tidy up, as the window moves on to another page or closes."""

    @property
    def puzzle_open(self) -> bool:
        """Whether looking up a word could give an answer away."""
        return False

    @property
    def board_letters(self) -> str:
        """The letters that a word must be made of when it is looked up, if there are any."""
        return ""

    def hold(self) -> AbstractContextManager[None]:
        """Pause this page's clock, if it has one, while a dialog is open."""
        return nullcontext()

    def audience_view(self) -> "Page | None":
        """Return what the second window shows of this page, if anything."""
        return None

    # Saying things.

    def say_prompt(self, box: Box, prompt: str, *also: str, size: float = 35, colour: str = "") -> None:
        """Show the one sentence that says who does what now. It is read aloud, as is each part of `also`."""
        self.text("prompt", box, prompt, size, colour, bold=True)
        self.speak("prompt", prompt, aloud=True)
        self.speak("with the prompt", *also, aloud=True)

    def status_line(self, box: Box, text: str = "", *, align: float = CENTRE, colour: str = "") -> None:
        """Draw the small line of advice, or a notice in its place. The second window gets no advice."""
        if self.notice:
            self.text("status line", box, self.notice, 20, theme().alert, bold=True, align=align)
        elif text and self.viewer is Viewer.PLAYERS:
            self.text("status line", box, text, 18, colour, align=align)

    def show_error(self, notice: str) -> None:
        self.notice = notice
        self.refresh()
        self.announce(notice)

    def clear_error(self) -> None:
        self.show_error("")

    def speak(self, topic: Hashable, *parts: str, aloud: bool = False) -> None:
        """Have a screen reader say each part once, when it is new at its place. Call it while composing.

        With `aloud`, the voice says it too, to the whole room: so no secret, and nothing that is being typed.
        """
        self.announcer.speak(topic, parts, aloud=aloud)

    def announce(self, text: str) -> None:
        """Have a screen reader say it now."""
        self.announcer.say(text)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # What was said before the window came to the front went unheard.
        if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            self.announcer.repeat("prompt")

    # Celebrations.

    @property
    def revealing(self) -> bool:
        """Whether a result is still being shown. Banners wait for it, and a press only ends it."""
        return False

    def celebrate(self, news: str, token: str = "", *, confetti: bool = True) -> None:
        """Show a banner over the prompt at the next refresh.

        `token` is the colour of the seat it is about.
        """
        self.announce(news)
        if theme().motion:
            self.celebrations.append(Celebration(news, token, confetti))

    def end_celebrations(self) -> None:
        """End the banner on show and drop those waiting. Any press does this, besides its usual job."""
        if self.celebrations:
            del self.celebrations[1:]
            self._next_celebration()

    def _compose_all(self) -> None:
        with self.announcer.listening():
            self.speak("prompt")  # It comes first, wherever it is put down.
            super()._compose_all()
            # Orca moves into a new text box without a word.
            self.speak("text box", focus.accessibleName() if (focus := self.keys.focus) else "")
        if self.celebrations and not self.revealing:
            self._compose_celebration(self.celebrations[0])

    def _compose_celebration(self, news: Celebration) -> None:
        if news.confetti:
            self.put(("confetti", news), Confetti, self.boxes.get("printed board", _WHOLE_TABLE))
        over = self.boxes.get("prompt", _WHOLE_TABLE)
        box = over.centred(over.width if "prompt" in self.boxes else _BANNER_WIDTH, _BANNER_HEIGHT)
        self.put(("banner", news), Banner, box._replace(y=max(8, box.y))).show_news(news.text, news.token)
        if not self._celebration_timer:
            self._celebration_timer = QTimer(self, singleShot=True)
            self._celebration_timer.timeout.connect(self._next_celebration)
        if not self._celebration_timer.isActive():
            self._celebration_timer.start(CELEBRATION_MS)

    def _next_celebration(self) -> None:
        self._stop_celebrating()
        del self.celebrations[:1]
        self.refresh()

    def _stop_celebrating(self) -> None:
        if self._celebration_timer:
            self._celebration_timer.stop()
