"""The main window: it turns the pages and opens the dialogs. Each is imported when first needed."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.games.saves import games_folder
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import Settings, SettingsFile
from countdown_desktop.ui.canvas.listening import listen, stop_listening, unheard
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.turn import TIDY_AFTER
from countdown_desktop.ui.games import starter_for, table_for
from countdown_desktop.ui.i18n import say, translate, use_language
from countdown_desktop.ui.parts.dialogs.style import menu_style, style_application
from countdown_desktop.ui.shell.home import Home
from countdown_desktop.ui.shell.menus import Menus
from countdown_desktop.ui.sound.sounds import Sounds
from countdown_desktop.ui.theme import use_theme

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog

    from countdown_desktop.host.host import Host
    from countdown_desktop.model.game import Game
    from countdown_desktop.ui.shell.input_router import InputRouter
    from countdown_desktop.ui.shell.second_window import SecondWindow
    from countdown_desktop.ui.table.table import Table

# These settings are written as a game begins or moves on. Its table is composed then anyway.
_NOTED_IN_PLAY = (
    *("game", "seats", "other_table", "players", "people"),
    *("hints_seen", "streaks", "best_streaks", "practising"),
)


class MainWindow(QMainWindow):
    played = Signal(bool)  # At each change of page or game: whether a game is in play.

    def __init__(self, settings: SettingsFile, time: TimeSource, frame: QWidget | None = None) -> None:
        """Inside the frame, if there is one, and then it must be told to `listen`. Otherwise by itself."""
        super().__init__()
        self.setParent(frame)
        self.settings, self.time, self.sounds = settings, time, Sounds(self)
        self.table: Table[Any] | None = None
        self.second_window: SecondWindow | None = None

        self._router: InputRouter | None = None
        self._applied: Settings | None = None
        self._apply_settings()
        self.page: Page = Home(self)
        self._show(self.page)
        settings.listeners.append(self._on_settings)
        if frame is None:
            self.listen()

    def listen(self) -> None:
        """For keys and clicks. An event filter makes PySide load much of Qt, so the first page goes first."""
        from countdown_desktop.ui.shell.input_router import InputRouter

        self._router = InputRouter(self)
        # A Mac's own setting lets Tab reach only text boxes and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        listen(self._router)
        self._on_change()

    @property
    def moment(self) -> int | None:
        return self._router.moment if self._router else None

    @property
    def painting(self) -> bool:
        """Whether a page has changed, and its frame is still to come."""
        return any(page.rehearsal.under_way for page in self._pages())

    # Pages.

    def turn_to(self, make_page: Callable[[Navigator], Page]) -> None:
        if self._may_leave():
            self._replace_page(make_page(self))

    def go_home(self) -> None:
        self.turn_to(Home)

    def set_up(self, game: str) -> None:
        from countdown_desktop.ui.pages.setup.page import SetupPage

        self.turn_to(lambda navigator: SetupPage(navigator, game))

    def show_practice(self) -> None:
        from countdown_desktop.ui.countdown.practice import PracticeMenu

        self.turn_to(PracticeMenu)

    def show_daily(self) -> None:
        from countdown_desktop.ui.countdown.daily.page import DailyPage

        self.turn_to(DailyPage)

    def show_starter(self) -> None:
        from countdown_desktop.ui.parts.words.preparing import prepare_words

        with self._dialog():
            ready = prepare_words(self, self.settings.now.rules)
        if ready:
            self.turn_to(starter_for)

    def show_history(self) -> None:
        from countdown_desktop.ui.pages.history.page import HistoryPage

        self.turn_to(HistoryPage)

    def show_league(self) -> None:
        from countdown_desktop.ui.pages.league.page import LeaguePage

        table = self.table if self.table and not self.table.game.setup.practice else None
        path: Path | None = getattr(table.host.store, "path", None) if table else None
        self.turn_to(lambda navigator: LeaguePage(navigator, path))

    def play(self, setup: Setup) -> None:
        from countdown_desktop.storage.games.hosting import begin_game, new_seed
        from countdown_desktop.ui.parts.words.preparing import prepare_words

        if prepare_words(self, setup.rules) and self._may_leave():
            self.sit_at(begin_game(replace(setup, seed=new_seed()), self.time))
            if not setup.practice:
                People(self.settings).remember_table(setup.game, setup.seats)

    def reopen(self, path: Path) -> None:
        from countdown_desktop.storage.games.hosting import reopen_game, rules_to_reopen
        from countdown_desktop.ui.parts.words.preparing import prepare_words

        if self.table:
            self.go_home()  # The game in play may be the very one, and holds its file.
        if not self.table and prepare_words(self, rules_to_reopen(path)):
            host, warning = reopen_game(path, self.time)
            self.sit_at(host)
            if warning:
                self.page.show_error(say(warning))

    def sit_at(self, host: "Host") -> None:
        table = table_for(self, host)
        table.changed.connect(self._on_change)
        self._replace_page(table, table)

    def end_celebrations(self) -> None:
        for page in self._pages():
            page.end_celebrations()

    def open_file(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        from countdown_desktop.ui.parts.dialogs.ask import ask

        with self._dialog():
            kinds = translate("menus", "Saved games (*.json)")
            name, _ = QFileDialog.getOpenFileName(
                self, translate("menus", "Open a game"), str(games_folder()), kinds
            )
        try:
            if name:
                self.reopen(Path(name))
        except Refusal as refusal:
            ask(self, say(refusal.reason))

    def run_menu_action(self, name: str) -> None:
        if self.table and (menu_action := self.table.menu_actions().get(name)):
            menu_action()

    # Dialogs.

    def edit_house_rules(self) -> None:
        from countdown_desktop.ui.pages.house_rules.dialog import edit_house_rules

        with self._dialog():
            rules = edit_house_rules(self, self.settings.now.rules, in_play=self.table is not None)
        if rules is not None:
            self.settings.set(rules=rules)

    def edit_words(self) -> None:
        from countdown_desktop.ui.pages.words.dialog import edit_words

        with self._dialog():
            edit_words(self, self.settings)

    def show_rules(self) -> None:
        from countdown_desktop.ui.pages.help.rules_page import show_rules

        setup = self.table.game.setup if self.table else self.settings.now
        with self._dialog():
            show_rules(self, setup.rules, setup.game)

    def edit_settings(self) -> None:
        from countdown_desktop.ui.pages.settings import SettingsDialog

        self.run_dialog(SettingsDialog(self, self.settings, self.sounds))

    def look_up(self) -> None:
        from countdown_desktop.ui.parts.words.look_up import look_up_word

        rules = self.table.game.rules if self.table else self.settings.now.rules
        with self._dialog():
            look_up_word(self, rules)

    def show_about(self) -> None:
        from countdown_desktop.ui.pages.help.about import AboutDialog

        self.run_dialog(AboutDialog(self))

    def run_dialog(self, dialog: "QDialog") -> bool:
        from countdown_desktop.ui.parts.dialogs.ask import run

        with self._dialog():
            return run(dialog)

    def print_game(self) -> None:
        self.print_out(self.table.game if self.table and not self.table.game.setup.practice else None)

    def print_out(self, game: "Game | None" = None) -> None:
        last = game.setup if game else self.settings.now
        self._print(last.game, [seat.name for seat in last.seats if not seat.computer], game)

    def print_pad(self, game: str, names: list[str]) -> None:
        self._print(game, names, None)

    # The window itself.

    def toggle_mute(self) -> None:
        self.settings.set(muted=not self.settings.now.muted)

    def toggle_full_screen(self) -> None:
        second = self.second_window
        window = second if second and second.isActiveWindow() else self.window()
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.menus.update()

    def toggle_second_window(self) -> None:
        from countdown_desktop.ui.shell.second_window import SecondWindow

        if self.second_window:
            self.second_window.close()
            return
        self.second_window = SecondWindow(self, self.screen())
        self.second_window.closed.connect(self._second_window_closed)
        self.second_window.share_keys(self.actions())
        self.second_window.watch(self.page)
        self.second_window.open()
        self.activateWindow()
        self.menus.update()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave():
            event.ignore()
            return
        self.page.leave()
        self.played.emit(False)
        if self.second_window:
            self.second_window.close()
        if self._router:
            stop_listening(self._router)

    @contextmanager
    def _dialog(self) -> Iterator[None]:
        with self.page.hold(), unheard():
            yield

    def _print(self, game_name: str, names: list[str], game: "Game | None") -> None:
        from countdown_desktop.ui.parts.printouts.dialog import PrintDialog

        rules, start = (game.rules, "sheets") if game else (self.settings.now.rules, "pad")
        with unheard():
            dialog = PrintDialog(self, rules=rules, names=names, game_name=game_name, game=game, start=start)
        self.run_dialog(dialog)

    def _may_leave(self) -> bool:
        if not (self.table and self.table.host.save_trouble):
            return True
        from countdown_desktop.ui.shell.unsaved import may_leave

        return may_leave(self, self.table.host)

    @unheard()
    def _replace_page(self, page: Page, table: "Table[Any] | None" = None) -> None:
        self.page.leave()
        if self.table:
            # Left to Python's own timing, old games linger and memory creeps up from game to game.
            QTimer.singleShot(2 * TIDY_AFTER, self, gc.collect)
        self.page, self.table = page, table
        self._show(page)

    def _pages(self) -> list[Page]:
        return [self.page, self.second_window.page] if self.second_window else [self.page]

    def _show(self, page: Page) -> None:
        page.fill(self)
        if page.in_play:
            page.composed.connect(self._on_change)
        if self.second_window:
            self.second_window.watch(self.page)
        self._on_change()

    def _second_window_closed(self) -> None:
        self.second_window = None
        self.menus.update()

    def _on_change(self) -> None:
        self.menus.update()
        self.played.emit(not self.table.game.finished if self.table else self.page.in_play)

    def _apply_settings(self) -> None:
        old, new = self._applied, self.settings.now
        self._applied = new
        self.sounds.set_volume(new.volume, new.muted)
        if old is None or _look(old) != _look(new):
            use_theme(**_look(new))
            style_application()
            self.menuBar().setFont(QApplication.font())
            self.menuBar().setStyleSheet(menu_style())
        if old is None or old.language != new.language:
            use_language(new.language)
            self.menus = Menus(self)
            if self.second_window:
                self.second_window.retitle()
                self.second_window.share_keys(self.actions())

    def _on_settings(self) -> None:
        old, new = self._applied, self.settings.now
        self._apply_settings()
        noted = {name: getattr(new, name) for name in _NOTED_IN_PLAY}
        if self.table and old and replace(old, **noted) == new:
            return
        self.menus.update()
        for page in self._pages():
            page.refresh()
            page.update()


def _look(settings: Settings) -> dict[str, bool]:
    return {name: getattr(settings, name) for name in ("high_contrast", "larger_text", "reduced_motion")}
