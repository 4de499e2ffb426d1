"""A walk through the real window that stops at each screen worth looking at."""

from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtWidgets import QTabWidget

from countdown_desktop.ui.pages.help.rules_page import RulesPage
from countdown_desktop.ui.pages.house_rules.dialog import HouseRulesDialog
from countdown_desktop.ui.pages.printing.dialog import PrintDialog
from tests.support.countdown_players import CountdownPlayers
from tests.support.seating import NAMES, setup_for

# Each is as long as a name can be.
LONG_NAMES = [
    "Wilhelmina Wamwangi-Mowbray MW",
    "Maximilian Montgomery-Woodward",
    "WOMBWELL WOMEN’S MAMMOTH WORMS",
    "GrandmaAndGrandpaWoolmerMorgan",
    "Year Six, the table by the map",
    "Year Six, the table at the top",
    "Mohammed Abdul-Wahhab Mahmoudi",
    "María de los Ángeles Domínguez",
    "Oluwadamilola Adewunmi-Wallace",
    "Bartholomew Featherstonehaughs",
    "Gwendolyn Llewellyn-Warburtons",
    "Annemarie Müller-Schwarzwälder",
]
# As long as ordinary names get.
CLASS_NAMES = [
    *("Dolphins", "Geoffrey", "Grandma", "Hedgehogs", "Ann", "Mohammed"),
    *("Barbara", "Greyhounds", "Ian", "Frances", "Charlotte", "Owls"),
]


@dataclass(frozen=True)
class Cast:
    names: list[str]
    countdown: int
    crashword: int


CASTS = {
    "small": Cast(NAMES, 2, 2),
    "family": Cast(NAMES, 4, 4),
    "six": Cast(CLASS_NAMES, 6, 6),
    "class": Cast(CLASS_NAMES, 12, 6),
    "crowded": Cast(LONG_NAMES, 12, 6),
}


class Tour(CountdownPlayers):
    """`look(name, window)` is called at each stop, with the window or dialog that is on show."""

    def __init__(self, look, cast="small", size=(1280, 746), **settings):
        super().__init__(**settings)
        self.cast, self._look = CASTS[cast], look
        self.window.resize(*size)
        self.settle()

    def setup(self, game, levels=(), **rules):
        setup = setup_for(game, getattr(self.cast, game), 3, levels, **rules)
        seats = zip(setup.seats, self.cast.names, strict=False)
        return replace(setup, seats=tuple(replace(seat, name=name) for seat, name in seats))

    def seat(self, game, levels=(), **rules):
        self.sit_at(self.setup(game, levels, **rules))

    def do(self, *actions):
        for action in actions:
            self.host.do(action)

    def see(self, name, window=None):
        self.settle()
        if self.window.table:
            self.wait_for(self.window.table.spellings)
        self._look(name, window or self.window)

    def see_second_window(self, name):
        self.window.toggle_second_window()
        self.window.second_window.resize(self.window.size())
        self.see(name, self.window.second_window)
        self.window.toggle_second_window()
        self.window.activateWindow()
        self.settle()

    def see_dialog(self, name, open_it, prepare=lambda dialog: None):
        def look_through(dialog):
            prepare(dialog)
            count, turn_to = _pages(dialog)
            for page in range(count):
                turn_to(page)
                self.see(f"{name}-{page + 1}" if count > 1 else name, dialog)
            dialog.reject()

        self.in_dialog(open_it, look_through)


def _pages(dialog):
    if isinstance(dialog, RulesPage):
        stops = [(tab, place) for tab in dialog.games.values() for place in range(len(tab.buttons))]

        def open_at(page):
            dialog.tabs.setCurrentIndex(dialog.tabs.count() - 1)
            for tab, place in stops[page : page + 1]:
                dialog.tabs.setCurrentWidget(tab)
                tab.turn_to(place)

        return len(stops) + 1, open_at
    if tabs := dialog.findChild(QTabWidget):
        return tabs.count(), tabs.setCurrentIndex
    if isinstance(dialog, HouseRulesDialog):

        def turn_to(page):
            dialog.show_every_rule(page > 0)
            dialog.groups.setCurrentRow(max(0, page - 1))

        return 1 + dialog.groups.count(), turn_to
    if isinstance(dialog, PrintDialog):
        return len(dialog.buttons), lambda page: list(dialog.buttons.values())[page].click()
    return 1, lambda page: None
