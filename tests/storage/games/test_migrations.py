import json

from countdown_desktop.host.record import Record
from countdown_desktop.model.crashword.actions import (
    CallLength,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.storage.games.saves import encode, load
from tests.support.crashword_play import DICE, PLAIN
from tests.support.seating import setup_for


def test_a_version_1_steal_during_the_calls_still_counts_and_survives_being_saved_again(tmp_path):
    log = (
        *(
            RollForStart(("yellow",)),
            RollJokers(("yellow", "red", "red", "red")),
            RollLetters("*R!SHWODEPLT"),
        ),
        *(CallLength(0, 5), Shout(1), RollLetters(PLAIN), Spell("HAT", found=True)),
    )
    save = json.loads(encode(Record("old", 0, setup_for("crashword", letter_dice=DICE), log)))
    (path := tmp_path / "old.json").write_text(json.dumps(save | {"version": 1}))
    record, game = load(path)
    assert game.totals == (0, 3)
    path.write_bytes(encode(record))
    assert load(path)[1] == game
