"""The printouts that every game has, as the print dialog offers them."""

from collections.abc import Sequence

from countdown_desktop.host.bests import Best
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.pages.classes.picker import ClassPicker
from countdown_desktop.ui.pages.game_screens import Games, GameScreens
from countdown_desktop.ui.pages.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.printout import Printout


def new_names(choice: Choice, players: Sequence[str], *, chosen: bool) -> ClassPicker:
    nobody: dict[str, Sequence[str]] = {translate("printing", "No names"): ()}
    seated = {translate("printing", "The players"): players} if players else {}
    picker = ClassPicker(translate("printing", "Names"), seated | nobody if chosen else nobody | seated)
    picker.changed.connect(choice.changed)
    return picker


class PadChoice(Choice):
    def __init__(self, games: Games, rules: HouseRules, players: Sequence[str], game_name: str) -> None:
        super().__init__(
            translate("printing", "Score pad"),
            translate("printing", "Blank sheets to write on while you play."),
            rules,
        )
        self._games, self._players, self._game_name = games, players, game_name

    def add_options(self) -> None:
        games = {name: screens.title for name, screens in self._games.items()}
        self.game = self.new_list(translate("printing", "Game"), games, self._game_name)
        self.names = new_names(self, self._players, chosen=True)
        self.copies = self.new_count(translate("printing", "Copies"), 1)
        self.two_a_page = self.new_tick(translate("printing", "Two sheets on a page"))
        self.add_rows(self.game, self.names, self.copies, self.two_a_page)

    def work(self) -> Work[Printout]:
        rules, screens, names = self.rules, self._games[self.game.currentData()], self.names.people()
        copies, two_a_page, called = self.copies.value(), self.two_a_page.isChecked(), self.rules_name
        return lambda _: pad(rules, screens, names, copies=copies, two_a_page=two_a_page, rules_name=called)


class SheetsChoice(Choice):
    def __init__(self, game: Game, screens: GameScreens, bests: Sequence[Best]) -> None:
        super().__init__(
            translate("printing", "This game’s score sheets"),
            translate("printing", "The result, then a sheet for each player with their answers and points."),
        )
        self._screens, self._bests = screens, bests
        self._game = game.view(held=True)  # Or the preview would buy thinking time.

    def work(self) -> Work[Printout]:
        return lambda _: filled_sheets(self._game, self._screens, self._bests)
