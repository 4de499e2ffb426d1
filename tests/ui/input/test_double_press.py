"""Doubled and hammered presses, through the window."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import number_pad
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.input.double_press import DoublePressFilter, PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import InputKind
from countdown_desktop.ui.parts.dialogs.ask import ask
from tests.support.clumsy import Clumsy
from tests.support.plain_pages import show_page
from tests.support.players import Players, button

MAIN = Box(900, 600, 300, 60)
GAPS = [50, 120, 200, 300]


class Slides:
    """Each screen has a gold button in the same place, which leads to the next."""

    def __init__(self, players):
        self.at = 0
        self.page = show_page(players, self.compose)

    def compose(self, page):
        page.main_button(MAIN, f"Leave {self.at}", self.turn)
        page.button("other", Box(100, 600, 300, 60), "Also", self.turn, "N")

    def turn(self):
        self.at += 1
        self.page.refresh()


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize("count", [2, 12])
def test_hammering_moves_on_by_one_screen(players, gap, count):
    slides = Slides(players)
    players.press(*["Return"] * count, gap_ms=gap)
    assert slides.at == 1
    players.click(*["main"] * count, gap_ms=gap)
    assert slides.at == 2


def test_a_brisk_player_loses_no_press(players):
    slides = Slides(players)
    players.press("Return", "N", "Return", gap_ms=30)
    players.click("main", "other", "main", gap_ms=30)
    players.press("Return", "Return", "Return", gap_ms=360)
    assert slides.at == 9


def test_a_held_key_is_one_press(players):
    slides = Slides(players)
    players.press("Return")
    players.wait(0.6)
    QApplication.sendEvent(players.page, QKeyEvent(QEvent.KeyPress, Qt.Key_Return, Qt.NoModifier, "", True))
    assert slides.at == 1


def test_a_press_aimed_at_the_screen_before_the_bell_misses_the_one_after(players):
    slides = Slides(players)
    slides.at = 1
    slides.page.refresh_unprompted(players.time.now)
    players.wait(0.1)
    players.press("Return", gap_ms=0)
    assert slides.at == 1
    players.press("N", gap_ms=0)  # This one was there all along.
    assert slides.at == 2


def test_a_button_that_changes_while_it_is_held_does_nothing(players):
    slides = Slides(players)
    main, point = players.page.items["main"], QPointF(9, 9)
    for kind, held in ((QEvent.MouseButtonPress, Qt.LeftButton), (QEvent.MouseButtonRelease, Qt.NoButton)):
        QApplication.sendEvent(main, QMouseEvent(kind, point, point, Qt.LeftButton, held, Qt.NoModifier))
        slides.turn()
    assert slides.at == 2


@pytest.mark.parametrize(("how", "what"), [("press", "Return"), ("click", "main")])
def test_a_second_press_does_not_land_on_the_next_page(players, how, what):
    pages = []

    class PlainPage(Page):
        def compose(self):
            self.main_button(MAIN, "Next", lambda: (pages.append(1), self.navigator.turn_to(PlainPage)))

    players.window.turn_to(PlainPage)
    getattr(players, how)(what, what, gap_ms=200)
    assert len(pages) == 1


def test_a_second_press_lands_neither_in_a_dialog_nor_behind_it(players):
    answers = []
    show_page(
        players, lambda page: page.main_button(MAIN, "Ask", lambda: answers.append(ask(page, "?", "Yes")))
    )

    def answer(dialog):
        players.press("Return", gap_ms=150)
        assert dialog.isVisible()
        players.press("Return")

    players.in_dialog(lambda: players.press("Return"), answer)
    players.press("Return", gap_ms=150)
    assert answers == [0]


def test_a_double_click_on_a_tick_box_or_a_doubled_shortcut_toggles_once(players):
    def tick(dialog):
        players.click(*[dialog.switches["dictionary_corner"]] * 2, gap_ms=120)
        players.click(button(dialog, "Close"))

    players.in_dialog(players.window.edit_settings, tick)
    players.press("Ctrl+M", "Ctrl+M", gap_ms=120)
    assert not players.settings.now.dictionary_corner and not players.settings.now.muted


def test_a_double_click_takes_one_card_though_the_next_slides_under_it(players):
    cards = list("ABCDE")

    def compose(page):
        def take(face):
            cards.remove(face)
            page.refresh()

        for face, slot in zip(cards, page.rack("rack", Box(40, 300, 800, 120), 5), strict=False):
            page.card(face, slot, face, press=partial(take, face))

    show_page(players, compose)
    first = players.middle_of("A")
    players.click_at(first)
    players.click_at(first + QPoint(15, -12), gap_ms=250)
    assert cards == list("BCDE")
    players.click("E", "D", "C", gap_ms=60)
    assert cards == ["B"]


def test_piles_and_keypads_count_every_press(players):
    got = []

    def compose(page):
        page.pile("vowels", Box(40, 40, 120, 150), "Vowels", lambda: call(page), "V", f"{9 - len(got)} left")
        number_pad(page, Box(400, 200, 300, 300), got.append, got.pop)

    def call(page):
        got.append("V")
        page.refresh()

    show_page(players, compose)
    players.press("V", "V", "V", gap_ms=50)
    players.click("vowels", "vowels", ("key", "7"), ("key", "7"), ("key", "7"), ("key", "delete"), gap_ms=50)
    assert "".join(got) == "VVVVV77"


def test_a_doubled_claim_is_not_typed_into_the_answer_but_doubled_digits_are(players):
    claimed = []

    def compose(page):
        if claimed:
            page.entry("answer", Box(40, 40, 400, 80), "Answer", InputKind.NUMBER)
        else:
            page.reserve("1", PressTarget("claim"), lambda: (claimed.append(1), page.refresh()))

    page = show_page(players, compose)
    players.press("1", "1", "5", "5", "1", gap_ms=100)
    assert page.items["answer"].text() == "551"


def test_a_buzzer_counts_for_a_hand_that_was_already_hammering_but_not_for_one_that_meant_something_else():
    hand, buzz = DoublePressFilter(), PressTarget("buzz", RepeatPolicy.RACE)
    assert (
        hand.admits("1", PressTarget(None), 0) and hand.admits("1", buzz, 60) and hand.admits("1", buzz, 120)
    )
    assert hand.admits("4", PressTarget("guess"), 1000) and hand.admits("7", buzz, 1020)
    assert not hand.admits("4", buzz, 1100)
    assert hand.admits("4", buzz._replace(appeared=1490), 1500)


@pytest.mark.parametrize("seed", range(3))
def test_the_clumsy_hand_gets_as_far_as_the_careful_one(qtbot, seed):
    players = type("ClumsyPlayers", (Clumsy, Players), {})(seed)
    slides = Slides(players)
    for _ in range(5):
        players.press("Return", "Return", "N")
        players.click("main", "main", "other")
    players.leave()
    assert slides.at == 30 and players.stray_presses >= 30
