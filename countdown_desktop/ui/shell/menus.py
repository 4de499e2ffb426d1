"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from countdown_desktop.ui.i18n import translate

if TYPE_CHECKING:
    from countdown_desktop.ui.shell.window import Window

_Standard = QKeySequence.StandardKey


def build_menus(window: "Window") -> dict[str, QAction]:
    """Fill the menu bar afresh. Returns the items whose state the window keeps, by name."""
    bar = window.menuBar()
    for old in bar.findChildren(QMenu):
        for action in old.actions():
            window.removeAction(action)
        old.deleteLater()
    bar.clear()

    def add(menu: QMenu, label: str, press: Callable[[], object], keys: str | _Standard = "") -> QAction:
        action = menu.addAction(label)
        action.setShortcut(QKeySequence(keys))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: press())
        window.addAction(action)
        return action

    file = bar.addMenu(translate("menus", "&File"))
    add(file, translate("menus", "New &Countdown…"), partial(window.set_up, "countdown"), "Ctrl+N")
    add(file, translate("menus", "New Crash&word…"), partial(window.set_up, "crashword"), "Ctrl+Shift+N")
    add(file, translate("menus", "P&ractice…"), window.show_practice)
    add(file, translate("menus", "&Open a game…"), window.open_file, "Ctrl+O")
    add(file, translate("menus", "H&istory"), window.show_history)
    file.addSeparator()
    add(file, translate("menus", "&Print…"), window.print_game, "Ctrl+P")
    file.addSeparator()
    add(file, translate("menus", "&Home"), window.go_home, "Ctrl+W")
    add(file, translate("menus", "&Quit"), window.window().close, "Ctrl+Q").setMenuRole(
        QAction.MenuRole.QuitRole
    )

    game = bar.addMenu(translate("menus", "&Game"))
    items = {
        name: add(game, label, partial(window.run_menu_action, name), keys)
        for name, label, keys in (
            ("undo", translate("menus", "&Undo"), "Ctrl+Z"),
            ("amend", translate("menus", "&Amend an answer…"), "Ctrl+E"),
            ("by hand", translate("menus", "&Enter cards by hand…"), "Ctrl+K"),
            ("void", translate("menus", "&Deal this puzzle anew…"), "Ctrl+D"),
            ("finish", translate("menus", "&Finish now…"), "Ctrl+F"),
        )
    }

    options = bar.addMenu(translate("menus", "&Options"))
    add(options, translate("menus", "&House rules…"), window.edit_house_rules, "Ctrl+R")
    add(options, translate("menus", "&Words and conundrums…"), window.edit_words)
    settings = add(options, translate("menus", "&Settings…"), window.edit_settings, "Ctrl+,")
    settings.setMenuRole(QAction.MenuRole.PreferencesRole)
    options.addSeparator()
    switches = {
        "mute": add(options, translate("menus", "&Mute"), window.toggle_mute, "Ctrl+M"),
        "full screen": add(options, translate("menus", "&Full screen"), window.toggle_full_screen, "F11"),
        "second window": add(
            options, translate("menus", "Second window for a &television"), window.toggle_second_window
        ),
    }
    for switch in switches.values():
        switch.setCheckable(True)

    help_menu = bar.addMenu(translate("menus", "&Help"))
    add(help_menu, translate("menus", "&How to play"), window.show_rules, "F1")
    add(help_menu, translate("menus", "&About"), window.show_about).setMenuRole(QAction.MenuRole.AboutRole)
    return items | switches
