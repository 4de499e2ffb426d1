"""Flights and moments."""

import pytest
from PySide6.QtCore import QAbstractAnimation

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.celebration import Banner
from tests.support.plain_pages import show_page
from tests.support.screens import checks

PILE, RACK = Box(40, 40, 120, 150), Box(40, 400, 900, 120)


class Dealer:
    def __init__(self, players, cards=""):
        self.cards, self.tapped, self.rack = cards, [], RACK
        self.page = show_page(players, self.compose)

    def compose(self, page):
        page.say_prompt(Box(200, 40, 900, 60), "Deal", *self.cards)
        page.pile("pile", PILE, "Cards", lambda: self.deal("X"), "C")
        for place, (face, slot) in enumerate(zip(self.cards, page.rack("rack", self.rack, 9), strict=False)):
            page.card(place, slot, face, press=lambda place=place: self.tapped.append(place), dealt_from=PILE)

    def deal(self, cards):
        self.cards += cards
        self.page.refresh()


@pytest.fixture
def dealer(players):
    players.settings.set(reduced_motion=False)
    return Dealer(players)


def wind(page, milliseconds):
    for animation in page.findChildren(QAbstractAnimation):
        animation.setCurrentTime(milliseconds)


def test_a_card_flies_from_its_pile_and_can_be_tapped_in_its_well_meanwhile(players, dealer):
    dealer.deal("A")
    card = dealer.page.items[0]
    assert card.flying_at.toRect() == dealer.page.items["pile"].geometry()
    wind(dealer.page, 100)
    assert dealer.page.items["pile"].y() < card.flying_at.y() < card.y()
    players.click(0)
    assert dealer.tapped == [0]
    wind(dealer.page, 5000)
    assert card.flying_at is None and not list(checks.movement(players.window))


def test_cards_dealt_together_leave_one_after_another(dealer):
    dealer.deal("ABC")
    wind(dealer.page, 100)
    first, second, third = (dealer.page.items[place].flying_at.y() for place in range(3))
    assert first > second > third


def test_a_card_whose_place_changes_glides(dealer):
    dealer.deal("A")
    wind(dealer.page, 5000)
    before, dealer.rack = dealer.page.items[0].geometry(), RACK._replace(y=250)
    dealer.page.refresh()
    assert dealer.page.items[0].flying_at.toRect() == before != dealer.page.items[0].geometry()


def test_a_page_that_is_opened_in_mid_game_starts_still(players):
    players.settings.set(reduced_motion=False)
    Dealer(players, "ABC")
    assert not list(checks.movement(players.window))


def test_any_key_ends_the_moments_and_still_does_its_job(players, dealer):
    dealer.page.celebrate("All nine!", "blue")
    dealer.page.celebrate("Ben takes the lead!")
    dealer.page.refresh()
    assert [banner.text() for banner in dealer.page.findChildren(Banner)] == ["All nine!"]
    players.press("C")
    assert dealer.cards == "X" and not dealer.page.findChildren(Banner)


def test_moments_follow_one_another_and_end_by_themselves(dealer, qtbot, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.canvas.page.CELEBRATION_MS", 20)
    seen = []
    dealer.page.composed.connect(lambda: seen.extend(moment.text for moment in dealer.page.celebrations[:1]))
    dealer.page.celebrate("One")
    dealer.page.celebrate("Two")
    dealer.page.refresh()
    qtbot.waitUntil(lambda: not dealer.page.celebrations)
    assert seen == ["One", "Two"]


def test_reduced_motion_has_no_flight_and_no_moment_but_still_tells_the_news(players):
    dealer = Dealer(players)
    dealer.deal("A")
    dealer.page.celebrate("All nine!")
    dealer.page.refresh()
    assert dealer.page.items[0].flying_at is None and not dealer.page.findChildren(Banner)
    assert players.said == "All nine!" and not list(checks.movement(players.window))
