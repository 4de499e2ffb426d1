"""Filling a board at one press, graded targets, short conundrums, hints and other alphabets."""

import pytest
from msgspec.structs import replace

from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.model.actions import (
    Hint,
    PushSwitch,
    StartClock,
)
from countdown_desktop.model.alphabet import FRENCH, SPANISH
from countdown_desktop.model.countdown.actions import (
    EnterLetters,
    EnterNumbers,
    FillBoard,
    GiveWords,
    PickNumber,
    PickNumbers,
    SayWords,
    SetTarget,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import cards_in_play
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.numbers import best_sum
from tests.support.countdown_play import Table
from tests.support.seating import setup_for

SOLVING = TableOfficials(None, None)


@pytest.mark.parametrize(("calls", "vowels"), [("", {3, 4}), ("VVVVV", {5}), ("CCCCCC", {3})])
def test_filling_gives_a_sensible_mix_from_the_tops_of_the_piles(calls, vowels):
    rounds = {seed: Table(seed=seed).call(calls).do(FillBoard()).round for seed in range(20)}
    assert {round.count(True) for round in rounds.values()} == vowels
    by_card = "".join("V" if card in "AEIOU" else "C" for card in rounds[3].cards)
    assert Table(seed=3).call(by_card).round == rounds[3]


@pytest.mark.parametrize("large", range(5))
def test_one_press_picks_so_many_large_cards_and_the_rest_small(large):
    round = Table(rounds="N").do(SetTarget(500), PickNumber(9), PickNumbers(large)).round
    assert (sum(card > 10 for card in round.cards), len(round.cards), round.phase) == (large, 6, Phase.READY)


def test_a_count_that_the_rules_or_the_cards_forbid_is_refused():
    assert Table(rounds="N", large_counts=(0, 4)).do(SetTarget()).refusal(PickNumbers(1)) == "large_count"
    assert Table(rounds="N").do(SetTarget(), PickNumber(0)).refusal(PickNumbers(0)) == "large_count_too_late"


@pytest.mark.parametrize("source", ["placer", "drawn", "reachable"])
def test_a_target_that_the_app_draws_is_never_one_of_the_cards(source):
    for seed in range(30):
        table = Table(rounds="N", seed=seed, target_range=(1, 12), target_source=source)
        round = table.do(*[SetTarget()] * (source == "placer"), PickNumbers(0)).round
        assert round.target not in round.cards


@pytest.mark.parametrize(("grade", "cards"), [("easy", {2, 3}), ("medium", {2, 3, 4}), ("hard", {5, 6})])
def test_a_graded_target_is_drawn_by_the_app_and_needs_so_many_cards(grade, cards):
    for seed in range(5):
        round = Table(rounds="N", seed=seed, numbers_grade=grade, officials=SOLVING).do(PickNumbers(1)).round
        best = best_sum(round.cards, round.target)
        assert not best.away and best.cards_used in cards
        assert (round.target in easy_sums(round.cards)) == (grade == "easy")


def test_easy_sums_keep_to_small_times_tables_and_never_divide():
    sums = easy_sums((100, 25, 8, 7, 4, 2))
    assert [str(step) for step in sums[156]] == ["8 × 7 = 56", "100 + 56 = 156"]
    assert len(sums[56]) == 1 and not {175, 200, 400, 50} & set(sums)


def test_a_grade_that_no_cards_offer_gives_a_target_that_can_still_be_reached():
    table = Table(rounds="N", numbers_grade="easy", target_range=(700, 900), officials=SOLVING)
    round = table.do(PickNumbers(2)).round
    assert best_sum(round.cards, round.target).away == 0


@pytest.mark.parametrize(
    ("rules", "lengths"),
    [
        ({}, [9]),
        ({"conundrum_pack": "Spellings"}, [5, 7, 9]),
        ({"conundrum_letters": (5, 7)}, [5, 7]),
        ({"conundrum_letters": (5, 7), "conundrum_grade": "easy"}, [7]),
        ({"conundrum_letters": (6, 6)}, [9]),
    ],
)
def test_the_lengths_and_the_grade_in_force_narrow_a_pack(rules, lengths):
    pack = [ConundrumCard("", "A" * length, grade) for length, grade in ((5, ""), (7, "easy"), (9, "easy"))]
    assert [len(card.answer) for card in cards_in_play(pack, HouseRules(**rules))] == lengths


def test_a_short_conundrum_is_played_like_a_long_one():
    table = Table(rounds="C").do(EnterLetters("GERTI"), TurnCard())
    assert table.do(PushSwitch(0)).refusal(GiveWords({0: "TIRE"})) == "not_the_cards_letters"
    assert table.do(GiveWords({0: "TIGER"})).game.totals == (10, 0)


@pytest.mark.parametrize(
    ("rounds", "deal", "hint"),
    [
        ("L", [EnterLetters("CREATIONS"), StartClock()], "S"),
        ("N", [EnterNumbers((100, 25, 8, 7, 4, 2), 156), StartClock()], "8 × 7 = 56"),
        ("N", [EnterNumbers((100, 5, 3, 2, 1, 4), 503), StartClock()], "100 × 5 = 500"),
        ("C", [TurnCard()], "S"),
    ],
)
def test_a_seat_with_hints_gets_one_while_the_clock_runs(rounds, deal, hint):
    table = Table(rounds=rounds, helps=[Help(hints=True)]).do(*deal)
    assert table.refusal(Hint(1)) == "not_now"
    assert (table.do(Hint(0)).round.hints, table.refusal(Hint(0))) == ({0: hint}, "not_now")
    seen = table.do(PushSwitch()).game.view()
    assert seen.covered and seen.round.hints == {0: "?"} and set(seen.recap()[0].cards) <= {"?", 0}
    assert not seen.recap()[0].target


def test_hints_to_a_sum_come_a_step_at_a_time_and_leave_the_last(monkeypatch):
    table = Table(rounds="N", helps=[Help(hints=True)])
    steps = ["6 × 50 = 300", "300 + 9 = 309", "309 + 9 = 318", "318 − 3 = 315"]
    monkeypatch.setattr(type(table.officials), "easiest_steps", lambda *_: steps)
    table.do(EnterNumbers((50, 6, 9, 9, 3, 1), 315), StartClock())
    for count in (1, 2, 3):
        assert table.do(Hint(0)).round.hints == {0: ", ".join(steps[:count])}
    assert table.refusal(Hint(0)) == "not_now"


def test_the_sheet_marks_a_hinted_answer():
    table = Table(helps=[Help(hints=True)]).do(EnterLetters("CREATIONS"), StartClock(), Hint(0)).bell()
    answers = table.do(SayWords({0: "CAT", 1: "RAT"})).game.recap()[0].answers
    assert [answer.hinted for answer in answers] == [True, False]


def test_the_alphabet_says_what_is_a_card_and_what_is_a_vowel():
    setup, table = setup_for(letter_piles="A5 O5 Y5 Ñ3 N3"), Table()
    with pytest.raises(Refusal, match="letter_not_in_alphabet"):
        CountdownGame.begin(setup)
    table.game = CountdownGame.begin(replace(setup, alphabet=SPANISH))
    assert table.letters("año", "ano", cards="añobcdefg").game.totals == (3, 0)
    assert "Y" in CountdownGame.begin(replace(setup_for(), alphabet=FRENCH)).piles.vowels.cards
