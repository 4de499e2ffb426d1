import threading

import pytest

from countdown_desktop.solvers import giving_way
from countdown_desktop.solvers.giving_way import claim_the_way, clear_the_way, give_way
from countdown_desktop.solvers.numbers import best_sum, reachable

CARDS = (75, 25, 4, 7, 9, 2)


@pytest.fixture
def claimed(monkeypatch):
    monkeypatch.setattr(giving_way, "LONGEST_WAIT", 600)
    claim_the_way()
    yield
    clear_the_way()


@pytest.mark.parametrize(
    "work", [lambda: best_sum(CARDS[:3], 107, fractions=True), lambda: reachable(CARDS[:3], 100, 999)]
)
def test_a_search_waits_for_the_window_and_then_goes_on(claimed, work):
    found = []
    (thread := threading.Thread(target=lambda: found.append(work()))).start()
    thread.join(0.2)
    assert not found
    clear_the_way()
    thread.join()
    assert found == [work()]


def test_the_windows_own_thread_never_waits(claimed):
    assert best_sum(CARDS[:3], 104, fractions=True).away == 0


def test_a_window_that_never_finishes_holds_nothing_up_for_long():
    claim_the_way()
    (thread := threading.Thread(target=give_way)).start()
    thread.join(30)
    assert not thread.is_alive()
    clear_the_way()
