"""The same moment of play comes out one way by the box, and another by the house rule."""

import pytest

from countdown_desktop.model.actions import EndClock, Next, PushSwitch, StartClock
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    CheckOnPaper,
    EnterLetters,
    GiveWords,
    PickNumber,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.numbers import can_make
from countdown_desktop.storage.games.hosting import begin_game
from tests.support.countdown_play import Table
from tests.support.fake_time import FakeTime
from tests.support.hosted import play
from tests.support.seating import setup_for


def thinking(table):
    return table.do(EnterLetters("CREATIONS"), StartClock())


def checked(table):
    while (seat := table.round.owes_working) is not None:
        table.do(CheckOnPaper(seat))
    return table.game.totals


def halves(table):
    table.numbers(350, None, target=350).refusal(ShowWorking(0, "(5 / 2 + 1) x 100"))
    return table.game.totals


# The rounds, the house rule, the moment, and its outcome without the rule and with it.
MOMENTS = [
    ("L", {"clock_seconds": 45}, lambda t: thinking(t).game.clock.seconds_left, 30, 45),
    ("L", {"may_end_early": False}, lambda t: thinking(t).refusal(EndClock(at=29_999)), None, "not_now"),
    ("C", {"answer_seconds": 5}, lambda t: t.do(TurnCard(), PushSwitch(0)).game.timer.seconds_left, 15, 5),
    ("L", {"shortest_word": 4}, lambda t: t.letters("CAT", "").game.totals, (3, 0), (0, 0)),
    ("L", {"rounds": "NC"}, lambda t: t.round.KIND, "letters", "numbers"),
    ("LN", {"chooser_rotation": "by_kind"}, lambda t: t.pass_round().do(Next()).round.chooser, 1, 0),
    ("L", {"tie_break": "sudden_death"}, lambda t: t.pass_round().do(Next()).game.finished, True, False),
    ("L", {"everyone_scores": True}, lambda t: t.letters("CAT", "COAT").game.totals, (0, 4), (3, 4)),
    ("N", {"everyone_scores": True}, lambda t: checked(t.numbers(508, 500)), (0, 10), (5, 10)),
    ("L", {"letter_piles": "U9 Z9"}, lambda t: t.call("VVCC").round.cards == "UUZZ", False, True),
    ("L", {"board_letters": 7}, lambda t: t.call("VVVCCCC").refusal(StartClock()), "not_now", None),
    ("L", {"fewest_vowels": 2}, lambda t: t.call("C" * 6).refusal(CallLetter(False)), "needs_vowels", None),
    (
        "L",
        {"fewest_consonants": 3},
        lambda t: t.call("V" * 5).refusal(CallLetter(True)),
        "needs_consonants",
        None,
    ),
    ("L", {"full_board_multiplier": 3}, lambda t: t.letters("CREATIONS", "").game.totals, (18, 0), (27, 0)),
    ("N", {"large_cards": (12, 37, 62, 87)}, lambda t: max(t.do(SetTarget()).pick(4).round.cards), 100, 87),
    (
        "N",
        {"large_counts": (0, 4)},
        lambda t: t.do(SetTarget(), *map(PickNumber, (4, 5, 6))).refusal(PickNumber(0)),
        None,
        "large_count",
    ),
    ("N", {"target_range": (20, 200)}, lambda t: t.refusal(SetTarget(20)), "target_outside", None),
    ("N", {"target_source": "drawn"}, lambda t: t.refusal(PickNumber(0)), "not_now", None),
    ("N", {"fractions_allowed": True}, halves, (0, 0), (10, 0)),
    ("N", {"number_points": (20, 9, 1)}, lambda t: checked(t.numbers(503, None)), (7, 0), (9, 0)),
    (
        "C",
        {"conundrum_points": 25},
        lambda t: t.do(TurnCard()).buzz(0, "SCULPTURE").game.totals,
        (10, 0),
        (25, 0),
    ),
    ("C", {"conundrum_mode": "written"}, lambda t: t.do(TurnCard()).bell().round.done, True, False),
    (
        "L",
        {"helps": [Help(head_start=5)]},
        lambda t: t.letters("", "COAT").do(Next()).game.winners,
        (1,),
        (0,),
    ),
    (
        "L",
        {"helps": [Help(every_answer_scores=True)]},
        lambda t: t.letters("CAT", "COAT").game.totals,
        (0, 4),
        (3, 4),
    ),
    (
        "N",
        {"helps": [Help(every_answer_scores=True)]},
        lambda t: checked(t.numbers(503, 500)),
        (0, 10),
        (7, 10),
    ),
]


@pytest.mark.parametrize(
    ("rounds", "rule", "moment", "without", "with_it"), MOMENTS, ids=[str(m[1]) for m in MOMENTS]
)
def test_a_house_rule_changes_the_outcome(rounds, rule, moment, without, with_it):
    assert moment(Table(rounds=rounds)) == without
    assert moment(Table(**{"rounds": rounds, **rule})) == with_it


def test_the_bell_still_rings_where_the_table_may_not_end_the_clock():
    assert not thinking(Table(may_end_early=False)).bell().game.clock.running


def test_with_no_clock_the_table_can_always_end_the_thinking():
    table = thinking(Table(clock_seconds=0, may_end_early=False))
    assert not table.game.clock.advanced_to(3_600_000).run_out
    assert table.refusal(EndClock()) is None


@pytest.mark.parametrize(("dictionary", "totals"), [("british", (6, 0)), ("american", (0, 5))])
def test_the_dictionary_decides_the_spelling(dictionary, totals):
    host = begin_game(setup_for(dictionary=dictionary), FakeTime())
    play(
        host, EnterLetters("COLOURSTN"), StartClock(), EndClock(), GiveWords({0: "colour", 1: "color"})
    ).close()
    assert host.game.totals == totals


def test_reachable_targets_can_be_made_where_drawn_ones_often_cannot():
    def can_be_made(source, seed):
        host = begin_game(
            setup_for(seed=seed, rounds="N", target_source=source, target_range=(5000, 9999)), FakeTime()
        )
        play(host, *map(PickNumber, range(4, 10))).close()
        return can_make(host.game.round.cards, host.game.round.target)

    assert all(can_be_made("reachable", seed) for seed in range(5))
    assert not all(can_be_made("drawn", seed) for seed in range(5))


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_conundrums_are_of_the_chosen_grade(grade):
    for seed in range(4):
        host = begin_game(setup_for(seed=seed, rounds="C", conundrum_grade=grade), FakeTime())
        play(host, TurnCard()).close()
        assert host.game.round.card.grade == grade


def test_numbers_and_the_conundrum_follow_the_clock_unless_they_have_their_own():
    def clocks(**rules):
        table, lengths = Table(rounds="NLC", clock_seconds=45, **rules), []
        while not table.game.finished:
            lengths.append(table.game.clock.length // 1000)
            table.pass_round().do(Next())
        return lengths

    assert clocks() == [45, 45, 45]
    assert clocks(numbers_seconds=0, conundrum_seconds=20) == [0, 45, 20]
