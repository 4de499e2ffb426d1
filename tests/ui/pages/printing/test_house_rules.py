import pytest
from msgspec.structs import replace

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.rules.rule_files import find_rules, save_rule_set
from countdown_desktop.ui.pages.printing.house_rules import printed_rules
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.shell.games import GAMES
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_page_has_the_name_the_rounds_and_only_what_differs(tmp_path):
    rules = HouseRules(rounds="LNC", penalty=1)
    text = Pdf.of(printed_rules(GAMES, rules, "<b>R&D</b>"), tmp_path).text()
    assert "<b>R&D</b>" in text and "1 ABC Letters 2 123 Numbers 3 ? Conundrum" in text
    assert "Points lost for a penalty 1 3" in text and "Points to win" not in text


def test_the_box_differs_nowhere(tmp_path):
    assert "we play by the box" in Pdf.of(printed_rules(GAMES, HouseRules(), "Box"), tmp_path).text()


def test_the_longest_rules_stay_on_one_page(tmp_path):
    rules = replace(with_language(find_rules("junior"), "german"), rounds="LNC" * 66)
    pdf = Pdf.of(printed_rules(GAMES, rules, "W" * 100), tmp_path)
    assert len(pdf.pages) == 1 and pdf.blank_margins(0) and "198" in pdf.text()


def test_the_pads_foot_names_the_set_and_the_clock(tmp_path):
    save_rule_set("Friday club", club := HouseRules(clock_seconds=45, numbers_seconds=60))
    assert (
        "Rules: Friday club Clock: 45 seconds; Numbers: 60 seconds"
        in Pdf.of(pad(club, GAMES["countdown"]), tmp_path).text()
    )
    assert (
        "Rules: Our own rules No clock"
        in Pdf.of(pad(HouseRules(clock_seconds=0), GAMES["crashword"]), tmp_path).text()
    )
