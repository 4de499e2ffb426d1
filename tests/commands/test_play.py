import pytest


@pytest.fixture
def opened(monkeypatch):
    """The games that a window would have been opened at."""
    games = []

    def open_window(host, trouble):
        games.append(host.game)
        host.close()
        return 0

    monkeypatch.setattr("countdown_desktop.app.open_window", open_window)
    return games


def test_countdown_seats_one_person(command, opened):
    assert command("play", "countdown", "--players", "Ann", "--rules", "real-box")[0] == 0
    assert [(len(game.seats), game.rules.dealing) for game in opened] == [(1, "by_hand")]


def test_crashword_needs_two(command, opened):
    code, _, error = command("play", "crashword", "--players", "Ann")
    assert (code, opened) == (2, []) and "2 to 6 players" in error
