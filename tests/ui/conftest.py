import pytest

from tests.support.players import Players


@pytest.fixture
def players(qtbot):
    """People at the real window, which is at its home page."""
    at_the_window = Players()
    yield at_the_window
    at_the_window.leave()
