"""Leaving a game that cannot be saved."""

import pytest

from countdown_desktop.model.countdown.actions import CallLetter
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games import saves
from countdown_desktop.storage.games.headers import games_folder, latest_game


@pytest.fixture
def full_disk(players, monkeypatch):
    """A game with a move that its folder had no room for. Emptying the list makes room."""
    full, write = [games_folder()], saves.write_bytes

    def write_unless_full(path, data):
        if path.parent in full:
            raise Refusal("file_unwritable", path=path, cause="No space left")
        write(path, data)

    players.sit()
    monkeypatch.setattr(saves, "write_bytes", write_unless_full)
    players.host.do(CallLetter(True))
    return full


@pytest.mark.parametrize("keys", ["Ctrl+Q", "Ctrl+W", "Ctrl+N"])
def test_leaving_asks_and_can_be_called_off(players, full_disk, reply, keys):
    reply("Cancel")
    players.press(keys)
    assert "No space left" in reply.asked[0] and players.window.isVisible()
    players.host.do(CallLetter(True))
    assert len(players.game.round.cards) == 2


def test_the_game_can_be_saved_elsewhere_after_a_place_that_fails_too(players, full_disk, reply, tmp_path):
    (tmp_path / "also full").mkdir()
    full_disk.append(tmp_path / "also full")
    reply("Save elsewhere…", full_disk[1] / "game.json", "Save elsewhere…", tmp_path / "game.json")
    players.press("Ctrl+W")
    assert players.window.table is None
    assert len(saves.load(tmp_path / "game.json")[1].round.cards) == 1


def test_the_game_can_be_given_up(players, full_disk, reply):
    reply("Leave without saving")
    players.press("Ctrl+Q")
    assert not players.window.isVisible()


def test_nobody_is_asked_if_it_can_be_saved_after_all(players, full_disk, reply):
    full_disk.clear()
    players.press("Ctrl+W")
    assert len(saves.load(latest_game())[1].round.cards) == 1
