import threading

from countdown_desktop.solvers import corner
from countdown_desktop.ui.countdown import ahead
from countdown_desktop.ui.dialogs.busy import Job
from tests.support import past_games
from tests.support.countdown_players import CountdownPlayers
from tests.support.seating import setup_for


def solving_threads(monkeypatch):
    threads, solve = [], corner.best_sum

    def noted(*puzzle, **rules):
        threads.append(threading.current_thread())
        return solve(*puzzle, **rules)

    corner._sums.cache_clear()
    monkeypatch.setattr(corner, "best_sum", noted)
    return threads


def test_a_numbers_round_is_solved_once_and_off_the_windows_thread(qtbot, monkeypatch):
    threads = solving_threads(monkeypatch)
    monkeypatch.setattr(ahead, "_AFTER_MS", 0)
    players = CountdownPlayers().sit(rounds="NN")
    players.to_the_claims((75, 25, 4, 7, 9, 2), 468)
    qtbot.waitUntil(lambda: bool(threads))
    Job(lambda _: None).result()
    players.score()
    assert "corner" in players.page.items
    assert len(threads) == 1 and threads[0] is not threading.main_thread()
    players.leave()


def test_the_history_solves_rounds_with_fractions_off_the_windows_thread(qapp, monkeypatch):
    past_games.save(past_games.played_at_random(setup_for(rounds="N", fractions_allowed=True)))
    threads = solving_threads(monkeypatch)
    players = CountdownPlayers()
    players.window.show_history()
    players.wait_for(players.page)
    assert threads and threading.main_thread() not in threads
    players.leave()
