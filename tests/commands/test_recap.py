import json

from countdown_desktop.host.record import Record
from countdown_desktop.model.actions import EndClock, Next, SitOut, StartClock
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    EnterLetters,
    GiveWords,
    PickNumber,
    SayWords,
    SetTarget,
    TurnCard,
)
from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.storage.games.saves import encode
from tests.support.fake_time import FakeTime
from tests.support.hosted import play
from tests.support.mutation import SAMPLES
from tests.support.seating import setup_for


def test_a_finished_countdown_game_as_json(command):
    code, out, _ = command("recap", SAMPLES / "countdown-save-1.json", "--json")
    told = json.loads(out)
    assert (code, told["game"], told["finished"], told["winners"]) == (0, "countdown", True, ["Cleo"])
    assert told["players"][1] == {"name": "Zoë", "total": 30}
    numbers = told["rounds"][3]
    assert (numbers["kind"], numbers["cards"], numbers["scores"]) == (
        "numbers",
        [25, 4, 6, 10, 8, 1],
        [10, 0, 0],
    )


def test_a_finished_countdown_game_as_text(command):
    lines = command("recap", SAMPLES / "countdown-save-1.json")[1].splitlines()
    assert "  4  numbers    25 4 6 10 8 1 -> 468" in lines
    assert "       Ann: 321 (not valid) +0" in lines
    assert lines[-2:] == ["Totals: Ann 26, Zoë 30, Cleo 35", "Won by: Cleo"]


def test_the_latest_game_is_told_while_it_is_open_with_the_round_in_play_last(command):
    host = begin_game(setup_for(rounds="LN"), FakeTime())
    play(host, EnterLetters("CREATIONS"), StartClock(), EndClock(), GiveWords({0: "rain", 1: ""}), Next())
    play(host, SetTarget(876), PickNumber(0))
    as_json, as_text = command("recap", "--json")[1], command("recap")[1]
    host.close()
    told = json.loads(as_json)
    assert (told["finished"], told["winners"]) == (False, [])
    assert [(len(round["cards"]), round["scores"]) for round in told["rounds"]] == [(9, [4, 0]), (1, [0, 0])]
    assert "876" not in as_json + as_text


def test_a_conundrum_in_play_shows_its_scramble_and_not_its_answer(command):
    (host := play(begin_game(setup_for(rounds="C"), FakeTime()), TurnCard())).close()
    card, as_json = host.game.round.card, command("recap", "--json")[1]
    assert json.loads(as_json)["rounds"][0]["cards"] == list(card.scramble)
    assert card.answer not in as_json + command("recap")[1]


def test_a_crashword_turn_is_a_round_and_its_letter_dice_are_its_cards(command):
    path = SAMPLES / "crashword-save-1.json"
    told = json.loads(command("recap", path, "--json")[1])
    rounds = told["rounds"]
    assert (told["game"], told["finished"], {round["kind"] for round in rounds}) == (
        "crashword",
        True,
        {"turn"},
    )
    assert {len(round["cards"]) for round in rounds} == {0, 12}
    totals = [sum(round["scores"][seat] for round in rounds) for seat in range(3)]
    assert totals == [player["total"] for player in told["players"]] == [37, 11, 12]
    assert command("recap", path)[1].endswith(f"Won by: {told['winners'][0]}\n")


def test_no_saved_game_and_a_bad_file_each_get_one_line(command, tmp_path):
    assert command("recap") == (2, "", "countdown-desktop: no game has been saved yet\n")
    (tmp_path / "notes.txt").write_text("eggs\nmilk\n")
    for name, cause in (
        ("notes.txt", "is damaged"),
        ("gone.json", "there is no file"),
        (".", "not an ordinary file"),
    ):
        code, out, err = command("recap", tmp_path / name)
        assert (code, out, err.count("\n")) == (2, "", 1) and cause in err


def test_it_tells_who_missed_a_round_and_whose_answer_was_not_entered(command, tmp_path):
    log = (
        SitOut(2),
        EnterLetters("CREATIONS"),
        StartClock(),
        EndClock(),
        SayWords({0: "CAT"}, ("CAT",)),
        CloseClaims(),
    )
    (path := tmp_path / "game.json").write_bytes(encode(Record("test", 0, setup_for(count=3), log)))
    (round,) = json.loads(command("recap", path, "--json")[1])["rounds"]
    assert (round["absent"], round["not_entered"], round["scores"]) == (["Cleo"], ["Ben"], [3, 0, 0])
    assert "Not playing: Cleo\n       Not entered: Ben" in command("recap", path)[1]
