from statistics import correlation

import pytest
from PySide6.QtCore import QRect

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.ui.printing.conundrum_cards import conundrum_cards
from tests.support.countdown_play import CARDS
from tests.support.printed import Pdf

pytestmark = pytest.mark.usefixtures("qapp")

# Inside the first card's speckle, on A4 at two pixels a point.
SPECKLE = QRect(106, 282, 460, 76)


def channels(card, folder):
    picture = Pdf.of(conundrum_cards([card]), folder).picture(0, scale=2).copy(SPECKLE)
    pixels = bytes(picture.constBits())
    return list(pixels[2::4]), list(pixels[1::4]), list(pixels[0::4])


def test_the_answer_shows_in_the_red_channel_and_in_no_other(tmp_path):
    red, green, blue = channels(CARDS[0], tmp_path)
    ink = [value < 222 for value in red]
    assert 0.15 < sum(ink) / len(ink) < 0.4
    assert abs(correlation(red, green)) < 0.1 and abs(correlation(red, blue)) < 0.1

    # Swapping the answer's first two letters changes red over those two, and nothing anywhere else.
    other = channels(ConundrumCard("TRUCEPLUS", "CSULPTURE"), tmp_path)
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
    pdf = Pdf.of(conundrum_cards(CARDS * 4), tmp_path)
    assert len(pdf.pages) == 2
    letters = pdf.letters()
    assert [letters.count(card.scramble) for card in CARDS] == [4, 4, 4]
    assert not any(card.answer in letters for card in CARDS)
    assert pdf.path.stat().st_size < 150_000
