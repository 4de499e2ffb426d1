"""Each house rule and each seat's help changes an outcome."""

import pytest

from countdown_desktop.model.actions import EndClock
from countdown_desktop.model.crashword.actions import (
    Build,
    CallLength,
    Mime,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import HAND, PLAIN, SKULL, Table


def test_winning_score():
    assert not Table().roll().do(Spell("PLATE")).game.finished
    assert Table(winning_score=5).roll().do(Spell("PLATE")).game.finished


def test_always_a_wild():
    assert Table().jokers(0).game.phase is Phase.JOKERS
    game = Table(always_a_wild=True).jokers(0).game
    assert (game.phase, game.wilds_for(0)) == (Phase.LETTERS, 1)
    assert Table(always_a_wild=True).jokers(2).game.wilds_for(0) == 2
    assert Table(always_a_wild=True).do(RollJokers(("blue",) * 4)).game.seat_up == 1


def test_letter_dice():
    dice = tuple(letter * 6 for letter in "ABCDEFGHIJKL")
    assert Table(letter_dice=dice).jokers().do(RollLetters()).game.turn.faces == "ABCDEFGHIJKL"


def test_mime_from_dice():
    assert Table().roll(HAND).refusal(Mime("MONKEY")) is None
    assert Table(mime_from_dice=True).roll(HAND).refusal(Mime("MONKEY")) == "mime_not_on_dice"
    assert Table(mime_from_dice=True).roll(HAND).refusal(Mime("SWEEP")) is None


@pytest.mark.parametrize("penalty", [0, 3, 7])
def test_penalty(penalty):
    assert Table(penalty=penalty, helps=[Help(head_start=9)]).roll().bell().game.totals[0] == 9 - penalty


def test_shortest_word():
    assert Table().roll().refusal(Spell("A")) is None
    assert Table(shortest_word=4).roll().refusal(Spell("HAT")) == "too_short"
    assert Table(shortest_word=4).roll(HAND).refusal(Mime("HAT")) == "too_short"
    assert Table(shortest_word=4).star().refusal(CallLength(0, 3)) == "call_range"
    assert Table(shortest_word=4).roll().do(Build("HAT")).bell().bell().log == [(0, 0, "word_failed")]


@pytest.mark.parametrize(("seconds", "run_out"), [(30, True), (60, False), (0, False)])
def test_clock_seconds(seconds, run_out):
    assert Table(clock_seconds=seconds).roll().do(Build("A", at=45000)).game.timer.run_out == run_out


def test_answer_seconds():
    assert Table(answer_seconds=40).star().do(CallLength(1, 4)).bell().game.timer.seconds_left == 40


def test_may_end_early():
    table = Table(may_end_early=False).roll()
    assert table.refusal(EndClock()) == table.refusal(Spell("HAT")) == "not_now"
    assert table.do(Build("HAT")).bell().do(Spell("HAT")).game.totals[0] == 3


def test_with_no_clock_the_table_can_always_end_it():
    assert Table(may_end_early=False, clock_seconds=0).roll().refusal(Spell("HAT")) is None
    assert Table(may_end_early=False, clock_seconds=0).star().refusal(EndClock()) is None


def test_head_start():
    game = Table(helps=[Help(head_start=20)]).roll().do(Spell("HAT")).game
    assert (game.totals[0], game.recap()[0].scores[0]) == (23, 3)
    with pytest.raises(Refusal, match="head_start_wins"):
        Table(helps=[Help(head_start=50)], winning_score=50)


def test_no_penalties():
    table = Table(2, helps=[Help(head_start=9, no_penalties=True), Help(head_start=9)])
    assert table.roll().do(Shout(0), Shout(1)).game.silenced(0)
    assert table.bell().game.totals == (9, 6)


def test_extra_wild():
    def helped():
        return Table(helps=[Help(extra_wild=True)])

    assert helped().roll().do(Spell("PLAIN")).game.totals[0] == 5
    assert helped().jokers(0).game.phase is Phase.LETTERS
    assert helped().roll(SKULL).do(Shout(1), RollLetters(PLAIN)).refusal(Spell("PLAIN")) == "too_few_wilds"
