"""Extra letters, a child's own target, and a child's first seconds."""

import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import Hint, Join, Next, PushSwitch, SetHandicaps, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, EnterNumbers, TurnCard
from countdown_desktop.model.countdown.fair_game import rules_for_easy_card
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.fair_game import spread
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from tests.support.countdown_play import Table

CARDS = (100, 5, 3, 2, 1, 4)


def family(*handicaps, children=(0,), fair_game=True, **rules):
    table = Table(len(handicaps), fair_game=fair_game, **rules)
    seats = tuple(
        replace(seat, handicap=handicaps[place], child=place in children)
        for place, seat in enumerate(table.game.seats)
    )
    table.game = CountdownGame.begin(replace(table.game.setup, seats=seats))
    return table


def test_a_part_of_a_letter_is_spread_over_the_rounds():
    assert [spread(1.5, number) for number in range(4)] == [2, 1, 2, 1]
    assert [sum(spread(tenths / 10, n) for n in range(10)) for tenths in range(51)] == list(range(51))


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        (("CRATE", "ACTION"), (7, 0)),
        (("CRATE", "ACTIONS"), (7, 7)),
        (("CAT", "ACTION"), (0, 6)),
        (("ZOO", "AT"), (0, 2)),
        (("REACTION", "CREATIONS"), (0, 18)),
        (("REACTIONS", "CREATIONS"), (18, 18)),
    ],
)
def test_a_valid_word_counts_longer_but_never_for_the_whole_board(words, scores):
    assert family(2, 0).letters(*words).game.totals == scores


def test_the_recap_keeps_the_word_and_the_extra_apart():
    answers = family(2, 0).letters("CRATE", "ACTION").round.recap.answers
    assert [(answer.text, answer.extra) for answer in answers] == [("CRATE", 2), ("ACTION", 0)]


def test_a_handicap_does_nothing_under_the_rules_of_the_box():
    table = family(2, 0, fair_game=False)
    assert table.refusal(SetHandicaps((1, 0))) == "not_now"
    assert table.letters("CRATE", "ACTION").game.totals == (0, 6)


def test_a_change_by_hand_holds_from_the_next_clock():
    table = family(2, 0).do(EnterLetters("CREATIONS"), SetHandicaps((3, 0)))
    assert table.round.extra_for(0) == 3
    assert table.do(StartClock(), SetHandicaps((1, 0))).round.extra_for(0) == 3
    assert (
        table.refusal(SetHandicaps((float("nan"), 0)))
        == table.refusal(SetHandicaps((-1, 0)))
        == "handicap_range"
    )
    scored = family(2, 0).letters("CRATE", "").do(SetHandicaps((1, 0)), Next())
    assert (scored.game.totals, scored.round.extra_for(0)) == ((7, 0), 1)


def test_a_stronger_newcomer_raises_the_others():
    table = family(2, 0).do(Join(Seat("gran", "Gran", colour="pink"), 1, handicaps=(3, 1)))
    assert table.round.allowance.extra_letters == {0: 3, 1: 1}


def test_a_child_scores_alone_on_its_own_target():
    own = family(2, 0, rounds="N").do(EnterNumbers(CARDS, 500)).round.own_target
    assert own in easy_sums(CARDS)
    assert family(2, 0, rounds="N").numbers(own, 500).round._points() == {0: 10, 1: 10}
    assert family(2, 0, rounds="N").numbers(500, own).round._points() == {0: 10}
    assert family(2, 0, rounds="N").numbers(500, 501).round._points() == {0: 10}


def test_the_own_target_comes_with_the_last_card_and_has_the_hint():
    table = family(2, 0, rounds="N", target_source="drawn").pick(1)
    round = table.do(StartClock(), Hint(0)).round
    assert round.hints[0] == str(easy_sums(round.cards)[round.own_target][0])
    assert table.do(PushSwitch()).game.view().round.own_target is None


@pytest.mark.parametrize("table", [family(2, 0, children=(0, 1), rounds="N"), family(0.2, 0, rounds="N")])
def test_no_own_target_without_a_stronger_grown_up(table):
    assert table.do(EnterNumbers(CARDS, 500)).round.own_target is None


def test_an_early_press_keeps_a_buzzer_shut_for_two_seconds_more():
    table = family(2, 0, 0, rounds="C").do(TurnCard(), PushSwitch(1, at=9_999), PushSwitch(1, at=11_999))
    assert (table.round.buzzer, table.game.clock.running) == (None, True)
    assert [table.round.opens_at(seat) for seat in range(3)] == [0, 12_000, 10_000]
    assert table.do(PushSwitch(1, at=12_000)).round.buzzer == 1


def test_the_buzzers_open_once_the_children_are_out():
    table = family(2, 0, rounds="C").do(TurnCard()).buzz(0, "")
    assert table.do(PushSwitch(1, at=2000)).round.buzzer == 1


@pytest.mark.parametrize(
    ("handicap", "rules", "seconds"),
    [
        (1, {}, 5),
        (0, {}, 0),
        (5, {}, 15),
        (2, {"clock_seconds": 8}, 4),
        (2, {"conundrum_mode": "written"}, 0),
    ],
)
def test_the_first_seconds_shrink_with_the_handicap(handicap, rules, seconds):
    assert family(handicap, 0, rounds="C", **rules).round.allowance.first_seconds == seconds


def test_a_chosen_pack_stays():
    ours = HouseRules(conundrum_pack="Year 4")
    assert rules_for_easy_card(ours) == ours
    assert rules_for_easy_card(HouseRules()) == HouseRules(conundrum_letters=(5, 7), conundrum_grade="easy")
