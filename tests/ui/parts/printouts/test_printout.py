from dataclasses import replace

import pytest
from PySide6.QtCore import QDate, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPdfWriter

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.pages.printing.dialog import extras
from countdown_desktop.ui.pages.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.pages.printing.house_rules import printed_rules
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.parts.printouts.printout import local_paper, paint
from countdown_desktop.ui.parts.printouts.tables import TitledTable, titled_tables
from countdown_desktop.ui.shell.games import GAMES
from tests.support.countdown_play import Table
from tests.support.printed import A4, LETTER, Pdf, inked_only

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.countdown.handouts.choices.new_seed", lambda: 1)


PRINTOUTS = {
    "pad": lambda: pad(HouseRules(), GAMES["countdown"]),
    "crashword pad": lambda: pad(HouseRules(), GAMES["crashword"]),
    "sheets": lambda: filled_sheets(Table().letters("ACTION", "ZOO").game, GAMES["countdown"]),
    "cards": lambda: extras(GAMES)["conundrums"].printout(HouseRules(), None),
    "puzzles": lambda: extras(GAMES)["puzzles"].printout(HouseRules(), None),
    "rules": lambda: printed_rules(GAMES, HouseRules(penalty=1), "Club"),
    "table": lambda: titled_tables("League", [TitledTable("May", ("Name", "Wins"), [("Ann", 3)])]),
}


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("letter", LETTER)])
@pytest.mark.parametrize("name", PRINTOUTS)
def test_every_printout_is_vector_with_its_fonts_and_inside_the_margins(name, paper, size, tmp_path):
    printout = replace(PRINTOUTS[name](), date=QDate(2031, 5, 9)).titled("Year 4  starter")
    pdf = Pdf.of(printout, tmp_path, paper)
    assert pdf.sizes == {size} and len(pdf.pages) == len(printout.pages())
    for number, page in enumerate(pdf.pages):
        fonts = [font["/DescendantFonts"][0].get_object() for font in _fonts(page)]
        assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert not page["/Resources"].get("/XObject")
        assert pdf.blank_margins(number)
        assert "Year 4 starter" in pdf.text(number) and "9 May 2031" in pdf.text(number)
    assert all(pdf.picture(number).allGray() for number in range(len(pdf.pages))) == (not printout.colour)


def _fonts(page):
    return [font.get_object() for font in page["/Resources"]["/Font"].values()]


def test_a_printer_with_wide_margins_gets_them(tmp_path):
    writer = QPdfWriter(str(tmp_path / "wide.pdf"))
    writer.setPageMargins(QMarginsF(90, 10, 60, 120), QPageLayout.Unit.Point)
    printout = pad(HouseRules(), GAMES["countdown"])
    paint(printout, writer, printout.pages(), float)
    assert inked_only(Pdf(tmp_path / "wide.pdf").picture(0), 89, 35, 59, 119)


@pytest.mark.parametrize(
    ("rounds", "two_a_page", "sheets_on_pages"),
    [("L", False, [1, 0, 1, 0]), ("L" * 30, False, [1, 1, 1, 1]), ("L" * 30, True, [2, 0, 2, 0])],
)
def test_on_both_sides_only_one_persons_pages_share_paper(rounds, two_a_page, sheets_on_pages):
    printout = pad(HouseRules(rounds=rounds), GAMES["countdown"], names=["Ann", "Ben"], two_a_page=two_a_page)
    assert list(map(len, printout.pages(duplex=True))) == sheets_on_pages


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_GB", "a4"), ("en_US", "letter"), ("fr_CA", "letter"), ("fr_FR", "a4"), ("C", "a4")],
)
def test_paper_follows_the_country(locale, paper):
    assert local_paper(QLocale(locale)) == paper
