from itertools import pairwise

import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import EndClock, Next, PushSwitch, Resume, StartClock
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.opponents import countdown_answers
from countdown_desktop.opponents.levels import LEVELS
from tests.support.computer_table import ComputerTable, british
from tests.support.seating import setup_for


def computers(levels, rounds, **rules):
    table = ComputerTable(setup_for("countdown", len(levels), 3, levels, rounds=rounds, **rules))
    return table.play(lambda game: Next())


def against(level, rounds, seed=1, **more):
    return ComputerTable(setup_for("countdown", 2, seed, (0, level), rounds=rounds), **more)


def plan(table):
    return table.opponents[1].move(table.game.view(1))


def test_words_are_within_the_vocabulary_and_longer_at_each_level():
    game = computers(range(1, 6), "L" * 40).game
    totals = []
    for seat, level in enumerate(LEVELS.values()):
        words = [round.words[seat] for round in game.rounds]
        assert max(map(british().level, words)) <= level.vocabulary
        assert all(word in british().longest(word) for word in words)
        totals.append(sum(map(len, words)))
    assert all(lower < higher for lower, higher in pairwise(totals))
    slips = [round.verdicts[0] for round in game.rounds if not round.verdicts[0].valid]
    assert 0 < len(slips) < 10


def test_a_child_uses_three_cards_at_most_and_sometimes_slips():
    table = computers((1, 1), "N" * 60, everyone_scores=True)
    shown = [action for _, action in table.played(ShowWorking)]
    assert all(sum(map(each.text.count, "+−×÷")) <= 2 for each in shown)
    assert 0 < sum(not each.stands for each in shown) < len(shown) / 4


def test_cards_come_at_a_watchable_pace_and_answers_at_the_bell():
    heard = computers((3, 3), "L").heard
    gaps = [(action, now - then) for (then, _, _), (now, _, action) in pairwise(heard)]
    assert all(700 <= gap <= 2000 for action, gap in gaps if isinstance(action, CallLetter))
    assert [gap for action, gap in gaps if isinstance(action, StartClock | GiveWords)] == [3000, 0, 0]


@pytest.mark.parametrize("level", [1, 5])
def test_buzzes_come_after_a_human_delay(level):
    table = computers((level, level), "C" * 60)
    times = [action.at for _, action in table.played(PushSwitch)]
    assert len(set(times)) > 5
    assert min(times) >= (10_000 if level == 1 else 1500)
    right = sum(any(round.scores) for round in table.game.rounds)
    assert right < len(times) if level == 1 else right > 50


def test_a_pause_a_wrong_buzz_an_undo_or_reopening_never_moves_its_buzz():
    table = against(5, "C")
    table.host.do(TurnCard())
    first = plan(table)
    table.time.run(0.5, table.host.tick)
    for action in (PushSwitch(), Resume(), PushSwitch(0), GiveWords({0: ""})):
        table.host.do(action)
    assert (plan(table).action, plan(table).delay) == (PushSwitch(1), first.delay - 500)

    reopened = against(5, "C", log=table.host.record.log)
    reopened.host.do(Resume())
    assert plan(reopened) == plan(table)
    while table.host.can_undo:
        table.host.undo()
    table.host.do(TurnCard())
    assert plan(table) == first


def test_a_buzz_and_the_answer_after_it_wait_for_no_solver():
    asked = []

    class Listening:
        def __getattr__(self, question):
            asked.append(question)
            return getattr(british(), question)

    table = against(5, "C", dictionary=Listening(), referee=british())
    table.host.do(TurnCard())
    table.host.wake_in()
    assert asked
    asked.clear()
    for action in (PushSwitch(0), GiveWords({0: ""})):
        table.host.do(action)
        table.host.wake_in()
    assert not asked


def test_it_cannot_solve_a_card_whose_answer_is_in_no_dictionary():
    for seed in range(10):
        table = against(5, "C", seed)
        table.host.do(EnterLetters("GRYFFINDO"))
        table.host.do(TurnCard())
        assert not any(table.play(None, until=lambda game: game.round.done).game.totals)


def test_it_has_neither_the_games_seed_nor_the_target_that_it_sets():
    table = against(5, "N", seed=123456)
    assert table.opponents[1].mind.seed != 123456
    assert plan(table).action == SetTarget(None)
    table.step(), table.step()
    assert table.game.round.target
    assert (table.game.view(1).round.target, table.game.view(1).setup.seed) == (None, 0)


def test_its_word_owes_nothing_to_a_word_handed_in_before_it():
    moves = set()
    for word in ("", "CAT", "REACTIONS"):
        table = against(2, "L")
        for action in (EnterLetters("CREATIONS"), StartClock(), EndClock(), GiveWords({0: word})):
            table.host.do(action)
        moves.add(table.opponents[1].move(table.game).action.words[1])
    assert len(moves) == 1


def test_it_plays_cards_entered_by_hand_and_shows_its_working():
    table = against(5, "N")
    for action in (EnterNumbers((999, 13, 13, 13, 1, 2), 1998), StartClock(), EndClock()):
        table.host.do(action)
    table.step()
    table.host.do(replace(table.heard[-1][2], numbers={0: None}))
    table.play(None, until=lambda game: game.round.done)
    assert table.game.round.answer(1).working == "2 × 999"
    assert table.game.totals == (0, 10)


def test_a_full_table_solves_each_target_once():
    before = countdown_answers.sum_from.cache_info().misses
    computers([2] * 12, "N", everyone_scores=True)
    assert countdown_answers.sum_from.cache_info().misses - before == 12
