import json

import pytest

from countdown_desktop.model.actions import EndClock, Finish, Next, PushSwitch, Resume, StartClock, Void
from countdown_desktop.model.countdown.actions import (
    CheckOnPaper,
    CorrectAnswer,
    Declare,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    LastConundrum,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.estimate import estimated_minutes
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.games.hosting import begin_game
from tests.support.countdown_play import Table
from tests.support.fake_time import FakeTime
from tests.support.hosted import play, wait
from tests.support.known_answers import CASES
from tests.support.seating import setup_for

TELEVISED = json.loads((CASES / "televised-games.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("episode", TELEVISED, ids=lambda episode: str(episode["episode"]))
def test_a_televised_game_replays_to_its_real_running_totals(episode):
    host = begin_game(setup_for(rounds="LLNLLNLLNLLLLNC", tie_break="sudden_death"), FakeTime())
    for round in episode["rounds"]:
        if round["kind"] == "letters":
            play(host, EnterLetters(round["cards"]), StartClock(), EndClock())
            host.do(GiveWords({seat: word or "" for seat, word in enumerate(round["words"])}))
        elif round["kind"] == "numbers":
            play(host, EnterNumbers(tuple(round["cards"]), round["target"]), StartClock(), EndClock())
            host.do(Declare(dict(enumerate(round["declared"]))))
            while (seat := host.game.round.owes_working) is not None:
                host.do(ShowWorking(seat, round["working"][seat]))
        else:
            play(host, EnterLetters(round["cards"]), TurnCard())
            if (seat := round["solved_by"]) is None:
                wait(host, 30)
            else:
                play(host, PushSwitch(seat), GiveWords({seat: round["answer"]}))
            assert host.game.recap()[-1].solution == round["answer"]
        assert list(host.game.totals) == round["totals"], round
        host.do(Next())
    host.close()
    assert host.game.winners == (0,)


def test_fifteen_rounds_and_the_choice_moves_left_from_the_youngest():
    table = Table(4, youngest=2)
    while not table.game.finished:
        assert table.round.placer == (table.round.chooser + 1) % 4
        table.pass_round().do(Next())
    rounds = table.game.recap()
    assert "".join(round.kind[0].upper() for round in rounds) == "LLLLNLLLLNLLLNC"
    assert [round.chooser for round in rounds] == [2, 3, 0, 1] * 3 + [2, 3, 0]


def test_the_highest_total_wins_and_a_tie_is_shared():
    table = Table(3, rounds="L").letters("RAIN", "AT", "COAT")
    assert table.game.winners == ()
    assert table.do(Next()).game.winners == (0, 2)


def test_sudden_death_is_among_the_leaders_until_one_solves_a_card():
    table = Table(3, rounds="L", tie_break="sudden_death").letters("RAIN", "AT", "COAT").do(Next())
    table.do(Void(), TurnCard(), Void(), TurnCard())
    assert table.game.seat_key(1) is None
    assert table.bell().refusal(LastConundrum()) == "not_now"
    table.do(Next(), TurnCard())
    assert table.buzz(2, table.round.card.answer).do(Next()).game.winners == (2,)


def test_a_pause_keeps_the_time_and_lets_nobody_answer():
    table = Table().do(EnterLetters("CREATIONS"), StartClock(), PushSwitch(at=10_000))
    assert table.refusal(EndClock()) == "not_now"
    assert table.do(Resume(at=25_000)).game.clock.seconds_left == 20


def test_seat_keys_are_dead_in_a_letters_round():
    table = Table().do(EnterLetters("CREATIONS"), StartClock())
    assert table.game.seat_key(0) is None and table.refusal(PushSwitch(0)) == "not_now"


def test_finishing_now_names_the_winner_so_far_and_stops_the_clock():
    table = Table().letters("AT", "RAIN").do(Next(), EnterLetters("CREATIONS"), StartClock(), Finish())
    assert table.game.winners == (1,) and not table.game.timer.running
    assert table.refusal(Next()) == "not_now"


def test_a_last_conundrum_follows_a_scored_round_or_replaces_one_that_is_not():
    for unscored in ([], [Next(), EnterLetters("CREATIONS"), StartClock()]):
        table = Table().letters("AT", "RAIN").do(*unscored, LastConundrum(), TurnCard())
        game = table.buzz(0, "SCULPTURE").do(Next()).game
        assert (game.order, game.totals, game.winners) == ("LC", (10, 4), (0,))


def test_voiding_a_scored_round_takes_its_points_back():
    assert Table().letters("AT", "RAIN").do(Void()).game.totals == (0, 0)


def test_the_sheet_has_a_line_a_round_with_target_points_and_running_total():
    table = Table(rounds="LNLC", helps=[Help(head_start=3)]).letters("RAIN", "AT").do(Next())
    lines = score_sheet(table.numbers(503, None).do(CheckOnPaper(0), Next()).game, 0)
    assert [
        (line.kind, line.answer and line.answer.text, line.target, line.points, line.total) for line in lines
    ] == [
        ("letters", "RAIN", None, 4, 7),
        ("numbers", "503", 500, 7, 14),
        ("letters", None, None, None, None),
        ("conundrum", None, None, None, None),
    ]


def test_amending_a_past_answer_moves_the_totals_and_the_winner_and_is_marked():
    table = Table(rounds="LL").letters("RAIN", "AT").do(Next())
    assert table.refusal(CorrectAnswer(1, 0, "RAIN")) == "no_such_round"
    assert table.refusal(CorrectAnswer(0, 2, "RAIN")) == "no_such_seat"
    game = table.letters("AT", "").do(Next(), CorrectAnswer(0, 1, "train")).game
    assert (game.totals, game.winners) == ((2, 5), (1,))
    assert [(line.answer.amended, line.total) for line in score_sheet(game, 1)[:1]] == [(True, 5)]


def test_practice_is_for_one_seat_and_goes_round_without_end():
    table = Table(1, practice=True, rounds="LNC", tie_break="sudden_death")
    for _ in range(7):
        assert LastConundrum not in table.game.legal_actions()
        table.pass_round().do(Next())
    assert table.game.order == "LNCLNCLN" and not table.game.finished
    assert table.numbers(500).do(CheckOnPaper(0), Finish()).game.totals == (10,)


def test_the_estimate_grows_with_rounds_seats_and_the_clock():
    quick = estimated_minutes(2, HouseRules(rounds="LLNLC"))
    assert quick < estimated_minutes(2, HouseRules(rounds="L" * 15))
    assert quick < estimated_minutes(2, HouseRules(rounds="LLNLC", clock_seconds=60))
    assert quick < estimated_minutes(6, HouseRules(rounds="LLNLC"))
