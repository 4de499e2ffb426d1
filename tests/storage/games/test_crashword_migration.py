"""Each total here is what the release that wrote such a save gives."""

import json

import pytest

from countdown_desktop.host.record import Record
from countdown_desktop.storage.games.saves import encode, load
from tests.support.crashword_play import DICE, HAND, PLAIN, STAR
from tests.support.seating import setup_for

BELL, LAST_BELL = ({"do": "EndClock", "auto": True, "at": at} for at in (30_000, 15_000))
FLIP, SHOUT = {"do": "StartClock"}, {"do": "Shout", "seat": 1}
MIME = {"do": "Mime", "word": "CAT", "found": True}


def roll(faces):
    return {"do": "RollLetters", "faces": faces}


def call(seat, length):
    return {"do": "CallLength", "seat": seat, "length": length}


def typed(word):
    return {"do": "Build", "word": word, "found": True}


@pytest.mark.parametrize(
    ("version", "log", "totals"),
    [
        (1, [roll("*R!SHWODEPLT"), call(0, 5), SHOUT, roll(PLAIN), typed("HAT"), BELL, LAST_BELL], (10, 13)),
        (1, [roll("C&!SHWODEPLT"), MIME, FLIP, SHOUT, roll(PLAIN), BELL], (10, 7)),
        (1, [roll(STAR), call(0, 3), SHOUT, BELL, typed("HAT"), LAST_BELL], (13, 7)),
        (1, [roll(STAR), call(0, 3), call(1, 4), BELL, *[typed("HAT"), LAST_BELL] * 2], (13, 7)),
        (1, [roll(HAND), MIME, FLIP, SHOUT, {"do": "Guess", "seat": 1}], (12, 8)),
        (2, [roll(STAR), SHOUT], (10, 7)),
        (2, [roll(HAND), SHOUT], (10, 7)),
        (2, [roll(STAR) | {"calls_open": True}, SHOUT | {"any_time": True}, BELL], (7, 7)),
    ],
)
def test_an_old_save_keeps_its_scores_and_survives_being_saved_again(tmp_path, version, log, totals):
    save = json.loads(encode(Record("old", 0, setup_for("crashword", letter_dice=DICE))))
    for seat in save["setup"]["seats"]:
        seat["help"] = {"head_start": 10}
    opening = [
        {"do": "RollForStart", "faces": ["yellow"]},
        {"do": "RollJokers", "faces": ["yellow", *["red"] * 3]},
    ]
    (path := tmp_path / "old.json").write_text(json.dumps(save | {"version": version, "log": opening + log}))
    record, game = load(path)
    assert game.totals == totals
    path.write_bytes(encode(record))
    assert load(path)[1] == game
