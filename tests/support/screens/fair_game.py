"""The fair game, in both games."""

from msgspec.structs import replace

from countdown_desktop.model.actions import Finish, Hint, Next, StartClock
from countdown_desktop.model.countdown.actions import CloseClaims, SayNumber, SayWords
from countdown_desktop.model.crashword.actions import CallLength
from countdown_desktop.model.letter_dice import STAR
from countdown_desktop.storage.people import People
from tests.support.screens import crashword

_CARDS, _TARGET = (100, 5, 3, 2, 1, 4), 523


def fair_game(tour):
    _countdown(tour)
    _crashword(tour)
    tour.seat("countdown", rounds="LLL")
    for _ in range(3):
        tour.to_the_claims("GRAENDTIO")
        tour.do(SayWords({0: "GRADIENT"}), CloseClaims(), Next())
    tour.see("fair-offer")


def _seat(tour, game, **rules):
    """The first seat is a child and the second has no help."""
    setup = tour.setup(game, fair_game=True, **rules)
    handicaps = [2, 0, *[1, 0, 2, 3] * 3]
    seats = tuple(
        replace(seat, child=place in (0, 4), handicap=handicaps[place])
        for place, seat in enumerate(setup.seats)
    )
    People(tour.settings).keep(*seats)
    tour.sit_at(replace(setup, seats=seats))


def _see_both(tour, name):
    tour.see(name)
    tour.see_second_window(f"{name}-room")


def _countdown(tour):
    _seat(tour, "countdown", rounds="LLNC")
    tour.see("fair-letters-first")
    tour.to_the_claims("GRAENDTIO")
    tour.answer("grand")
    tour.see("fair-letters-to-beat")
    tour.do(SayWords(dict.fromkeys(tour.game.round.people_waiting, "TEA")))
    tour.see("fair-letters-result")
    tour.do(Next())
    tour.deal("CREATIONS")
    _see_both(tour, "fair-letters")
    tour.see_dialog("dialog-change-help", tour.page.menu_actions()["fair game"])
    tour.press("Return")
    tour.do(Hint(0))
    tour.see("fair-letters-hint")
    tour.wait(30)
    tour.do(SayWords(dict.fromkeys(tour.game.round.people_waiting, "CRATE")), Next())

    tour.deal(_CARDS, _TARGET)
    _see_both(tour, "fair-numbers")
    tour.think()
    _see_both(tour, "fair-numbers-answer")
    own = str(tour.game.round.own_target)
    tour.do(*(SayNumber(seat, "" if seat else own) for seat in tour.game.round.people_waiting))
    tour.see("fair-numbers-result")
    tour.do(Next())

    tour.see("fair-conundrum-ready")
    tour.press("Return")
    tour.wait(3)
    tour.click(("plaque", 1))
    _see_both(tour, "fair-conundrum")
    tour.wait(10)
    tour.see("fair-conundrum-open")
    tour.do(Finish())
    tour.wait_for(tour.page.bests)
    tour.see("fair-finale")
    tour.press("S")
    tour.see("fair-sheets")


def _crashword(tour):
    _seat(tour, "crashword")
    crashword.start(tour)
    crashword.roll_jokers(tour, 0)
    tour.see("fair-crashword-wild")
    crashword.roll_letters(tour, holding="TEA")
    tour.type("tea")
    tour.see("fair-crashword-word")
    tour.press("Return")
    tour.see("fair-crashword-result")
    crashword.roll_jokers(tour)
    crashword.roll_letters(tour, STAR)
    tour.do(StartClock(), CallLength(1, 6), CallLength(0, 5))
    tour.see("fair-crashword-star")
