"""The pad: blank score sheets for the rules in force."""

from collections.abc import Sequence
from dataclasses import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.rules.set_names import name_of
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import GameScreens
from countdown_desktop.ui.parts.printouts.page import side_by_side
from countdown_desktop.ui.parts.printouts.printout import Printout, within_limit
from countdown_desktop.ui.parts.printouts.score_sheet import Sheet
from countdown_desktop.ui.parts.rule_wording import clocks_text, set_title


def blank_sheet(rules: HouseRules, screens: GameScreens) -> Sheet:
    part = screens.printed
    return Sheet(
        game_title=screens.title.upper(),
        column_heads=part.column_heads(),
        scoring=part.scoring(rules),
        rows=part.blank_rows(rules),
    )


def pad(
    rules: HouseRules,
    screens: GameScreens,
    names: Sequence[str] = (),
    *,
    copies: int = 1,
    two_a_page: bool = False,
    rules_name: str = "",
) -> Printout:
    """Make so many copies of a sheet for each name, or of one with no name."""
    sheet = blank_sheet(rules, screens)
    handouts = [replace(sheet, name=name).handout() for name in names or [""]] * copies
    if two_a_page and len(handouts) % 2 and len(spare := sheet.handout()) == 1:
        handouts.append(spare)  # A spare sheet is more use than half a page of nothing.
    named = translate("printing", "Rules: {name}").format(name=rules_name or set_title(name_of(rules)))
    note = side_by_side(named, clocks_text(rules))
    return within_limit(
        Printout(translate("printing", "Score pad"), handouts, note=note, two_a_page=two_a_page)
    )
