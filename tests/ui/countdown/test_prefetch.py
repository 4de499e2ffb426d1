import threading

import pytest

from countdown_desktop.host import officials
from countdown_desktop.model.actions import Next
from countdown_desktop.model.countdown.actions import PickNumber, PickNumbers
from countdown_desktop.solvers import corner
from countdown_desktop.storage.games.headers import latest_game
from countdown_desktop.ui.countdown import prefetch
from countdown_desktop.ui.jobs import Job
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
    monkeypatch.setattr(prefetch, "_AFTER_MS", 0)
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


def test_the_earlier_rounds_of_a_game_that_is_carried_on_are_solved_ahead(table, monkeypatch):
    monkeypatch.setattr(prefetch, "_AFTER_MS", 0)
    table.sit(rounds="NL").to_the_claims((75, 25, 4, 7, 9, 2), 468)
    table.score()
    table.host.do(Next())
    table.window.go_home()
    Job(lambda _: None).result()
    threads = solving_threads(monkeypatch)
    table.window.reopen(latest_game())
    table.settle()
    Job(lambda _: None).result()
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


@pytest.mark.parametrize("taps", [0, 5])
def test_a_target_in_reach_is_searched_for_while_the_cards_are_chosen(qtbot, monkeypatch, taps):
    threads, search = [], officials.reachable
    officials._reachable.cache_clear()
    monkeypatch.setattr(prefetch, "_AFTER_MS", 0)
    monkeypatch.setattr(
        officials, "reachable", lambda *a, **k: threads.append(threading.current_thread()) or search(*a, **k)
    )
    players = CountdownPlayers().sit(rounds="N", target_source="reachable")
    for place in range(4, 4 + taps):
        players.host.do(PickNumber(place))
    players.settle()
    Job(lambda _: None).result()
    players.host.do(PickNumber(20) if taps else PickNumbers(2))
    assert players.game.round.target and threads and threading.main_thread() not in threads
    players.leave()


def test_leaving_the_table_drops_the_searches_that_have_not_begun(table, monkeypatch):
    monkeypatch.setattr(prefetch, "_AFTER_MS", 0)
    threads, go_on = solving_threads(monkeypatch), threading.Event()
    Job(lambda _: go_on.wait())
    table.sit(rounds="N").to_the_claims((75, 25, 4, 7, 9, 2), 468)
    table.window.go_home()
    go_on.set()
    Job(lambda _: None).result()
    assert not threads
