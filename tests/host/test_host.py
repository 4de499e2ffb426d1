from random import Random

import pytest

from countdown_desktop.host.record import replay
from countdown_desktop.model.actions import EndClock, Finish, Next, PushSwitch, Resume, StartClock, Void
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    Claim,
    EnterLetters,
    GiveWords,
    PickNumber,
    SetTarget,
    TurnCard,
    Write,
)
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.crashword.actions import Build, RollForStart, RollJokers, RollLetters, Shout
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.opponents.move import Move
from tests.support.crashword_play import DICE, PLAIN
from tests.support.hosted import RANDOM_ACTION, host_for, play, random_record, wait

HOUR = 3_600_000


def thinking(seconds=0, **options):
    host = play(host_for(**options), EnterLetters("CREATIONS"), StartClock())
    wait(host, seconds)
    return host


def conundrum(seconds=0, **options):
    host = play(host_for(rounds="C", **options), TurnCard())
    wait(host, seconds)
    return host


@pytest.mark.parametrize(
    ("options", "actions"),
    [
        ({}, [CallLetter(True), CallLetter(False), CallLetter(False)]),
        ({"rounds": "N"}, [SetTarget(), PickNumber(0), PickNumber(9)]),
        ({"game": "crashword"}, [RollForStart(), RollJokers()]),
    ],
)
def test_undo_never_reshuffles(options, actions):
    host = play(host_for(**options), *actions)
    dealt = host.game
    while host.can_undo:
        host.undo()
    assert host.game != dealt
    assert play(host, *actions).game == dealt


def test_undo_takes_back_scores_and_the_end_of_the_game():
    host = play(thinking(30, rounds="L"), GiveWords({0: "RAIN", 1: ""}), Next())
    assert host.undo() == Next(at=30_000) and not host.store.records[-1].finished
    host.undo()
    assert host.game.totals == (0, 0) and host.game.round.phase is Phase.ANSWERING


def test_an_undone_buzz_comes_back_paused_where_it_was():
    host = play(conundrum(12), PushSwitch(0))
    wait(host, 4)
    host.undo()
    wait(host, 4)
    assert host.timer.paused and host.timer.elapsed == 12_000
    assert host.game.round.may_buzz == (0, 1)


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(Refusal, match="not_now"):
        host_for().undo()


@pytest.mark.parametrize("game", RANDOM_ACTION)
def test_a_long_run_of_undo_and_play_always_matches_the_log(game):
    host, rng = host_for(random_record(game, most=230, count=4)), Random(1)
    for step in range(260):
        if step % 5 == 0:
            host.pause()
            host.do(RANDOM_ACTION[game](host.game, rng))
        elif host.can_undo:
            host.undo()
        if step % 9 == 0:
            assert host.game == replay(host.record)


def test_a_refused_action_changes_and_saves_nothing():
    host = host_for()
    assert host.objection(StartClock()).code == "not_now"
    assert host.objection(CallLetter(True)) is None
    with pytest.raises(Refusal):
        host.do(StartClock())
    assert host.record.log == () and host.store.records == []


def test_an_action_is_saved_before_it_is_shown():
    host, saved = host_for(), []
    host.listeners.append(lambda action: saved.append(host.store.records[-1].log == (action,)))
    host.do(CallLetter(True))
    assert saved == [True]


def test_the_clock_ends_at_thirty_seconds_through_a_stall():
    host = thinking(10)
    host.time.now += 3000
    wait(host, 16.999)
    assert host.timer.running and host.wake_in() == 1
    wait(host, 0.001)
    assert host.game.round.phase is Phase.ANSWERING and host.wake_in() is None


@pytest.mark.parametrize(("pressed", "counted"), [(1000, 29_000), (-HOUR, 28_000)])
def test_a_buzz_in_a_stall_keeps_the_moment_when_its_key_went_down(pressed, counted):
    host = conundrum(28)
    moment = host.time.now + pressed
    host.time.now += 3000
    host.do(PushSwitch(1), moment)
    host.tick()
    assert host.game.round.buzzed_at == {1: counted}
    assert host.timer.elapsed == 0


