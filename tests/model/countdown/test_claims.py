"""After the bell. The stand-in referee knows every word but those that begin with S."""

import pytest

from countdown_desktop.model.actions import (
    CorrectTypo,
    Hint,
    Next,
    PushSwitch,
    Ruling,
    SitOut,
    StartClock,
)
from countdown_desktop.model.countdown.actions import (
    AskEveryone,
    CallLetter,
    CheckAnswer,
    Claim,
    CloseClaims,
    Declare,
    EnterLetters,
    EnterNumbers,
    GiveBack,
    GiveWords,
    Look,
    Looked,
    SayNumber,
    SayWords,
    ShowWorking,
    TurnCard,
    WentWrong,
    Write,
)
from countdown_desktop.model.countdown.answers import award, hand_in, no_answer
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.model.game import SeatKeys
from countdown_desktop.model.seats import Help
from tests.support.countdown_play import Table


def letters(count=3, **options):
    return Table(count, rounds="LL", **options).to_the_claims()


def numbers(count=3, **options):
    return Table(count, rounds="NN", **options).to_the_claims()


def test_only_the_longest_word_is_entered_and_the_rest_are_not_entered():
    table = letters()
    assert (table.game.seat_keys, table.game.seat_key(1)) == (SeatKeys.CLAIM_BY_PLAQUE, Claim(1))
    table.do(Claim(1), Write("ration"), SayWords({1: "RATION"}))
    assert (table.round.best_said, table.game.totals, table.game.seat_key(1)) == ("RATION", (0, 0, 0), None)
    table.do(SayWords({2: "RATION"}), CloseClaims())
    assert (table.game.totals, table.game.recap()[0].not_entered) == ((0, 6, 6), {0})
    assert score_sheet(table.game, 0)[0].not_entered


def test_the_answer_comes_first_and_then_its_owners():
    table = letters().do(Write("RATION"))
    assert table.refusal(CloseClaims()) == "not_now"
    table.do(hand_in(table.round, table.round.entry))
    assert (table.game.seat_keys, award(table.round, last=True)) == (SeatKeys.CLAIM, None)
    table.do(Claim(1), GiveBack(), Claim(2), Claim(0))
    assert table.game.seat_key(2) is None
    assert table.do(award(table.round, last=True)).game.totals == (6, 0, 6)


@pytest.mark.parametrize(("begin", "text"), [(letters, "SATIONER"), (numbers, "489")])
def test_an_answer_that_falls_needs_no_owner_but_stays_with_one_that_it_has(begin, text):
    round = begin().do(CheckAnswer(text)).round
    assert ([each.text for each in round.unowned], round.heard, round.draft) == ([text], (), None)
    assert begin().do(Claim(1), CheckAnswer(text)).round.answer(1).text == text


def test_the_table_can_allow_a_word_that_nobody_owns_yet():
    table = letters().do(CheckAnswer("SATIONER"), Ruling("SATIONER", True), Claim(1))
    table.do(award(table.round, last=True))
    assert table.game.totals == (0, 8, 0) and table.round.answer(1).ruled


def test_a_computers_answer_leaves_the_checked_word_alone():
    table = letters(levels=(0, 0, 3)).do(CheckAnswer("RATION"), GiveWords({2: "CAT"}), Claim(0))
    assert table.do(award(table.round, last=True)).game.totals == (6, 0, 0)


def test_an_answer_whose_last_possible_owner_sits_out_does_not_hold_up_the_round():
    table = letters().do(SayWords({0: "SATIONER", 1: "CAT"}), Write("RAT"), SitOut(2))
    assert table.do(CloseClaims()).game.totals == (0, 3, 0)


def test_everyone_is_asked_the_lowest_score_first():
    table = letters().do(SayWords({0: "CAT", 1: "CAT", 2: ""}), Next(), AskEveryone(True)).to_the_claims()
    assert table.round.seats_to_ask == (2, 1, 0)
    assert table.do(no_answer(table.round)).round.speaker == 1
    assert table.do(AskEveryone(False)).round.open_question


def test_a_seat_sees_neither_a_rivals_hint_nor_what_a_rival_is_typing():
    table = Table(helps=[Help(hints=True)], answer_entry="pass_the_laptop")
    game = table.do(EnterLetters("CREATIONS"), StartClock(), Hint(0)).bell().do(Write("CAT")).game
    seen = [(view.round.hints[0], view.round.text) for view in map(game.view, (0, 1, None))]
    assert seen == [("S", "CAT"), ("", ""), ("?", "???")]


def test_typed_letters_take_the_tapped_card_and_one_that_the_board_lacks_is_kept():
    table = Table().to_the_claims("TEATRIONS").do(Claim(0), Write("TTTZ", (None, 0)))
    assert table.round.laid == (3, 0, None, None)
    assert (table.refusal(Write("T4")), table.refusal(Write("T" * 11))) == (
        "not_letters",
        "longer_than_board",
    )


def test_a_computers_word_stays_hidden_until_the_people_have_had_their_say():
    table = letters(levels=(0, 0, 3)).do(GiveWords({2: "REACTION"}), SayWords({0: "RATION"}))
    assert "REACTION" not in repr(table.game.view()) and table.game.view().round.best_said == "RATION"
    assert table.do(CloseClaims()).game.totals == (0, 0, 8)


def test_the_round_scores_itself_once_every_person_is_in_unless_a_word_fell():
    assert letters(2).do(SayWords({0: "RATION", 1: ""})).round.done
    table = letters(2).do(SayWords({0: "RATION", 1: "SATIONER"}))
    assert not table.round.done
    assert table.do(Ruling("SATIONER", True)).game.totals == (0, 8)


