"""The main window: it turns the pages and opens the dialogs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMainWindow

from countdown_desktop.host.stopwatch import TimeSource
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.games.headers import games_folder
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import OtherTable, Settings, SettingsFile
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.i18n import say, translate, use_language
from countdown_desktop.ui.parts.dialogs.style import menu_style, style_application
from countdown_desktop.ui.shell.home import Home
from countdown_desktop.ui.shell.input_router import InputRouter
from countdown_desktop.ui.shell.late_import import import_on_first_use
from countdown_desktop.ui.shell.menus import Menus
from countdown_desktop.ui.shell.window_size import SMALLEST, remember_size, restore_size
from countdown_desktop.ui.sound.sounds import Sounds
from countdown_desktop.ui.theme import use_theme

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host
    from countdown_desktop.model.game import Game
    from countdown_desktop.ui.shell import rest_of_app as rest
    from countdown_desktop.ui.shell.second_window import SecondWindow
    from countdown_desktop.ui.table.table import Table
else:
    rest = import_on_first_use("countdown_desktop.ui.shell.rest_of_app")

# These settings are written as a game begins or moves on. Its table is composed then anyway.
_NOTED_IN_PLAY = (
    *("game", "seats", "other_table", "players", "people"),
    *("hints_seen", "streaks", "best_streaks", "practising"),
)


class MainWindow(QMainWindow):
    played = Signal(bool)  # At each change of page or game: whether a game is in play.

    def __init__(self, settings: SettingsFile, time: TimeSource) -> None:
        super().__init__()
        self.setWindowTitle("Countdown Desktop")
        self.setMinimumSize(SMALLEST)
        restore_size(self, settings.now)
        self.settings, self.time, self.sounds = settings, time, Sounds(self)
        self.table: Table[Any] | None = None
        self.second_window: SecondWindow | None = None

        self._applied: Settings | None = None
        self._apply_settings()
        home = Home(self)
        home.painted.connect(self._load_the_rest, Qt.ConnectionType.QueuedConnection)
        self.page: Page = home
        self._show(home)
        settings.listeners.append(self._on_settings)

        # A Mac's own setting lets Tab reach only text boxes and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._router = InputRouter(self)
        cast(QApplication, QApplication.instance()).installEventFilter(self._router)

    @property
    def moment(self) -> int | None:
        return self._router.moment

    def _load_the_rest(self) -> None:
        """Import the other pages and open the speaker now, so that the first press need not wait."""
        rest.GAMES  # noqa: B018
        self.sounds.warm_up()

    # Pages.

    def turn_to(self, make_page: Callable[[Navigator], Page]) -> None:
        if self._may_leave():
            self._replace_page(make_page(self))

    def go_home(self) -> None:
        self.turn_to(Home)

    def set_up(self, game: str) -> None:
        self.turn_to(lambda navigator: rest.SetupPage(navigator, rest.GAMES, game))

    def show_practice(self) -> None:
        self.turn_to(rest.PracticeMenu)

    def show_daily(self) -> None:
        self.turn_to(rest.DailyPage)

    def show_ladder(self, who: Seat) -> None:
        self.turn_to(lambda navigator: rest.LadderPage(navigator, rest.GAMES, who))

    def show_starter(self) -> None:
        try:
            with self.page.hold():
                ready = rest.prepare_words(self, self.settings.now.rules)
            if ready:
                self.play(rest.room_setup(self.settings.now.rules))
        except Refusal as refusal:
            self.page.show_error(say(refusal.reason))

    def show_history(self) -> None:
        self.turn_to(lambda navigator: rest.HistoryPage(navigator, rest.GAMES))

    def show_league(self) -> None:
        table = self.table if self.table and not self.table.game.setup.practice else None
        path: Path | None = getattr(table.host.store, "path", None) if table else None
        self.turn_to(lambda navigator: rest.LeaguePage(navigator, rest.GAMES, path))

    def play(self, setup: Setup, by_hand: Mapping[str, float] | None = None) -> None:
        if rest.prepare_words(self, setup.rules) and self._may_leave():
            setup = rest.with_handicaps(self, setup, self.settings, by_hand or {})
            self.sit_at(rest.hosting.begin_game(replace(setup, seed=rest.hosting.new_seed()), self.time))
            if not setup.practice:
                People(self.settings).remember_table(setup.game, setup.seats)

    def play_again(self, table: Settings | OtherTable) -> None:
        self.play(People(self.settings).again(table, rest.game_class(table.game).MOST_SEATS))

    def reopen(self, path: Path) -> None:
        if self.table:
            self.go_home()  # The game in play may be the very one, and holds its file.
        if not self.table and rest.prepare_words(self, rest.hosting.rules_to_reopen(path)):
            host, warning = rest.hosting.reopen_game(path, self.time)
            self.sit_at(host)
            if warning:
                self.page.show_error(say(warning))

    def sit_at(self, host: "Host") -> None:
        table = rest.GAMES[host.game.setup.game].table(self, host)
        table.changed.connect(self._on_change)
        self._replace_page(table, table)

    def end_celebrations(self) -> None:
        for page in self._pages():
            page.end_celebrations()

    def open_file(self) -> None:
        with self.page.hold():
            kinds = translate("menus", "Saved games (*.json)")
            name, _ = QFileDialog.getOpenFileName(
                self, translate("menus", "Open a game"), str(games_folder()), kinds
            )
        try:
            if name:
                self.reopen(Path(name))
        except Refusal as refusal:
            rest.ask(self, say(refusal.reason))

    def run_menu_action(self, name: str) -> None:
        if self.table and (menu_action := self.table.menu_actions().get(name)):
            menu_action()

    # Dialogs.

    def edit_house_rules(self) -> None:
        with self.page.hold():
            rest.edit_house_rules(self, self.settings, rest.GAMES, in_play=self.table is not None)

    def edit_words(self) -> None:
        with self.page.hold():
            rest.edit_words(self, self.settings)

    def show_rules(self) -> None:
        setup = self.table.game.setup if self.table else self.settings.now
        self.run_dialog(rest.RulesPage(self, rest.GAMES, setup.rules, setup.game))

    def edit_settings(self) -> None:
        self.run_dialog(rest.SettingsDialog(self, self.settings, self.sounds))

    def look_up(self) -> None:
        rules = self.table.game.rules if self.table else self.settings.now.rules
        with self.page.hold():
            rest.look_up_word(self, rules, self.page.board_letters)

    def show_about(self) -> None:
        self.run_dialog(rest.AboutDialog(self))

    def run_dialog(self, dialog: QDialog) -> bool:
        with self.page.hold():
            return rest.run(dialog)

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
        window = second if second and second.isActiveWindow() else self
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.menus.update()

    def toggle_second_window(self) -> None:
        if self.second_window:
            self.second_window.close()
            return
        self.second_window = rest.SecondWindow(self, self.screen())
        self.second_window.closed.connect(self._second_window_closed)
        self.second_window.share_keys(self.actions())
        self.second_window.watch(self.page)
        self.second_window.open()
        self.activateWindow()
        self.menus.update()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave() or (
            self.settings.people_unsaved and not rest.may_close(self, self.settings)
        ):
            event.ignore()
            return
        remember_size(self, self.settings)
        self.page.leave()
        self.sounds.voice.switch(False, 0)
        self.played.emit(False)
        if self.second_window:
            self.second_window.close()
        cast(QApplication, QApplication.instance()).removeEventFilter(self._router)

    def _print(self, game_name: str, names: list[str], game: "Game | None") -> None:
        rules, start = (game.rules, "sheets") if game else (self.settings.now.rules, "pad")
        bests = self.table.bests.beaten_in(game) if game and self.table else []
        dialog = rest.PrintDialog(
            self,
            rest.GAMES,
            rules=rules,
            names=names,
            game_name=game_name,
            game=game,
            bests=bests,
            start=start,
        )
        self.run_dialog(dialog)

    def _may_leave(self) -> bool:
        if not (self.table and self.table.host.save_trouble):
            return True
        return rest.may_leave(self, self.table.host)

    def _replace_page(self, page: Page, table: "Table[Any] | None" = None) -> None:
        self.page.leave()
        self.page, self.table = page, table
        self._show(page)

    def _pages(self) -> list[Page]:
        return [self.page, self.second_window.page] if self.second_window else [self.page]

    def _show(self, page: Page) -> None:
        page.fill(self)
        if self.second_window:
            self.second_window.watch(self.page)
        self._on_change()

    def _second_window_closed(self) -> None:
        self.second_window = None
        self.menus.update()

    def _on_change(self) -> None:
        self.menus.update()
        self.played.emit(self.table is not None and not self.table.game.finished)

    def _apply_settings(self) -> None:
        old, new = self._applied, self.settings.now
        self._applied = new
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
        self.sounds.apply(new)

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
