import json

from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import EndClock, Join, Next, StartClock
from countdown_desktop.model.countdown.actions import (
    Claim,
    CloseClaims,
    EnterLetters,
    GiveBack,
    SetTarget,
    Write,
)
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.games.saves import encode, load
from tests.support.seating import setup_for


def countdown_of_version_2(tmp_path, *log, count=2, **rules):
    save = json.loads(encode(Record("old", 0, setup_for(count=count, **rules), log)))
    (path := tmp_path / "old.json").write_text(json.dumps(save | {"version": 2}))
    return load(path)[1]


AT_THE_BELL = (EnterLetters("CREATIONS"), StartClock(), EndClock())


def test_a_claim_of_version_2_took_the_place_of_the_last_and_giving_it_back_wiped_the_word(tmp_path):
    log = (*AT_THE_BELL, Claim(0), Claim(1), Write("CA"))
    round = countdown_of_version_2(tmp_path, *log).round
    assert (round.owners, round.text) == ((1,), "CA")
    assert countdown_of_version_2(tmp_path, *log, GiveBack(), CloseClaims()).round.done


def test_a_newcomer_of_version_2_keeps_the_choice_that_it_took(tmp_path):
    joins = Join(Seat("cleo", "Cleo", "5", "red"), left_of=0)
    game = countdown_of_version_2(
        tmp_path, *AT_THE_BELL, CloseClaims(), Next(), SetTarget(468), joins, rounds="LN"
    )
    assert (game.round.chooser, game.round.target) == (2, 468)
