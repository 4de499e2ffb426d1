"""Files that version 1 wrote. They are never regenerated: every later version must open them."""

import shutil

import pytest

from countdown_desktop.host.record import Record
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.conundrums import deck as conundrum_deck
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.settings import SettingsFile
from tests.support.mutation import SAMPLES
from tests.support.seating import setup_for


def test_a_countdown_save():
    record, game = load(SAMPLES / "countdown-save-1.json")
    assert [round.scores for round in game.recap()] == [
        *[(6, 0, 0), (0, 18, 18), (0, 7, 7), (10, 0, 0)],
        *[(10, 0, 0), (0, 0, 0), (0, 0, 10)],
    ]
    assert (game.totals, game.winners) == ((26, 30, 35), (2,))
    assert len(set(map(type, record.log))) == 22


def test_a_crashword_save():
    record, game = load(SAMPLES / "crashword-save-1.json")
    assert (game.totals, game.winners, len(game.recap())) == ((37, 11, 12), (0,), 33)
    assert game.rules.false_shout_silences
    assert len(set(map(type, record.log))) == 18


def test_settings(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    file = SettingsFile()
    now = file.now
    assert (file.trouble, now.volume, now.larger_text, now.best_streaks) == (None, 40, True, {"letters": 4})
    assert [(seat.name, seat.level) for seat in now.seats] == [("Ann", 0), ("Zoë", 0), ("Cleo", 2)]
    assert now.seats[now.youngest].help == Help(head_start=5, no_penalties=True, extra_wild=True)
    assert (now.rules.rounds, file.player_id("zoë")) == ("LLNNCCLL", "ben")
    assert not now.rules.false_shout_silences


@pytest.mark.parametrize("seed", range(3))
def test_conundrums_seen(home, monkeypatch, seed):
    home.mkdir()
    shutil.copy(SAMPLES / "conundrums-seen-1.json", home / "conundrums-seen.json")
    pack = [ConundrumCard(word[::-1], word) for word in ("MATTERING", "DISGRACED", "MELODIOUS", "SCULPTURE")]
    monkeypatch.setattr(conundrum_deck, "cards_for", lambda rules: pack)
    deck = conundrum_deck.ConundrumDeck(Record("later", 0, setup_for(seed=seed)), "standard")
    assert deck.next_card([]).answer == "SCULPTURE"
