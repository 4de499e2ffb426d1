"""The pad: blank score sheets for the rules in force."""

from collections.abc import Sequence
from dataclasses import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.printouts.games import DEFAULT_GAME, printed
from countdown_desktop.ui.parts.printouts.printout import Printout, within_limit
from countdown_desktop.ui.parts.printouts.score_sheet import Sheet
from countdown_desktop.ui.parts.printouts.wording import game_title


def blank_sheet(rules: HouseRules, game_name: str) -> Sheet:
    part = printed(game_name)
    return Sheet(
        game_title=game_title(game_name),
        column_heads=part.column_heads(),
        scoring=part.scoring(rules),
        rows=part.blank_rows(rules),
    )


def pad(
    rules: HouseRules,
    game_name: str = DEFAULT_GAME,
    names: Sequence[str] = (),
    *,
    copies: int = 1,
    two_a_page: bool = False,
) -> Printout:
    """So many copies of a sheet for each name, or of one with no name."""
    sheet = blank_sheet(rules, game_name)
    handouts = [replace(sheet, name=name).handout() for name in names or [""]] * copies
    if two_a_page and len(handouts) % 2 and len(spare := sheet.handout()) == 1:
        handouts.append(spare)  # A spare sheet is more use than half a page of nothing.
    return within_limit(Printout(translate("printing", "Score pad"), handouts, two_a_page=two_a_page))
