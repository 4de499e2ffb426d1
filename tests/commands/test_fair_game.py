"""A fair game in `recap`, and its save."""

import json

from msgspec.structs import replace

from countdown_desktop.cli import main
from countdown_desktop.model.actions import EndClock, Next, SetHandicaps, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, EnterNumbers, SayNumber, SayWords
from countdown_desktop.storage.games.hosting import begin_game
from tests.support.fake_time import FakeTime
from tests.support.seating import setup_for


def test_recap_keeps_the_real_word_and_the_extra_apart_with_no_history(capsys):
    setup = setup_for(fair_game=True, rounds="LN")
    host = begin_game(replace(setup, seats=(replace(setup.seats[0], child=True), setup.seats[1])), FakeTime())
    letters = (
        EnterLetters("CREATIONS"),
        StartClock(),
        EndClock(),
        SayWords({0: "CRATE", 1: "ACTION"}),
        Next(),
    )
    for action in (
        SetHandicaps((2, 0)),
        *letters,
        EnterNumbers((100, 5, 3, 2, 1, 4), 500),
        StartClock(),
        EndClock(),
    ):
        host.do(action)
    own = host.game.round.own_target
    host.do(SayNumber(0, str(own)))
    host.do(SayNumber(1, "500"))
    host.close()

    assert main(["recap"]) == 0
    told = capsys.readouterr().out
    assert "Ann: CRATE (with 2 extra) +7" in told and f"Ann: {own} (own target) +10" in told
    assert main(["recap", "--json"]) == 0
    game = json.loads(capsys.readouterr().out)
    first, second = game["rounds"]
    assert (first["answers"], first["extras"], second["own_target"]) == (["CRATE", "ACTION"], [2, 0], own)
    assert (game["fair_game"], game["handicaps"], game["children"]) == (True, [2, 0], ["Ann"])
