from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from countdown_desktop.model.alphabet import ALPHABETS
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas import surface
from countdown_desktop.ui.canvas.canvas import WHOLE_BOARD
from countdown_desktop.ui.canvas.keypads import keyboard, number_pad
from countdown_desktop.ui.canvas.pieces import card
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.chart import Chart, Plot, Series
from countdown_desktop.ui.canvas.pieces.pad import TILT, Pad, PadLine
from countdown_desktop.ui.table import places
from tests.support.plain_pages import show_page
from tests.support.screens import checks
from tests.support.seating import seats

FITS = (checks.cut_text, checks.out_of_place, checks.nameless, checks.faint_text, checks.out_of_reach)


def faults(players):
    return [fault for check in FITS for fault in check(players.window)]


def fill_pad(page, count, rounds=15):
    lines = [PadLine("WATERING", ("18",) * count)] * (rounds - 1) + [PadLine()]
    page.put("pad", Pad, places.SIDE).show_scores("SCORES", seats(count), lines, rounds - 1, (99,) * count)


@pytest.mark.parametrize("golden", [False, True])
@pytest.mark.parametrize("settings", [{}, {"high_contrast": True, "larger_text": True}])
def test_the_kit_can_be_read(players, settings, golden):
    def compose(page):
        page.printed_board(places.PLAY, golden=golden)
        for place, box in enumerate(Box(44, 40, 868, 230).down(*[1] * 6)):
            page.text(("line", place), box, "Soft words across the whole of the board, " * 2)
        for lie, slot in zip(
            CardState, page.rack("rack", Box(44, 280, 868, 110), len(CardState)), strict=True
        ):
            page.card(lie, slot, "100", lie)
        page.note("slip", Box(620, 396, 296, 140))
        for style, box in zip(Style, Box(44, 400, 868, 130).row(len(Style), 10), strict=True):
            for press, place in zip((print, None), box.down(1, 1, gap=10), strict=True):
                page.button((style, press), place, "Go", press, style=style, token="white")
        fill_pad(page, 4)

    players.settings.set(**settings)
    players.window.resize(*checks.SMALLEST)
    show_page(players, compose)
    assert not faults(players)


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
@pytest.mark.parametrize("box", [Box(44, 300, 868, 130), Box(44, 100, 300, 300)])
def test_the_keyboard_has_every_letter(players, alphabet, box):
    typed = []
    show_page(players, lambda page: keyboard(page, box, alphabet, typed.append, typed.pop))
    players.click(*(("key", letter) for letter in (*alphabet.letters, "A", "delete")))
    assert "".join(typed) == alphabet.letters and not faults(players)


@pytest.mark.parametrize("box", [Box(44, 300, 868, 60), Box(44, 300, 600, 130), Box(44, 100, 300, 300)])
@pytest.mark.parametrize("signs", ["", "+−×÷"])
def test_the_number_pad_suits_its_box(players, box, signs):
    typed = []
    show_page(players, lambda page: number_pad(page, box, typed.append, typed.pop, signs=signs))
    players.click(*(("key", key) for key in (*"0123456789", *signs, "0", "delete")))
    assert "".join(typed) == "0123456789" + signs and not faults(players)


@pytest.mark.parametrize("count", [2, 6, 12])
def test_a_click_on_the_pad_names_the_seats_column(players, count):
    pad, pressed = show_page(players, lambda page: fill_pad(page, count, 40)).items["pad"], []
    pad.pressed.connect(pressed.append)
    for spot in (pad.column(count - 1).center(), pad.column(0).topLeft() + QPointF(9, 18), QPointF(12, 300)):
        middle = pad.area.center()
        point = QTransform().rotate(TILT).map(spot - middle) + middle
        players.click_at(pad.mapToGlobal(QPointF(point * pad.surface.unit)).toPoint())
    assert pressed == [count - 1, 0] and not faults(players)


def test_a_charts_lines_differ_though_their_colours_are_the_same(players):
    flat = [Series("black", [(0, value), (1, value)]) for value in range(10, 70, 10)]
    page = show_page(
        players, lambda page: page.put("chart", Chart, WHOLE_BOARD).show_plot(Plot("A", flat, (), ""))
    )
    picture = page.grab().toImage()
    rows = ([picture.pixelColor(x, y).lightness() < 90 for x in range(300, 700)] for y in range(60, 690))
    dark = [row for row in rows if any(row)]
    runs = {sum(one != other for one, other in pairwise(row)) for row in dark}
    assert len(runs) >= len(flat)


def test_wood_and_cards_are_painted_once_for_each_size_whatever_page_they_are_on(players, monkeypatch):
    painted = []
    monkeypatch.setattr(surface, "paint_table", lambda *_: painted.append("wood"))
    monkeypatch.setattr(card, "paint_card", lambda *_: painted.append("card"))
    for width in (1100, 1100, 1000):
        players.window.resize(width, 746)
        page = show_page(players, lambda page: [page.card(x, Box(x, 40, 80, 90), "A") for x in (40, 140)])
        page.grab()
        page.grab()
    assert (painted.count("wood"), painted.count("card")) == (2, 2)
