import errno
import json
import os
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from countdown_desktop.messages import sentence
from countdown_desktop.model.actions import PushSwitch, Resume, StartClock, Void
from countdown_desktop.model.countdown.actions import CallLetter, EnterLetters, GiveWords, LastConundrum
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games import saves
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.hosting import begin_game, reopen_game
from tests.support import countdown_play
from tests.support.fake_time import FakeTime
from tests.support.hosted import play, random_record, wait
from tests.support.mutation import SAMPLES, mutated
from tests.support.seating import setup_for

SAMPLE = (SAMPLES / "countdown-save-1.json").read_bytes()


@pytest.fixture
def host():
    host = play(begin_game(setup_for(), FakeTime()), CallLetter(True))
    yield host
    host.close()


@pytest.fixture
def path(home):
    (home / "games").mkdir(parents=True)
    return home / "games" / "game.json"


def refusal_of(path, data):
    """Why the file is not opened. It must be left as it was."""
    path.write_bytes(data)
    with pytest.raises(Refusal) as refused:
        reopen_game(path, FakeTime())
    assert path.read_bytes() == data
    assert path.name in sentence(refused.value.reason)
    return refused.value.reason


def test_every_action_is_on_disk_at_once_and_a_game_reopens_paused(host):
    wait(play(host, EnterLetters("CREATIONS"), StartClock()), 7)
    assert saves.load(host.store.path)[0] == host.record
    host.store.close()
    reopened, warning = reopen_game(host.store.path, FakeTime())
    reopened.close()
    assert (reopened.timer.paused, reopened.timer.seconds_left, warning) == (True, 23, None)


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("pathlib.Path.mkdir", errno.EACCES),
        ("pathlib.Path.open", errno.EROFS),
        ("os.fsync", errno.ENOSPC),
        ("pathlib.Path.replace", errno.EPERM),
    ],
)
def test_a_failed_save_leaves_the_last_good_file_warns_once_and_resumes(host, monkeypatch, step, error):
    def fail(*args, **options):
        raise OSError(error, os.strerror(error))

    path, troubles = host.store.path, []
    good = path.read_bytes()
    host.listeners.append(lambda action: troubles.append(host.save_trouble))
    with monkeypatch.context() as broken:
        broken.setattr(step, fail)
        wait(play(host, CallLetter(False), CallLetter(False)), 10)
    assert path.read_bytes() == good and not list(path.parent.glob("*.tmp"))
    assert len(host.game.round.cards) == 3
    cause = {errno.EROFS: "read-only", errno.ENOSPC: "disk is full"}.get(error, "permission denied")
    assert troubles == [host.save_trouble] * 2 and cause in sentence(host.save_trouble)
    wait(host, 3)
    assert troubles[2:] == [None] and saves.load(path)[1] == host.game


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on the size of a process's files")
def test_a_disk_that_fills_in_mid_write_leaves_the_last_good_file(host):
    import resource

    good, limits = host.store.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) // 2, limits[1]))
    try:
        host.do(CallLetter(False))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert host.save_trouble.code == "file_unwritable"
    assert host.store.path.read_bytes() == good and not list(host.store.path.parent.glob("*.tmp"))


def test_a_game_begins_without_a_folder_to_save_in_and_is_saved_once_there_is_one(home):
    home.write_text("a file is in the way")
    host = play(begin_game(setup_for(), FakeTime()), CallLetter(True))
    assert host.save_trouble.code == "file_unwritable"
    home.unlink()
    host.close()
    assert saves.load(host.store.path)[1] == host.game


def test_practice_is_not_saved():
    play(begin_game(structs.replace(setup_for(count=1), practice=True), FakeTime()), CallLetter(True)).close()
    assert saved_games() == []


def test_half_an_emoji_in_an_answer_does_not_stop_the_saving(host):
    wait(play(host, EnterLetters("CREATIONS\ud83d"), StartClock()), 30)
    host.do(GiveWords({0: "rain\ud83d", 1: ""}))
    assert saves.load(host.store.path)[1].totals == (4, 0)


@pytest.mark.parametrize("wall", [-(10**12), 10**16])
def test_a_game_begun_on_a_wild_system_date_still_opens(wall):
    time = FakeTime()
    time.wall_ahead = wall
    (host := begin_game(setup_for(), time)).close()
    assert saves.load(host.store.path)[1] == host.game