def test_a_key_stamped_in_the_future_counts_as_now():
    host = conundrum(5)
    host.do(PushSwitch(1), host.time.now + HOUR)
    assert host.game.clock.elapsed == 5000


def test_answer_time_and_pauses_cost_the_others_nothing():
    host = play(conundrum(12), PushSwitch(0))
    wait(host, 15)
    assert host.game.round.may_buzz == (1,) and host.timer.elapsed == 12_000
    host.do(PushSwitch())
    wait(host, 60)
    wait(play(host, Resume()), 1)
    assert host.timer.elapsed == 13_000


def test_a_dialog_holds_the_clock_and_it_goes_on_by_itself():
    host = thinking(10)
    with host.hold():
        with host.hold():
            wait(host, 40)
        assert not host.ticking and host.wake_in() is None
        host.time.now += HOUR
    wait(host, 1)
    assert host.timer.running and host.timer.elapsed == 11_000


@pytest.mark.parametrize(
    ("monotonic", "wall"),
    [(0, HOUR), (HOUR, 0), (0, -HOUR)],
    ids=["sleep on Linux, or the time put forward", "sleep on Windows", "the time put back"],
)
def test_sleep_or_a_changed_system_time_costs_no_seconds(monotonic, wall):
    host = thinking(10)
    host.time.now += monotonic
    host.time.wall_ahead += wall
    wait(host, 5)
    assert host.timer.paused and host.timer.elapsed == 10_000
    wait(play(host, Resume()), 1)
    assert host.timer.elapsed == 11_000


def test_a_running_clock_is_checkpointed_each_second_outside_undo():
    host = thinking(3.5)
    assert [record.clock for record in host.store.records[2:]] == [1000, 2000, 3000]
    assert host.undo() == StartClock()


def test_a_killed_game_reopens_paused_with_the_time_of_its_last_checkpoint():
    host = play(conundrum(12), PushSwitch(0))
    wait(host, 3.5)
    reopened = host_for(host.store.records[-1])
    wait(reopened, 60)
    assert reopened.timer.paused
    assert (reopened.game.clock.elapsed, reopened.timer.elapsed) == (12_000, 3000)


def test_a_closed_game_keeps_its_time_to_the_millisecond():
    host = thinking(7.321)
    host.close()
    assert host_for(host.store.records[-1]).timer.elapsed == 7321


def test_half_a_word_at_the_bell_gets_five_more_seconds_once():
    host = play(conundrum(1), PushSwitch(0), Write("sculp"))
    wait(host, 19.5)
    assert (host.game.round.buzzer, host.timer.seconds_left) == (0, 1)
    wait(host, 1)
    assert host.game.round.may_buzz == (1,)


def test_undoing_a_false_crash_keeps_the_letters_typed_since():
    host = host_for(game="crashword", letter_dice=DICE, always_a_wild=True)
    play(host, RollForStart(), RollJokers(), RollLetters())
    while host.game.turn.faces != PLAIN:
        play(host, Void(), RollLetters())
    play(host, Build("SH"), Shout(1), Build("SHO"), Build("SHOW"))
    assert host.game.silenced(1) and isinstance(host.undo(), Shout)
    assert (host.game.turn.draft.word, host.game.silenced(1)) == ("SHOW", False)


def test_after_an_empty_joker_roll_the_next_person_is_waited_for():
    host = play(host_for(game="crashword", seed=0), RollForStart(), RollJokers())
    wait(host, 20)
    assert [turn.passed for turn in host.game.turns] == [True] and host.wake_in() is None


@pytest.mark.parametrize(
    ("typed", "totals", "may_buzz"), [("SCULPTURE", (10, 0), ()), ("SCUL", (0, 0), (1,))]
)
def test_what_is_typed_at_the_bell_goes_in_but_a_slip_cannot_stop_the_bell(typed, totals, may_buzz):
    host = play(conundrum(1), PushSwitch(0), Write(typed))
    wait(host, 15)
    assert (host.game.totals, host.game.round.may_buzz) == (totals, may_buzz)


