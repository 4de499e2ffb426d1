import re

import pytest

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.rules.rule_files import PRESETS, find_rules
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.parts.printouts.page import PrintedPage
from countdown_desktop.ui.shell.games import GAMES
from tests.support.printed import A4, Pdf

pytestmark = pytest.mark.usefixtures("qapp")


def rounds_on(pdf):
    found = re.findall(r"(\d+) ?(L)etters|(\d+) ?(N)umbers|(\d+) ?(C)onundrum(?!:)", pdf.text())
    return ["".join(row) for row in found]


@pytest.mark.parametrize("order", ["LLLLNLLLLNLLLNC", "CN", "LLNLC" * 12, "LN" * 100])
def test_the_pad_follows_the_round_order(order, tmp_path):
    pdf = Pdf.of(pad(HouseRules(rounds=order), GAMES["countdown"]), tmp_path)
    assert rounds_on(pdf) == [f"{number}{kind}" for number, kind in enumerate(order, 1)]
    assert pdf.text().count("my number") == order.count("N")
    assert pdf.text().count("Final score") == pdf.text(-1).count("Final score") == 1
    assert pdf.blank_margins(0) and pdf.blank_margins(len(pdf.pages) - 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_takes_one_page(preset):
    assert len(pad(find_rules(preset), GAMES["countdown"]).pages()) == 1


def test_word_spaces_follow_the_board_and_the_longest_conundrum(tmp_path, monkeypatch):
    drawn = []
    monkeypatch.setattr(PrintedPage, "spaces", lambda page, place, count, letters: drawn.append(count))
    Pdf.of(pad(HouseRules(rounds="LC", board_letters=12), GAMES["countdown"]), tmp_path)
    Pdf.of(pad(HouseRules(rounds="C", conundrum_letters=(5, 7)), GAMES["countdown"]), tmp_path)
    assert drawn == [12, 9, 7]


def test_the_foot_gives_the_rules_in_force(tmp_path):
    rules = HouseRules(
        board_letters=8, full_board_multiplier=3, number_points=(20, 9, 4), conundrum_points=15
    )
    text = Pdf.of(pad(rules, GAMES["countdown"]), tmp_path).text()
    assert "Longest word: a point a letter, 24 for all 8." in text
    assert "20 exact, 9 within 5, 4 within 10" in text and "Conundrum: 15." in text
    text = Pdf.of(pad(HouseRules(rounds="L", everyone_scores=True), GAMES["countdown"]), tmp_path).text()
    assert "Every real word" in text and "exact" not in text


def test_the_crashword_sheet(tmp_path):
    text = Pdf.of(pad(HouseRules(winning_score=50, penalty=2), GAMES["crashword"]), tmp_path).text()
    assert "CRASHWORD" in text and "A penalty costs 2. The first to 50 wins." in text
    assert "Target" not in text


def test_names_stay_text(tmp_path):
    names = ["<b>Al</b>", "R&D", "%1", "{0}", "Sofia", "Żółć", "Дмитрий", "W" * 30]
    pdf = Pdf.of(pad(HouseRules(), GAMES["countdown"], names=names), tmp_path)
    assert [name for number, name in enumerate(names) if name in pdf.letters(number)] == names


def test_two_a_page_lies_sideways_and_fills_an_odd_half_with_a_spare(tmp_path):
    pdf = Pdf.of(
        pad(HouseRules(), GAMES["countdown"], names=["Ann", "Ben", "Cleo"], two_a_page=True), tmp_path
    )
    assert pdf.sizes == {A4[::-1]} and len(pdf.pages) == 2 and pdf.blank_margins(0)
    assert "Ann" in pdf.text(0) and "Ben" in pdf.text(0) and "Cleo" in pdf.text(1)
    assert pdf.text(1).count("Final score") == 2


def test_more_than_a_ream_is_refused():
    with pytest.raises(Refusal, match="too_many_pages"):
        pad(HouseRules(), GAMES["countdown"], names=["Ann", "Ben", "Cleo"], copies=200)