def test_a_save_cut_at_any_byte_is_refused_and_kept(path):
    assert {refusal_of(path, SAMPLE[:length]).code for length in range(len(SAMPLE))} == {"file_damaged"}
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"target":321', b'"target":5', "the target must be from 100 to 999"),
        (b'"do":"Void"', b'"do":"Next"', "move 2: that cannot be done now"),
        (b'"do":"Void"', b'"do":"Shout"', "Shout"),
        (b'"game":"countdown"', b'"game":"chess"', "no game called chess"),
        (b'"name":"Cleo"', b'"name":"ann"', "two players are called ann"),
        (b'"clock_seconds":30', b'"clock_seconds":-1', "clock_seconds"),
        (b'"version":1', b'"version":0', "version 0"),
        (b'"log":[', b'"log":' + b"[" * 1_000_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_edited_save_is_refused_with_the_cause_and_kept(path, old, new, cause):
    reason = refusal_of(path, SAMPLE.replace(old, new, 1))
    assert reason.code == "file_damaged" and cause in sentence(reason)


def test_a_newer_versions_save_is_refused_untouched(path):
    assert refusal_of(path, b'{"version":4,"anything":["new"]}').code == "file_newer"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_save_that_has_been_through_an_editor_still_opens(path, encoding, indent):
    text = json.dumps(json.loads(SAMPLE), ensure_ascii=False, indent=indent)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert saves.load(path)[1].seats[1].name == "Zoë"


@pytest.mark.parametrize("log", [(Void(),) * 10_001, (Resume(),) * 30_001], ids=["moves", "actions"])
def test_a_log_past_the_limit_is_refused_before_any_of_it_is_replayed(path, monkeypatch, log):
    monkeypatch.setattr(CountdownGame, "apply", None)
    assert refusal_of(path, saves.encode(replace(random_record(most=0), log=log))).code == "game_too_long"


def test_a_file_past_the_size_limit_is_refused(path):
    assert refusal_of(path, SAMPLE + b" " * 10 * 1024 * 1024).code == "file_too_big"


def test_a_game_is_never_saved_in_a_state_that_would_be_refused(host, monkeypatch):
    monkeypatch.setattr(saves, "MOST_MOVES", 3)
    play(host, EnterLetters("CREATIONS"), StartClock(), PushSwitch(), Resume())
    assert host.save_trouble is None
    assert play(host, Void()).save_trouble.code == "game_too_long"
    assert saves.load(host.store.path)[1].clock.running


def test_an_action_costs_no_more_bytes_or_scoring_in_150_rounds_than_in_15(path, monkeypatch):
    monkeypatch.setitem(countdown_play.WEIGHTS, LastConundrum, 0)

    def cost(games):
        record = random_record(rounds="LLLLNLLLLNLLLNC" * games)
        path.write_bytes(saves.encode(record))
        looks = []
        with monkeypatch.context() as counting:
            scores = Round.scores.func
            counting.setattr(Round, "scores", property(lambda round: looks.append(1) or scores(round)))
            game = saves.load(path)[1]
        assert len(game.rounds) == 15 * games
        return path.stat().st_size / len(record.log), len(looks) / len(record.log)

    assert all(long < 1.3 * short for short, long in zip(cost(1), cost(10), strict=True))


def test_a_game_opens_with_a_stand_in_for_a_pack_that_has_gone(path):
    path.write_bytes(SAMPLE.replace(b'"conundrum_pack":"standard"', b'"conundrum_pack":"Class 4"'))
    host, warning = reopen_game(path, FakeTime())
    host.close()
    assert "Class 4" in sentence(warning) and host.game.totals == (26, 30, 35)


@pytest.mark.parametrize("game", ["countdown", "crashword"])
@settings(max_examples=200)
@given(data=st.data())
def test_a_mutated_save_opens_or_is_refused_in_words(tmp_path, game, data):
    path = tmp_path / "game.json"
    path.write_bytes(data.draw(mutated((SAMPLES / f"{game}-save-1.json").read_bytes())))
    try:
        opened = saves.load(path)[1]
    except Refusal as refusal:
        assert path.name in sentence(refusal.reason)
    else:
        assert all(len(round.scores) == len(opened.totals) for round in opened.view().recap())
