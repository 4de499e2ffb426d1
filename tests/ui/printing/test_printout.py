import pytest
from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPdfWriter

from countdown_desktop.host.puzzles import Dealer
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.printing.conundrum_cards import conundrum_cards
from countdown_desktop.ui.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.printing.pad import pad
from countdown_desktop.ui.printing.printout import local_paper, paint
from countdown_desktop.ui.printing.puzzle_sheets import puzzle_sheets
from tests.support.countdown_play import CARDS, Table
from tests.support.printed import A4, LETTER, Pdf, inked_only

pytestmark = pytest.mark.usefixtures("qapp")

PRINTOUTS = {
    "pad": lambda: pad(HouseRules()),
    "crashword pad": lambda: pad(HouseRules(), "crashword"),
    "sheets": lambda: filled_sheets(Table().letters("ACTION", "ZOO").game),
    "cards": lambda: conundrum_cards((CARDS * 4)[:10]),
    "puzzles": lambda: puzzle_sheets(Dealer(HouseRules(), referee("british"), CARDS, 1).puzzles("LNC", 9)),
}


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("letter", LETTER)])
@pytest.mark.parametrize("name", PRINTOUTS)
def test_every_printout_is_vector_with_its_fonts_and_inside_the_margins(name, paper, size, tmp_path):
    printout = PRINTOUTS[name]()
    pdf = Pdf.of(printout, tmp_path, paper)
    assert pdf.sizes == {size} and len(pdf.pages) == printout.pages
    for number, page in enumerate(pdf.pages):
        fonts = [font["/DescendantFonts"][0].get_object() for font in _fonts(page)]
        assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert not page["/Resources"].get("/XObject")
        assert pdf.blank_margins(number)
        assert pdf.picture(number).allGray() == (not printout.colour)


def _fonts(page):
    return [font.get_object() for font in page["/Resources"]["/Font"].values()]


def test_a_printer_with_wide_margins_gets_them_and_its_copies(tmp_path):
    writer = QPdfWriter(str(tmp_path / "wide.pdf"))
    writer.setPageMargins(QMarginsF(90, 10, 60, 120), QPageLayout.Unit.Point)
    paint(pad(HouseRules(), names=["Ann", "Ben"]), writer, copies=2)
    pdf = Pdf(tmp_path / "wide.pdf")
    assert ["Ann" in pdf.text(number) for number in range(4)] == [True, False, True, False]
    assert inked_only(pdf.picture(0), 89, 35, 59, 119)


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_GB", "a4"), ("en_US", "letter"), ("fr_CA", "letter"), ("fr_FR", "a4"), ("C", "a4")],
)
def test_paper_follows_the_country(locale, paper):
    assert local_paper(QLocale(locale)) == paper
