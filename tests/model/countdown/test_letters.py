from collections import Counter

import pytest

from countdown_desktop.model.actions import Next, Ruling, StartClock, Void
from countdown_desktop.model.countdown.actions import CallLetter, EnterLetters, GiveWords
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words.dictionaries import referee
from tests.support.countdown_play import Officials, Table
from tests.support.known_answers import cases


class British(Officials):
    def knows(self, word):
        return word in referee("british")


def test_the_piles_are_the_programmes():
    piles = Table().game.piles
    assert Counter(piles.vowels.cards) == {"A": 15, "E": 21, "I": 13, "O": 13, "U": 5}
    counts = [2, 3, 6, 2, 3, 2, 1, 1, 5, 4, 8, 4, 1, 9, 9, 9, 1, 1, 1, 1, 1]
    assert Counter(piles.consonants.cards) == dict(zip("BCDFGHJKLMNPQRSTVWXYZ", counts, strict=True))


def test_each_call_fills_the_board_from_the_left():
    table = Table().call("VCC")
    first_three = table.round.cards
    table.call("VCCVCC")
    assert table.round.cards.startswith(first_three)
    assert "".join("V" if card in "AEIOU" else "C" for card in table.round.cards) == "VCCVCCVCC"
    assert table.refusal(CallLetter(True)) == "not_now"


def test_a_call_that_would_leave_too_few_of_the_other_kind_is_refused_with_why():
    assert Table().call("VVVVV").refusal(CallLetter(True)) == "needs_consonants"
    assert Table().call("CCCCCC").refusal(CallLetter(False)) == "needs_vowels"


def test_the_clock_waits_for_a_full_board_and_then_for_the_chooser():
    table = Table().call("VCCVCCVC")
    assert table.refusal(StartClock()) == "not_now"
    assert not table.call("C").game.clock.running
    assert table.do(StartClock()).game.clock.running
    assert table.refusal(GiveWords({0: "A"})) == "not_now"


@pytest.mark.parametrize(
    "case", [case for case in cases("scoring.tsv") if case["round"] == "letters"], ids=str
)
def test_known_scores(case):
    def word(answer):
        return "" if answer == "-" else ("SCREATION" if "!" in answer else "CREATIONS")[: int(answer[0])]

    words = [word(answer) for answer in case["answers"].split()]
    assert Table(len(words)).letters(*words).round.scores == tuple(map(int, case["scores"].split()))


@pytest.mark.parametrize(
    ("word", "points", "why"),
    [
        (" Canapé ", 6, "in_dictionary"),
        ("capes", 5, "in_dictionary"),
        ("a", 1, "in_dictionary"),
        ("cap\ud83d", 3, "in_dictionary"),
        ("Spain", 0, "not_in_dictionary"),
        ("pc", 0, "not_in_dictionary"),
        ("cap's", 0, "not_letters"),
        ("ice-cap", 0, "not_letters"),
        ("peace", 0, "only_one_letter"),
        ("cab", 0, "letter_missing"),
        ("", 0, "no_word"),
    ],
    ids=ascii,
)
def test_the_referee_says_why(word, points, why):
    round = Table(officials=British()).letters(word, "", cards="CANAPESIT").round
    assert (round.scores[0], round.verdicts[0].reason.code) == (points, why)


def test_the_table_accepts_a_word_that_the_referee_lacks_and_the_sheet_marks_it():
    table = Table().letters("STAIN", "RAIN")
    assert table.game.totals == (0, 4)
    assert table.do(Ruling("stain", True)).game.totals == (5, 0)
    assert [answer.ruled for answer in table.game.recap()[0].answers] == [True, False]


def test_the_table_strikes_a_word_even_rounds_later():
    table = Table().letters("TRAIN", "RAIN").do(Next()).pass_round()
    assert table.do(Ruling("TRAIN", False, round=0)).game.totals == (0, 4)


def test_the_table_can_never_accept_letters_that_are_not_on_the_board():
    assert Table().letters("ZEBRA", "").refusal(Ruling("ZEBRA", True)) == "no_ruling"


def test_a_seat_answers_once_and_nothing_scores_until_all_have():
    table = Table().letters("TRAIN")
    assert table.game.totals == (0, 0) and table.round.waiting_for == (1,)
    assert table.refusal(GiveWords({0: "TRAINS"})) == "not_now"
    assert table.refusal(GiveWords({1: "A" * 61})) == "entry_too_long"
    assert table.do(GiveWords({1: ""})).game.totals == (5, 0)


def test_used_cards_stay_out_until_their_pile_runs_dry():
    table = Table(letter_piles="A1 E1 I1 O1 U1 B9 C9")
    used = table.call("VVVCCCCCC").round.cards
    table.do(StartClock()).bell().do(GiveWords({0: "", 1: ""}), Next())
    assert sorted(table.game.piles.discards) == sorted(used)
    board = table.call("VVV").round.cards
    assert sorted(used[:3] + board[:2]) == list("AEIOU")
    assert board[2] in used[:3]


def test_a_voided_board_is_discarded_and_the_same_chooser_calls_again():
    table = Table()
    spoiled = table.call("VCCVCCVCC").do(StartClock()).round.cards
    table.do(Void(at=9000))
    assert (table.round.phase, table.round.chooser, table.game.clock.elapsed) == (Phase.DEALING, 0, 0)
    assert sorted(table.game.piles.discards) == sorted(spoiled)
    assert table.call("VCCVCCVCC").round.cards != spoiled


def test_letters_entered_by_hand_are_read_as_people_type_them():
    assert Table().do(EnterLetters("c, r é a t i o n s")).round.cards == "CREATIONS"
    assert Table().refusal(EnterLetters("CREATION")) == "letter_count"
    assert Table().refusal(EnterLetters("CREATION5")) == "letter_count"


@pytest.mark.parametrize("card", ["B", "", "AE"])
def test_a_log_cannot_deal_what_the_pile_does_not_hold(card):
    with pytest.raises(Refusal, match="no_such_card"):
        Table().game.apply(CallLetter(True, card))
