import pytest

from countdown_desktop.ui.jobs import Job
from tests.support.countdown_players import CountdownPlayers
from tests.support.players import Players


@pytest.fixture(scope="session", autouse=True)
def english(qapp):
    """Also for the tests that put things into words without a widget."""


@pytest.fixture
def players(qtbot):
    """People at the real window, which is at its home page."""
    at_the_window = Players()
    yield at_the_window
    at_the_window.leave()


@pytest.fixture
def table(qtbot):
    """The same, for people who know the moves of Countdown."""
    at_the_window = CountdownPlayers()
    yield at_the_window
    at_the_window.leave()


@pytest.fixture(autouse=True)
def no_work_left():
    """A job that outlives its test would run among the next one's windows."""
    yield
    assert Job(lambda _: None).wait(60_000)
