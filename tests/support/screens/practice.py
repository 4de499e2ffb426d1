"""Every screen of practice, the lessons, progress and the ladder."""

from datetime import timedelta

from countdown_desktop.host.countdown.lessons import PUZZLES
from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.storage.people import People
from tests.support.practising import reach_the_goal, words_on_the_board


def practice(tour):
    tour.window.show_practice()
    tour.see("practice-first")
    tour.press("P")
    tour.type(tour.cast.names[0])
    tour.see("practice-new-person")
    tour.press("Return")
    tour.click("progress")
    tour.see("progress-empty")
    people = People(tour.settings)
    for name in tour.cast.names[1 : tour.cast.countdown]:
        people.keep(people.called(name))
    Streaks(people.settings).note(people.all[0].id, "L", 12)
    give_a_past(tour, people.all[0])
    tour.press("Return")
    tour.see("practice")
    _rounds(tour)
    tour.click("progress")
    tour.see("progress")
    tour.press("Return")
    tour.click("ladder")
    tour.see("ladder")
    tour.press("Return")
    tour.see("ladder-game")
    tour.window.show_practice()
    _lessons(tour)


def give_a_past(tour, person):
    progress, today = open_progress(tour.settings), day_of(tour.time.wall() // 1000)

    def with_past(own):
        for ago in (24, 20, 17, 13, 12, 9, 8, 4, 3, 2, 1):
            own = own.with_daily(day := today - timedelta(ago), 9 - ago % 5)
            for kind, level in zip("LNC", (0.5, 0.42, 0.3), strict=True):
                own = own.with_round(kind, day, level - ago / 150 + ago % 3 / 50, ago % 4 > 0)
        return own

    progress.change(person.id, with_past)


def _rounds(tour):
    tour.press("L")
    tour.see("practice-letters-ready")
    tour.press("Return", "F2")
    tour.wait(9)
    tour.type(
        next(word for word in words_on_the_board(tour) if len(word) < tour.game.round.goal.letters) + "\n"
    )
    tour.see("practice-letters")
    tour.see_second_window("second-window-practice-letters")
    reach_the_goal(tour)
    tour.see("practice-letters-result")
    tour.click("leave")
    tour.press("N", "Return", "F2")
    tour.see("practice-numbers")
    reach_the_goal(tour)
    tour.see("practice-numbers-result")
    tour.click("leave")
    tour.press("C", "Return")
    tour.see("practice-conundrum")
    tour.click("leave")


def _lessons(tour):
    tour.click("lessons")
    tour.see("lessons")
    tour.press("Return")
    tour.see("lesson-letters")
    for _ in range(PUZZLES):
        reach_the_goal(tour)
        tour.press("Return")
    tour.see("lessons-stars")
    tour.click(("lesson", "adjusting first"))
    tour.press("Down")
    tour.see("lesson-numbers-result")