class Buzzer:
    """Seat 1 buzzes at a reading of the clock, and answers two seconds later."""

    def __init__(self, reading, word="SCULPTURE"):
        self.reading, self.word, self.views = reading, word, []

    def move(self, view):
        self.views.append(view)
        if 1 in view.round.may_buzz:
            return Move(PushSwitch(1), self.reading - view.clock.elapsed)
        return Move(GiveWords({1: self.word}), 2000) if view.round.buzzer == 1 else None


def test_a_computer_moves_on_time_and_sees_no_secret():
    computer = Buzzer(8100)
    host = conundrum(11, opponents={1: computer})
    assert host.game.totals == (0, 10) and host.game.round.buzzed_at == {1: 8100}
    assert not any("SCULPTURE" in repr(view) for view in computer.views if not view.round.done)
    assert isinstance(host.undo(), TurnCard)


def test_a_computer_does_not_think_during_a_pause_or_a_dialog():
    host = play(conundrum(5, opponents={1: Buzzer(8000)}), PushSwitch())
    wait(host, 20)
    with play(host, Resume()).hold():
        wait(host, 20)
    wait(host, 2.9)
    assert host.game.round.buzzer is None and host.wake_in() <= 100
    wait(host, 0.1)
    assert host.game.round.buzzer == 1


@pytest.mark.parametrize(("pressed", "first"), [(500, 0), (2000, 1)])
def test_in_a_stall_the_earlier_of_a_key_and_a_computer_has_the_buzz(pressed, first):
    host = conundrum(7, opponents={1: Buzzer(8000)})
    moment = host.time.now + pressed
    host.time.now += 3000
    if first == 0:
        host.do(PushSwitch(0), moment)
    else:
        with pytest.raises(Refusal, match="not_now"):
            host.do(PushSwitch(0), moment)
    assert host.game.round.buzzer == first


def test_a_computer_that_is_too_slow_misses_the_bell():
    host = conundrum(35, opponents={1: Buzzer(30_000)})
    assert host.game.round.done and host.game.round.buzzed_at == {}


def test_a_computers_illegal_move_is_raised_once_and_the_clock_goes_on():
    host = conundrum(2.75, opponents={1: Buzzer(1000, word="SCULP")})
    with pytest.raises(Refusal, match="not_the_cards_letters"):
        wait(host, 1)
    wait(host, 13)
    assert host.game.round.may_buzz == (0,)


def test_no_computer_moves_once_the_game_is_finished():
    host = play(conundrum(1, opponents={1: Buzzer(2000)}), Finish())
    assert host.wake_in() is None


def typing_a_word():
    host = play(host_for(), EnterLetters("CREATIONS"), StartClock(), EndClock(), Claim(0))
    host.store.records.clear()
    return play(host, Write("R"), Write("RA"))


def test_typing_waits_for_no_disk_and_is_saved_within_a_second_with_no_clock_running():
    host = typing_a_word()
    assert not host.store.records and 0 < host.wake_in() < 1000
    wait(host, 1)
    assert [record.log[-1].text for record in host.store.records] == ["RA"]
    assert host.wake_in() is None


def test_typing_is_saved_on_leaving():
    host = typing_a_word()
    host.close()
    assert host.store.records[-1].log[-1].text == "RA"


def test_undo_gives_a_buzzer_who_ran_out_of_time_another_go_and_then_takes_the_buzz_back():
    host = play(host_for(rounds="C"), TurnCard())
    wait(host, 3)
    host.do(PushSwitch(1))
    wait(host, 16)
    assert host.game.round.may_buzz == (0,)
    host.undo()
    assert (host.game.round.buzzer, host.game.timer.seconds_left, host.game.timer.paused) == (1, 15, True)
    assert host.game.round.buzzed_at == {1: 3000}
    host.undo()
    assert host.game.round.may_buzz == (0, 1)
