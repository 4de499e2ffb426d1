"""The pad: blank score sheets for the rules in force."""

from collections.abc import Sequence

from countdown_desktop.model.countdown.score_sheet import KINDS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.printing.printout import Printout
from countdown_desktop.ui.printing.score_sheet import ROWS_A_PAGE, Row, Sheet

MOST_PAGES = 500


def pad(
    rules: HouseRules,
    game_name: str = "countdown",
    names: Sequence[str] = (),
    *,
    copies: int = 1,
    two_a_page: bool = False,
) -> Printout:
    """So many copies of a sheet for each name, or of one with no name."""
    if game_name == "countdown":
        rows = [Row(number, KINDS[kind]) for number, kind in enumerate(rules.rounds, start=1)]
    else:
        rows = [Row(number + 1, "turn") for number in range(ROWS_A_PAGE)]
    blank, *named = (
        Sheet(game_name=game_name, rules=rules, rows=rows, name=name).drawings() for name in ("", *names)
    )
    drawings = [drawing for sheet in named or [blank] for drawing in sheet] * copies
    if two_a_page and len(drawings) % 2 and len(blank) == 1:
        drawings += blank  # A spare sheet is more use than half a page of nothing.
    printout = Printout(translate("printing", "Score pad"), drawings, two_a_page)
    if printout.pages > MOST_PAGES:
        raise Refusal("too_many_pages", pages=printout.pages, most=MOST_PAGES)
    return printout
