"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from countdown_desktop.model.actions import ComeBack, SitOut
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import shortcuts
from countdown_desktop.ui.shell.boxes import BOXES

if TYPE_CHECKING:
    from countdown_desktop.ui.shell.window import MainWindow

_Role = QAction.MenuRole


class Menus:
    """Fills the window's menu bar afresh."""

    def __init__(self, window: "MainWindow") -> None:
        self._window, bar = window, window.menuBar()
        for action in window.actions():
            window.removeAction(action)
        for old in bar.findChildren(QMenu):
            old.deleteLater()
        bar.clear()
        # Those whose state follows the window's, by name.
        self.items: dict[str, QAction] = {}
        self._game_items: list[str] = []
        self._fill_file(bar.addMenu(translate("menus", "&File")))
        self._fill_game(bar.addMenu(translate("menus", "&Game")))
        self._fill_options(bar.addMenu(translate("menus", "&Options")))
        self._fill_help(bar.addMenu(translate("menus", "&Help")))

    def update(self) -> None:
        window, table = self._window, self._window.table
        presses = table.menu_actions() if table else {}
        for name in self._game_items:
            self.items[name].setEnabled(presses.get(name) is not None)
        for name, kind in (("sit out", SitOut), ("come back", ComeBack)):
            self.items[name].setEnabled(table is not None and kind in table.game.legal_actions())
        self.items["look up"].setEnabled(not window.page.puzzle_open)
        self.items["mute"].setChecked(window.settings.now.muted)
        self.items["full screen"].setChecked(window.isFullScreen())
        self.items["second window"].setChecked(window.second_window is not None)

    def _fill_file(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        for game, box in BOXES.items():
            add(box.menu_label(), partial(window.set_up, game), box.shortcut)
        add(translate("menus", "P&ractice…"), window.show_practice)
        add(translate("menus", "Dail&y puzzle…"), window.show_daily)
        add(translate("menus", "&Board for the room"), window.show_starter, "Ctrl+B")
        add(translate("menus", "&Open a game…"), window.open_file, "Ctrl+O")
        add(translate("menus", "H&istory"), window.show_history)
        add(translate("menus", "Family &league"), window.show_league)
        menu.addSeparator()
        add(translate("menus", "&Print…"), window.print_game, "Ctrl+P")
        menu.addSeparator()
        add(translate("menus", "&Home"), window.go_home, "Ctrl+W")
        add(translate("menus", "&Quit"), window.close, *shortcuts("quit")).setMenuRole(_Role.QuitRole)

    def _fill_game(self, menu: QMenu) -> None:
        def add(name: str, label: str, *keys: str) -> None:
            self.items[name] = self._add(menu, label, partial(self._window.run_menu_action, name), *keys)
            self._game_items.append(name)

        def add_seats(name: str, label: str, kind: type[SitOut] | type[ComeBack]) -> None:
            seats = menu.addMenu(label)
            seats.aboutToShow.connect(partial(self._list_seats, seats, kind))
            self.items[name] = seats.menuAction()

        add("undo", translate("menus", "&Undo"), "Ctrl+Z")
        add("amend", translate("menus", "Correct an &answer…"), "Ctrl+E")
        add("by hand", translate("menus", "&Enter cards by hand"), "Ctrl+K")
        add("points", translate("menus", "&Give or take points…"), "Ctrl+G")
        add("fair game", translate("menus", "Change who gets &help…"))
        add("void", translate("menus", "&Deal a new puzzle…"), "Ctrl+D")
        menu.addSeparator()
        add_seats("sit out", translate("menus", "S&it out"), SitOut)
        add_seats("come back", translate("menus", "C&ome back"), ComeBack)
        add("join", translate("menus", "&Join the game…"))
        menu.addSeparator()
        add("finish", translate("menus", "&Finish now…"), "Ctrl+F")

    def _fill_options(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add(translate("menus", "&House rules…"), window.edit_house_rules, "Ctrl+R")
        add(translate("menus", "&Words and conundrums…"), window.edit_words)
        settings = add(translate("menus", "&Settings…"), window.edit_settings, *shortcuts("settings"))
        settings.setMenuRole(_Role.PreferencesRole)
        menu.addSeparator()
        switches = {
            "mute": add(translate("menus", "&Mute"), window.toggle_mute, *shortcuts("mute")),
            "full screen": add(
                translate("menus", "&Full screen"), window.toggle_full_screen, *shortcuts("full screen")
            ),
            "second window": add(
                translate("menus", "Second window for a &television"), window.toggle_second_window
            ),
        }
        for switch in switches.values():
            switch.setCheckable(True)
        self.items |= switches

    def _fill_help(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        add(translate("menus", "&How to play"), window.show_rules, "F1")
        self.items["look up"] = add(translate("menus", "&Look up a word…"), window.look_up, "Ctrl+L")
        add(translate("menus", "&About"), window.show_about).setMenuRole(_Role.AboutRole)

    def _add(
        self, menu: QMenu, label: str, press: Callable[[], object], *keys: str | QKeySequence
    ) -> QAction:
        action = menu.addAction(label)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: press())
        self._window.addAction(action)
        return action

    def _list_seats(self, menu: QMenu, kind: type[SitOut] | type[ComeBack]) -> None:
        menu.clear()
        if table := self._window.table:
            for seat in table.game.seating.order:
                if press := table.seats.change(kind, seat):
                    action = menu.addAction(table.name(seat).replace("&", "&&"))
                    action.setMenuRole(_Role.NoRole)
                    action.triggered.connect(lambda _=False, press=press: press())
