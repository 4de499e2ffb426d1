import re
from statistics import correlation

import pytest
from PySide6.QtCore import QRect

from countdown_desktop.host.countdown.worksheets import ConundrumQuestion, PuzzleSet
from countdown_desktop.ui.countdown.handouts.cards import conundrum_cards
from tests.support import countdown_play
from tests.support.printed import Pdf, inked_only

pytestmark = pytest.mark.usefixtures("qapp")

CARDS = [ConundrumQuestion(card.scramble, card.answer) for card in countdown_play.CARDS]
# Inside the first card's speckle, on A4 at two pixels a point.
SPECKLE = QRect(106, 328, 460, 76)


def cards_of(cards, colour=True, backs=False):
    return conundrum_cards(PuzzleSet((tuple(cards),), cards=True, colour=colour, backs=backs), "K4827")


@pytest.mark.parametrize("colour", [True, False])
def test_a_card_of_twelve_letters_keeps_to_its_place_and_shows_its_clue(tmp_path, colour):
    card = ConundrumQuestion("CYTLADAILCEN", "ACCIDENTALLY", clue="Not on purpose")
    pdf = Pdf.of(cards_of([card], colour), tmp_path)
    assert "Not on purpose" in pdf.text(0) and inked_only(
        pdf.picture(0).copy(0, 110, 595, 120), 35, 0, 295, 0
    )


def channels(card, folder):
    picture = Pdf.of(cards_of([card]), folder).picture(0, scale=2).copy(SPECKLE)
    pixels = bytes(picture.constBits())
    return list(pixels[2::4]), list(pixels[1::4]), list(pixels[0::4])


def test_the_answer_shows_in_the_red_channel_and_in_no_other(tmp_path):
    red, green, blue = channels(CARDS[0], tmp_path)
    ink = [value < 222 for value in red]
    assert 0.15 < sum(ink) / len(ink) < 0.4
    assert abs(correlation(red, green)) < 0.1 and abs(correlation(red, blue)) < 0.1

    # Swapping the answer's first two letters changes red over those two, and nothing anywhere else.
    other = channels(ConundrumQuestion("TRUCEPLUS", "CSULPTURE"), tmp_path)
    changed = [
        {
            at % SPECKLE.width() * 9 // SPECKLE.width()
            for at, (a, b) in enumerate(zip(*pair, strict=True))
            if abs(a - b) > 40
        }
        for pair in zip((red, green, blue), other, strict=True)
    ]
    assert changed == [{0, 1}, set(), set()]


def test_scrambles_are_text_and_answers_are_not(tmp_path):
    pdf = Pdf.of(cards_of(CARDS * 4), tmp_path)
    assert len(pdf.pages) == 2
    letters = pdf.letters()
    assert [letters.count(card.cards) for card in CARDS] == [4, 4, 4]
    assert not any(card.answer in letters for card in CARDS)
    assert pdf.path.stat().st_size < 150_000


def test_black_and_white_cards_have_their_answers_on_a_key_with_the_same_code(tmp_path):
    cards = [*CARDS, ConundrumQuestion("TRAEH", "HEART", "the organ that pumps blood")]
    pdf = Pdf.of(cards_of(cards, colour=False).titled("Week 3"), tmp_path)
    assert len(pdf.pages) == 2 and pdf.picture(0).allGray()
    assert "TRAEH" in pdf.letters(0) and "HEART" not in pdf.letters(0) and "pumps blood" in pdf.text(1)
    [code] = re.findall(r"Code \w+", pdf.text(1))
    assert pdf.text(0).count(code) == 4 and pdf.text(0).count("Week 3") == 5 and "repeat" not in pdf.text()


def test_a_back_lies_behind_its_card_when_the_paper_is_turned(tmp_path):
    pdf = Pdf.of(cards_of([CARDS[0]] * 11, backs=True), tmp_path)
    assert [pdf.text(page).count("COUNTDOWN") for page in (1, 3)] == [10, 1] and "repeat" in pdf.text(0)
    first_row = QRect(0, 110, 595, 90)
    front, back = (pdf.picture(page).copy(first_row) for page in (2, 3))
    assert inked_only(front, 35, 0, 295, 0) and inked_only(back, 299, 0, 35, 0)
