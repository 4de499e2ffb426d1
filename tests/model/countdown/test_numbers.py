import pytest

from countdown_desktop.model.actions import Next, StartClock, Void
from countdown_desktop.model.countdown.actions import (
    CheckOnPaper,
    CorrectAnswer,
    Declare,
    EnterNumbers,
    PickNumber,
    SetTarget,
    ShowWorking,
    WentWrong,
)
from countdown_desktop.model.countdown.number_cards import laid_out
from countdown_desktop.model.countdown.numbers import read_number
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from tests.support.countdown_play import Officials, Table
from tests.support.known_answers import cases


def numbers(count=2, **rules):
    return Table(count, rounds="NN", **rules)


def test_four_large_and_twenty_small_cards_lie_face_down():
    cards = laid_out(HouseRules(), seed=1, deal=0)
    assert sorted(cards[:4]) == [25, 50, 75, 100]
    assert sorted(cards[4:]) == sorted([*range(1, 11)] * 2)


def test_the_cards_are_reshuffled_for_each_round_and_after_a_void():
    table = numbers(target_source="drawn")
    first = table.pick(2).round.cards
    second = table.do(Void()).pick(2).round.cards
    table.do(StartClock()).bell().do(Declare({0: None, 1: None}), Next())
    assert len({first, second, table.pick(2).round.cards}) == 3


def test_the_target_comes_before_any_card_and_shows_after_the_sixth():
    table = numbers()
    assert table.refusal(PickNumber(0)) == "not_now"
    assert table.refusal(SetTarget(99)) == table.refusal(SetTarget(1000)) == "target_outside"
    table.do(SetTarget(468), *map(PickNumber, range(5)))
    assert table.game.view().round.target is None
    assert table.do(PickNumber(5)).game.view().round.target == 468
    assert not table.game.clock.running


def test_the_app_draws_a_target_if_the_placer_asks():
    targets = {numbers(seed=seed).do(SetTarget()).round.target for seed in range(20)}
    assert len(targets) > 15 and all(100 <= target <= 999 for target in targets)


@pytest.mark.parametrize("large", range(5))
def test_any_number_of_large_cards_may_be_picked(large):
    assert sum(card > 10 for card in numbers().do(SetTarget()).pick(large).round.cards) == large


def test_a_card_is_picked_once():
    table = numbers().do(SetTarget(), PickNumber(7))
    assert table.refusal(PickNumber(7)) == table.refusal(PickNumber(24)) == "no_such_card"


def test_a_log_cannot_find_a_large_card_among_the_small():
    with pytest.raises(Refusal, match="no_such_card"):
        numbers().do(SetTarget()).game.apply(PickNumber(4, card=100))


def test_cards_that_reach_no_target_are_changed_for_as_many_large_and_small():
    class OnlyWithAHundred(Officials):
        def reachable(self, cards, low, high, fractions, most_cards):
            return [777] if 100 in cards else []

    for seed in range(8):
        round = numbers(seed=seed, target_source="reachable", officials=OnlyWithAHundred()).pick(1).round
        assert (round.target, [card for card in round.cards if card > 10]) == (777, [100])


def test_a_range_out_of_reach_costs_one_search_with_fractions_and_its_target_is_drawn():
    searches = []

    class NothingInReach(Officials):
        def reachable(self, cards, low, high, fractions, most_cards):
            searches.append(fractions)
            return []

    rules = {"target_source": "reachable", "target_range": (9973, 9973), "fractions_allowed": True}
    assert numbers(officials=NothingInReach(), **rules).pick(0).round.target == 9973
    assert searches.count(True) == 1 < len(searches)


@pytest.mark.parametrize(
    "case", [case for case in cases("scoring.tsv") if case["round"] == "numbers"], ids=str
)
def test_known_scores(case):
    answers = case["answers"].split()
    declared = [None if answer == "-" else int(answer.rstrip("!")) for answer in answers]
    table = numbers(len(answers)).numbers(*declared, target=int(case["target"]))
    while (seat := table.round.owes_working) is not None:
        table.do(CheckOnPaper(seat, stands="!" not in answers[seat]))
    assert table.round.scores == tuple(map(int, case["scores"].split()))


def test_only_a_seat_that_would_score_shows_its_working():
    table = numbers().numbers(503, 500)
    assert table.refusal(ShowWorking(0, "100 x 5 + 3")) == "not_now"
    assert table.do(ShowWorking(1, "100 x 5")).round.done
    assert table.game.totals == (0, 10)


@pytest.mark.parametrize("working", ["100 x 5 + 1", "100 x 5 + 3 - 3", "(5 / 2 + 1) x 100", "(1 - 2) x 100"])
def test_bad_working_is_sent_back_and_once_it_is_owned_up_to_the_next_closest_is_asked(working):
    table = numbers().numbers(500, 503)
    assert table.refusal(ShowWorking(0, working)) and table.round.owes_working == 0
    table.do(WentWrong(0))
    assert table.round.owes_working == 1
    assert table.do(ShowWorking(1, "100 x 5 + 3")).game.totals == (0, 7)
    assert not table.game.recap()[0].answers[0].valid


def test_the_sheet_says_what_the_working_really_made():
    """A computer's working can fail, and so could a person's in a version 1 save."""
    game = numbers().numbers(500, None).game.apply(ShowWorking(0, "100 x 5 + 1", stands=False))
    reason = game.recap()[0].answers[0].reason
    assert (reason.code, reason.facts) == ("not_as_declared", {"value": 501, "declared": 500})


def test_a_typing_slip_is_sent_back_at_no_cost():
    table = numbers().numbers(500, None)
    assert table.refusal(ShowWorking(0, "100 x x 5 +"))
    assert table.do(ShowWorking(0, "100 x 5")).game.totals == (10, 0)


def test_a_card_that_equals_the_target_is_a_solution():
    assert numbers().numbers(100, None, target=100).do(ShowWorking(0, "100")).game.totals == (10, 0)


def test_an_amended_number_needs_no_working():
    table = numbers().numbers(503, None).do(CheckOnPaper(0), Next(), CorrectAnswer(0, 1, "500"))
    assert table.game.totals == (0, 10)
    assert table.refusal(CorrectAnswer(0, 1, "0")) == "not_a_declaration"
    assert table.do(CorrectAnswer(0, 1, "100 x 5 + 4")).game.recap()[0].answers[1].text == "504"


def test_declarations_and_cards_by_hand_have_limits():
    assert numbers().refusal(EnterNumbers((1, 2, 3, 4, 5), 100)) == "number_count"
    assert numbers().refusal(EnterNumbers((1, 2, 3, 4, 5, 6), 0)) == "target_outside"
    assert numbers().numbers(500).refusal(Declare({1: 0})) == "not_a_declaration"


def test_a_declaration_is_read_as_people_type_it():
    assert [read_number(text) for text in (" 468 ", "1,000", "٤٦٨", "")] == [468, 1000, 468, None]
