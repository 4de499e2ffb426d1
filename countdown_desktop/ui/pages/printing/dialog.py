"""The Print dialog, with all that the app can print."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from countdown_desktop.host.bests import Best
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.rules.rule_files import (
    preset_called,
    preset_names,
)
from countdown_desktop.storage.rules.set_names import as_chosen, set_names
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.printing.choices import PadChoice, SheetsChoice
from countdown_desktop.ui.pages.printing.house_rules import RulesChoice
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.dialog import PrintoutDialog
from countdown_desktop.ui.parts.printouts.printed import Extra
from countdown_desktop.ui.parts.rule_wording import set_title


def extras(games: Games) -> dict[str, Extra]:
    """Gather the printouts that only one game has, by their names on the command line."""
    return {name: extra for screens in games.values() for name, extra in screens.printed.extras.items()}


class PrintDialog(PrintoutDialog):
    """The pad, the sheets of a game if there is one, whatever else the games print, and the house rules."""

    def __init__(
        self,
        parent: QWidget | None,
        games: Games,
        *,
        rules: HouseRules,
        names: Sequence[str] = (),
        game_name: str = "",
        game: Game | None = None,
        bests: Sequence[Best] = (),
        start: str = "pad",
    ) -> None:
        choices: dict[str, Choice] = {
            "pad": PadChoice(games, rules, names, game_name),
            **({"sheets": SheetsChoice(game, games[game.setup.game], bests)} if game else {}),
            **{name: extra.choice(rules, names) for name, extra in extras(games).items()},
            "rules": RulesChoice(games, rules),
        }
        self._in_force = rules
        self.rule_sets = QComboBox(minimumContentsLength=10)
        self.rule_sets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.rule_sets.addItem(translate("printing", "The rules in use"), "")
        for name in dict.fromkeys((*set_names(), *preset_names())):
            self.rule_sets.addItem(set_title(name), name)
        super().__init__(parent, choices, start, self.rule_sets)
        self.rule_sets.currentIndexChanged.connect(self._use_rules)

    def _use_rules(self) -> None:
        """Print by the chosen set. A language changes only the words of the rules in use."""
        name, rules = self.rule_sets.currentData(), self._in_force
        language = preset_called(name) if preset_called(name) in BEYOND_ENGLISH else None
        try:
            rules = with_language(rules, language) if language else as_chosen(name, rules) if name else rules
        except Refusal as refusal:
            self.rule_sets.setCurrentIndex(0)
            ask(self, say(refusal.reason))
            return
        for choice in self.choices.values():
            choice.use_rules(rules, self.rule_sets.currentText() if name and not language else "")
