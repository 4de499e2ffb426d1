"""Every screen of the daily puzzle."""

from msgspec.structs import replace

from countdown_desktop.model.seats import Help
from countdown_desktop.storage.people import People
from tests.support.daily_tries import play_today, today
from tests.support.screens.practice import give_a_past


def daily(tour):
    tour.press("D")
    tour.see("daily-name")
    people = People(tour.settings)
    for name in tour.cast.names[: tour.cast.countdown]:
        people.keep(replace(people.called(name), help=Help(hints=True)))
    first, *others = people.all
    give_a_past(tour, first)
    for number, person in enumerate(others[:-1]):
        play_today(tour.settings, tour.time, person, late=number % 2 == 0)
    tour.window.show_daily()
    tour.click(("person", first.id))
    tour.see("daily")
    tour.press("Return")
    tour.see("daily-letters-ready")
    puzzle = today(tour.settings, tour.time).puzzle()
    tour.press("Return", "F2")
    tour.wait(7)
    tour.see_second_window("second-window-daily")
    tour.answer(puzzle.letters)
    tour.see("daily-slip")
    tour.press("Return")
    tour.see("daily-letters-result")
    tour.press("Return")
    tour.see("daily-numbers-ready")
    tour.press("Return")
    tour.see("daily-numbers")
    tour.press("Down", "Return", "Return")
    tour.wait(12)
    tour.answer(puzzle.answer)
    tour.see("daily-conundrum-result")
    tour.press("Return")
    tour.see("daily-scores")
    tour.press("Esc")
    tour.see("home-daily-played")