def test_a_rejected_word_is_mended_by_one_slip_and_never_to_a_longer_one():
    table = letters().do(SayWords({0: "SACTION"}))
    assert {"ACTION", "ASCTION", "RACTION"} <= set(table.game.typo_corrections(0))
    refused = ("REACTION", "RATION", "FACTION", "SECTION")
    assert {table.refusal(CorrectTypo(0, word)) for word in refused} == {"not_a_slip"}
    table.do(CorrectTypo(0, "action"), CloseClaims())
    assert (table.game.totals[0], table.game.recap()[0].answers[0].mended) == (6, True)


def test_striking_the_winning_word_reopens_the_claims_but_not_the_mending():
    table = letters().do(SayWords({0: "RATION", 1: "SACTION"}), CloseClaims(), Ruling("RATION", False))
    assert (table.round.may_claim, table.game.typo_corrections(0), table.game.typo_corrections(1)) == (
        (2,),
        [],
        [],
    )
    assert table.do(SayWords({2: "CAT"}), CloseClaims()).game.totals == (0, 0, 3)


def test_a_seat_that_scores_whatever_the_others_have_is_always_asked():
    table = letters(helps=[Help(), Help(every_answer_scores=True)])
    assert table.round.speaker == 1
    assert table.do(Claim(0), SayWords({0: "RATION"})).refusal(CloseClaims()) == "not_now"
    assert table.do(Write("CAT"), SayWords({1: "CAT"}), CloseClaims()).game.totals == (6, 3, 0)


def test_one_person_may_type_while_the_clock_runs():
    table = Table(levels=(0, 2), rounds="L").do(EnterLetters("CREATIONS"), StartClock(), Write("CAT")).bell()
    assert (table.do(GiveWords({1: "ON"})).round.text, table.game.seat_keys) == ("CAT", SeatKeys.NONE)
    assert Table(rounds="L").do(EnterLetters("CREATIONS"), StartClock()).refusal(Write("C")) == "not_now"


def test_while_the_laptop_goes_round_the_board_and_the_words_are_hidden():
    table = letters(2, answer_entry="pass_the_laptop").do(SayWords({0: "SACTION"}))
    seen = table.game.view()
    assert (seen.round.cards, seen.round.speaker, "SACTION" in repr(seen)) == ("?" * 9, 1, False)
    assert list(table.do(SayWords({1: "CAT"})).game.view().round.said) == [0, 1]


def test_working_gives_the_number_to_each_of_its_owners():
    table = numbers().do(CheckAnswer("100x5+3"), Claim(2), Claim(1))
    table.do(award(table.round, last=False))
    assert (table.round.best_said, table.game.seat_keys) == (503, SeatKeys.CLAIM_BY_PLAQUE)
    assert table.do(CheckAnswer("497")).round.owners == (0,)
    assert table.do(award(table.round, last=True)).game.totals == (7, 7, 7)
    assert [answer.working for answer in table.game.recap()[0].answers] == ["", "100x5+3", "100x5+3"]


def test_a_first_step_does_not_arrive_and_faulty_working_is_sent_back_at_no_cost():
    table = numbers().do(Claim(0))
    assert not table.round.arrives("4+1=5") and table.round.arrives("4+1=5, 5x100")
    assert table.refusal(SayNumber(0, "100x100")) == "only_one_of_number"
    assert table.refusal(SayNumber(0, "100 5")) and table.round.owners == (0,)
    declared = numbers(2).do(Declare({0: 500, 1: None}))
    assert (declared.refusal(ShowWorking(0, "4+1=5")), declared.round.speaker) == ("not_as_declared", 0)
    assert declared.do(Write("100x5+1"), SayNumber(0, "100x5+1")).game.totals == (7, 0)


def test_a_number_alone_arrives_unless_it_is_a_card():
    round = Table(rounds="N").do(EnterNumbers((100, 5, 3, 2, 1, 4), 103), StartClock()).bell().round
    assert list(filter(round.arrives, ("103", "1.140", "100", "100+", ""))) == ["103", "1.140"]


def test_a_declared_sum_is_its_own_working():
    table = numbers().do(Declare(typed={0: "100x5", 1: "500", 2: ""}))
    assert (table.round.declared, table.round.speaker) == ({0: 500, 1: 500, 2: None}, 1)


def test_only_saying_so_makes_working_wrong_and_then_the_next_closest_is_asked():
    table = numbers().do(Claim(0), WentWrong(0), SayNumber(1, "500"), CloseClaims())
    assert table.game.totals == (0, 10, 0)
    assert table.do(WentWrong(1)).round.may_claim == (2,)
    assert table.do(SayNumber(2, "506")).game.totals == (0, 0, 5)


@pytest.mark.parametrize(("right", "totals", "may_buzz"), [(True, (0, 10), ()), (False, (0, 0), (0,))])
def test_the_seat_that_buzzed_may_look_through_the_filter_in_private(right, totals, may_buzz):
    table = Table(rounds="C").do(TurnCard(), PushSwitch(1))
    assert "SCULPTURE" not in repr(table.game.view(1)) and table.game.view().round.letters == "?" * 9
    game = table.do(Look()).game
    assert ["SCULPTURE" in repr(game.view(seat)) for seat in (None, 0, 1)] == [False, False, True]
    assert table.refusal(GiveWords({1: "SCULPTURE"})) == "not_now"
    assert (table.do(Looked(right)).game.totals, table.round.may_buzz) == (totals, may_buzz)


def test_the_filter_can_be_ruled_out():
    assert Table(rounds="C", filter_look=False).do(TurnCard(), PushSwitch(1)).refusal(Look()) == "not_now"


def test_what_a_computer_does_itself_is_not_the_tables_to_do():
    game = Table(levels=(3, 0)).game
    assert CallLetter in game.legal_actions() - game.table_actions() and EnterLetters in game.table_actions()
