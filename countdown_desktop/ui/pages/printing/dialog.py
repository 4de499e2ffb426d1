"""The Print dialog, with all that the app can print."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.printing.choices import PadChoice, SheetsChoice
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.dialog import PrintoutDialog
from countdown_desktop.ui.parts.printouts.printed import Extra


def extras(games: Games) -> dict[str, Extra]:
    """Gather the printouts that only one game has, by their names on the command line."""
    return {name: extra for screens in games.values() for name, extra in screens.printed.extras.items()}


class PrintDialog(PrintoutDialog):
    """The pad, the sheets of a game if there is one, and whatever else the games print."""

    def __init__(
        self,
        parent: QWidget | None,
        games: Games,
        *,
        rules: HouseRules,
        names: Sequence[str] = (),
        game_name: str = "",
        game: Game | None = None,
        start: str = "pad",
    ) -> None:
        choices: dict[str, Choice] = {
            "pad": PadChoice(games, rules, names, game_name),
            **({"sheets": SheetsChoice(game, games[game.setup.game])} if game else {}),
            **{name: extra.choice(rules, names) for name, extra in extras(games).items()},
        }
        super().__init__(parent, choices, start)
