"""Joining, sitting out and coming back."""

from random import Random

import pytest

from countdown_desktop.host.record import Record, replay
from countdown_desktop.model.actions import (
    ComeBack,
    Finish,
    Join,
    Next,
    Ruling,
    SitOut,
    StartClock,
    Void,
)
from countdown_desktop.model.countdown.actions import (
    Claim,
    CloseClaims,
    CorrectAnswer,
    LastConundrum,
    SayWords,
    TurnCard,
)
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.model.crashword.actions import (
    CallLength,
    Guess,
    Mime,
    RollJokers,
    Spell,
)
from tests.support import countdown_play, crashword_play
from tests.support.countdown_play import Table
from tests.support.hosted import random_game
from tests.support.seating import newcomer, setup_for


def test_the_choice_passes_a_seat_by_until_it_comes_back_with_its_score():
    table = Table(3).letters("", "CAT", "").do(SitOut(1), Next())
    assert (table.round.chooser, table.round.placer, table.round.players) == (2, 0, (2, 0))
    table.to_the_claims().do(ComeBack(1))
    assert (table.game.present, table.game.seat_key(1)) == ((0, 2), None)
    assert table.do(CloseClaims(), Next()).round.players == (0, 1, 2)
    assert [line.absent for line in score_sheet(table.game, 1)[:2]] == [False, True]
    assert table.game.totals == (0, 3, 0)


def test_a_chooser_who_leaves_hands_the_cards_on():
    assert Table(3).call("VC").do(SitOut(0)).round.chooser == 1


def test_two_seats_must_remain():
    assert Table(3).do(SitOut(0)).refusal(SitOut(1)) == "not_now"


def test_a_claim_that_has_begun_is_played_out():
    table = Table(3).to_the_claims().do(Claim(0), SitOut(0), SayWords({0: "CAT"}), CloseClaims())
    assert (table.game.totals, table.do(Next()).round.players) == ((3, 0, 0), (1, 2))


def test_the_conundrum_ends_when_the_last_who_may_buzz_leaves():
    table = Table(3, rounds="C").do(TurnCard()).buzz(0, "").buzz(1, "").do(SitOut(2))
    assert table.round.done and not table.game.clock.running


@pytest.mark.parametrize(("level", "start"), [(False, 0), (True, 3)])
def test_a_newcomer_takes_any_gap_with_nothing_or_level_with_the_last_seat(level, start):
    table = Table(everyone_scores=True).letters("CAT", "RATION")
    table.do(Join(newcomer(table.game), 0, level), Next())
    assert (table.game.totals, table.round.players) == ((3, 6, start), (2, 1, 0))
    assert (table.game.recap()[0].absent, table.game.recap()[0].scores) == ({2}, (3, 6, 0))
    assert table.refusal(Join(table.game.seats[0], 0)) == "name_twice"


def test_a_leader_who_is_out_shares_the_win_with_no_sudden_death():
    table = Table(3, rounds="L", tie_break="sudden_death").letters("CAT", "RAT", "").do(SitOut(0), Next())
    assert table.game.winners == (0, 1)


def test_crashwords_turn_and_its_keys_pass_a_seat_by():
    table = crashword_play.Table().roll().do(SitOut(0))
    assert table.game.present == (0, 1, 2) and table.do(Spell("HAT")).game.totals == (3, 0, 0)
    assert table.jokers(0).jokers(0).game.seat_up == 1
    assert table.do(RollJokers(("yellow",) * 4)).game.turn.over
    assert table.roll(crashword_play.SKULL).game.seat_key(0) is None


def test_a_caller_and_the_last_guesser_stay_to_the_end_of_the_turn():
    table = crashword_play.Table().star().do(CallLength(1, 3), SitOut(1)).bell()
    assert table.do(Spell("HAT")).game.totals == (0, 3, 0)
    table = crashword_play.Table(levels=(0, 0, 1)).roll(crashword_play.HAND).do(SitOut(1))
    assert table.do(Mime("CAT"), StartClock(), Guess(1)).game.totals == (2, 1, 0)


def test_a_newcomer_to_crashword_plays_from_the_next_turn():
    table = crashword_play.Table(2).roll()
    table.do(Join(newcomer(table.game), 0))
    assert table.game.seat_key(2) is None
    assert (table.do(Spell("HAT")).game.seat_up, table.game.recap()[0].absent) == (2, {2})


@pytest.mark.parametrize("game", ["countdown", "crashword"])
@pytest.mark.parametrize("seed", range(15))
def test_seats_come_and_go_at_any_moment_with_no_dead_end(game, seed, monkeypatch):
    for weights in (countdown_play.WEIGHTS, crashword_play.WEIGHTS):
        for kind in (SitOut, ComeBack, Join):
            monkeypatch.setitem(weights, kind, 0.03 if kind is Join else 0.3)
    rng = Random(seed)
    rules = {"rounds": "LNCLNC", "winning_score": 15, "tie_break": "sudden_death"}
    rules |= {"conundrum_mode": rng.choice(["buzz", "written"]), "everyone_scores": rng.random() < 0.3}
    setup = setup_for(game, 3, seed, answer_entry=rng.choice(["paper", "pass_the_laptop"]), **rules)
    log, states = zip(*random_game(setup, comings_and_goings=True), strict=True)
    for state in states:
        moves = state.legal_actions() - {
            Finish,
            SitOut,
            ComeBack,
            Join,
            Void,
            CorrectAnswer,
            Ruling,
            LastConundrum,
        }
        assert state.finished or (moves and len(state.seating.playing) >= 2)
        assert state.view().legal_actions() == state.legal_actions()
    last = states[-1]
    assert last.finished and any(isinstance(action, SitOut) for action in log)
    for seat, start in enumerate(last.starts):
        assert last.totals[seat] == start + sum(round.scores[seat] for round in last.recap())
    assert replay(Record("test", 0, setup, log)) == last


@pytest.mark.parametrize("arrival", ["joins", "comes back"])
def test_a_seat_that_arrives_takes_over_no_choice_that_has_been_announced(arrival):
    table = Table(2) if arrival == "joins" else Table(3).do(SitOut(1))
    table.letters("").do(CloseClaims(), Next())
    announced = table.round.chooser
    table.do(Join(newcomer(table.game), left_of=0) if arrival == "joins" else ComeBack(1))
    assert table.round.chooser == announced and len(table.round.players) == 3


def test_nor_does_it_take_over_the_secret_target():
    table = Table(rounds="N")
    assert table.do(Join(newcomer(table.game), left_of=0)).game.seat_up == 1
    assert table.do(SitOut(1)).game.seat_up == 2
