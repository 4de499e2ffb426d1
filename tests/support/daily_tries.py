"""Tries at the daily puzzle, played with no window."""

from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import SayNumber, SayWords, TurnCard
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.storage.countdown.daily import DailyTries


def today(settings, time):
    return DailyTries(settings, day_of(time.wall() // 1000), settings.now.rules.dictionary)


def best_answers(host):
    puzzle = host.game.setup.daily
    word = host.officials.everyday_word(puzzle.letters, 0)
    return word, best_sum(puzzle.numbers, puzzle.target).working, puzzle.answer


def play_today(settings, time, person, late=False):
    """Every answer is right. One who is late gives them after the bell, and has no conundrum."""
    host = today(settings, time).host_for(person, time)
    word, working, answer = best_answers(host)
    answers = SayWords({0: word}), SayNumber(0, working), SayWords({0: "" if late else answer})
    for start, action in zip((StartClock(), StartClock(), TurnCard()), answers, strict=True):
        host.do(start)
        time.run(31 if late else 9, host.tick)
        if not late:
            host.do(EndClock())
        host.do(action)
        host.do(Next())
    host.close()
    return host.game
