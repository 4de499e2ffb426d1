import json
import os
import re
import shutil
from pathlib import Path

import pytest

from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import Finish, PushSwitch, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.saves import SaveFile, encode
from countdown_desktop.storage.history import past_games as history_module
from countdown_desktop.storage.history.cache import SummaryCache
from countdown_desktop.storage.history.past_games import History
from tests.support.mutation import SAMPLES
from tests.support.past_games import letters_game, random_game, save
from tests.support.seating import setup_for

WON_BY_ANN = letters_game(("REACTION", "CAT"))


def caught_up():
    history = History()
    list(history.catch_up())
    return history


def test_games_are_newest_first_before_and_after_they_are_read_whatever_their_file_times():
    paths = [save(WON_BY_ANN, day) for day in (3, 1, 2)]
    expected = [paths[0], paths[2], paths[1]]
    assert [saved.path for saved in History().games()] == expected
    paths[1].rename(renamed := paths[1].with_name("mine.json"))
    assert [saved.path for saved in caught_up().games()] == [*expected[:2], renamed]


def test_the_share_is_of_the_best_word():
    save(WON_BY_ANN)
    assert [result.share for result in caught_up().summaries()[0].results] == [8 / 18, 0]


def test_only_a_changed_game_is_read_again():
    changed, _ = save(WON_BY_ANN, 2), save(random_game("crashword", 60), 1)
    before = caught_up().summaries()
    assert (History().readings, History().summaries()) == (0, before)
    changed.write_bytes(encode(letters_game(("CAT", "CRATE"))))
    assert [saved.path for saved in History().games() if saved.unread] == [changed]
    assert [result.total for result in caught_up().summaries()[-1].results] == [0, 5]


def test_games_on_show_are_read_first_and_a_dropped_reading_keeps_them():
    for day in range(3):
        save(WON_BY_ANN, day)
    history = History()
    history.on_show = history.games()[-1:]
    next(True for _ in history.catch_up() if history.summaries())
    history.write_cache()
    assert [saved.unread for saved in History().games()] == [True, True, False]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:50],
        lambda data: b"",
        lambda data: b"[" * 100_000,
        lambda data: data.replace(b"yellow", b"mauve"),
        lambda data: data.replace(b"1767268800,true", b"99999999999999999999,true"),
    ],
)
def test_a_spoiled_cache_is_made_again(home, spoil):
    save(WON_BY_ANN)
    expected, cache = caught_up().summaries(), home / "history-cache.json"
    good = cache.read_bytes()
    cache.write_bytes(spoil(good))
    assert not History().summaries()
    assert caught_up().summaries() == expected and cache.read_bytes() == good


def test_the_released_cache_is_made_again(home):
    shutil.copytree(SAMPLES / "household-1", home)
    assert not History().summaries()
    assert len(caught_up().summaries()) == len(History().summaries()) == 4


def test_a_cache_of_version_2_is_made_again_since_its_shares_left_rounds_out(home):
    home.mkdir()
    shutil.copy(SAMPLES / "history-cache-2.json", home / "history-cache.json")
    assert SummaryCache().read() == {}


def test_a_cache_of_version_3_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "history-cache-3.json", home / "history-cache.json")
    ((_, summary),) = SummaryCache().read().items()
    assert [(each.name, each.total, each.missed, each.best_word) for each in summary.results] == [
        *[("Ann", 5, 2, "CRATE"), ("Ben", 18, 0, "REACTION"), ("Cleo", 0, 1, "")]
    ]


def test_games_in_which_nothing_was_played_stay_out():
    dealt = (EnterLetters("CREATIONS"), StartClock())
    for day, log in enumerate([(), dealt[:1], (Finish(),), (*dealt, Finish(at=900))]):
        save(Record("test", 0, setup_for(), log), day)
    thinking = save(Record("test", 0, setup_for(), (*dealt, PushSwitch(at=900))), 5)
    assert [saved.path for saved in caught_up().games()] == [thinking]
    assert (len(History().games()), History().readings, len(saved_games())) == (1, 0, 5)


def test_a_newer_or_unwritable_cache_costs_only_time(home):
    save(WON_BY_ANN)
    (cache := home / "history-cache.json").write_text('{"version":99}')
    assert len(caught_up().summaries()) == 1 and cache.read_text() == '{"version":99}'
    cache.unlink()
    cache.mkdir()
    assert len(caught_up().summaries()) == 1


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda data: data[:200], "file_damaged"),
        (lambda data: data.replace(b"StartClock", b"Next"), "file_damaged"),
        (lambda data: re.sub(rb'"version":\d+', b'"version":99', data), "file_newer"),
    ],
)
def test_a_bad_file_costs_only_that_game_and_is_kept(spoil, code):
    save(WON_BY_ANN, 1)
    bad = save(WON_BY_ANN, 2)
    bad.write_bytes(data := spoil(bad.read_bytes()))
    first, second = caught_up().games()
    assert (first.trouble.code, first.summary, second.summary.finished) == (code, None, True)
    assert bad.read_bytes() == data


def test_a_dictionary_that_has_gone_costs_only_the_share_until_it_is_back(monkeypatch):
    save(letters_game(("REACTION", "CAT"), dictionary="grandpa"))
    ann = caught_up().summaries()[0].results[0]
    assert (ann.total, ann.best_word, ann.share) == (8, "REACTION", None)
    british = history_module.referee("british")
    monkeypatch.setattr(history_module, "referee", lambda name: british)
    assert caught_up().summaries()[0].results[0].share == 8 / 18


def test_the_bin_survives_a_restart_and_gives_the_game_back_whole():
    path = save(WON_BY_ANN)
    data, history = path.read_bytes(), caught_up()
    history.delete(history.games()[0])
    history = History()
    assert (history.games(), saved_games(), history.readings) == ([], [], 0)
    history.bring_back(history.games(binned=True)[0])
    assert path.read_bytes() == data and not History().games(binned=True)


def test_nothing_is_moved_over_another_file():
    path, history = save(WON_BY_ANN), History()
    history.delete(saved := history.games()[0])
    path.write_text("another")
    history.bring_back(saved)
    assert path.read_text() == "another" and json.loads(saved.path.read_text())["finished"]


def test_a_game_open_in_another_copy_is_not_deleted():
    other, history = SaveFile(path := save(WON_BY_ANN)), History()
    other.claim()
    with pytest.raises(Refusal, match="file_in_use"):
        history.delete(history.games()[0])
    other.close()
    assert path.exists() and len(history.games()) == 1


def test_a_bin_that_cannot_be_made_or_a_game_that_has_gone_is_refused(home):
    path, history = save(WON_BY_ANN), History()
    (home / "bin").write_text("")
    with pytest.raises(Refusal, match="game_not_moved"):
        history.delete(history.games()[0])
    assert History().trouble.code == "file_unreadable"
    (home / "bin").unlink()
    path.unlink()
    with pytest.raises(Refusal, match="file_missing"):
        history.delete(history.games()[0])


def test_a_file_name_that_is_not_unicode_is_cached():
    path = save(WON_BY_ANN)
    try:
        path.rename(Path(os.fsdecode(bytes(path.parent) + b"/caf\xe9.json")))
    except (OSError, UnicodeError):
        pytest.skip("this system has no such names")
    assert caught_up().summaries() == History().summaries() != []
