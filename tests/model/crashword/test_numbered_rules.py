"""The numbered rules of Crashword, in order."""

import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import (
    CorrectTypo,
    EndClock,
    Hint,
    MoreTime,
    Next,
    PushSwitch,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.crashword.actions import (
    AdjustCall,
    Build,
    CallLength,
    Concede,
    Guess,
    Mime,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.game import SeatKeys
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import HAND, PLAIN, SKULL, STAR, Referee, Table
from tests.support.seating import setup_for


def on(*scores, **rules):
    return Table(len(scores), helps=[Help(head_start=score) for score in scores], **rules)


def test_1_one_press_rolls_until_a_held_colour_picks_the_starter():
    starters, longest = set(), 0
    for seed in range(30):
        game = CrashwordGame.begin(setup_for("crashword", 2, seed))
        game = game.apply(game.settle(RollForStart(), Referee()))
        assert game.seats[game.seat_up].colour == game.start_roll[-1]
        assert not {"yellow", "blue"} & set(game.start_roll[:-1])
        starters.add(game.seat_up)
        longest = max(longest, len(game.start_roll))
    assert starters == {0, 1} and longest > 1


def test_2_jokers_of_the_rollers_colour_are_wilds():
    game = Table().jokers(2).game
    assert (game.phase, game.seat_up, game.wilds_for(0)) == (Phase.LETTERS, 0, 2)


def test_2_an_empty_roll_stays_on_show_and_the_next_press_rolls_for_the_next_seat():
    table = Table().jokers(0)
    assert table.log == [(0, 0, "no_joker")] and len(table.game.turn.jokers) == 4
    assert table.jokers(1).game.turn.roller == 1


def test_3_four_of_a_colour_skip_to_that_seat_and_play_goes_on_from_its_left():
    table = Table(4).do(RollJokers(("red",) * 4))
    assert (table.game.seat_up, table.game.wilds_for(2)) == (2, 4)
    game = table.do(RollLetters(PLAIN), Spell("JUMPY")).game
    assert (game.totals, game.seat_up) == ((0, 0, 5, 0), 3)


def test_3_four_of_an_unheld_colour_end_the_turn():
    game = Table().do(RollJokers(("pink",) * 4)).game
    assert (game.phase, game.seat_up) == (Phase.JOKERS, 1)


def test_4_the_letter_roll_flips_the_timer_and_a_special_gives_no_letter():
    table = Table().roll(SKULL)
    assert table.game.clock.running and table.game.clock.seconds_left == 30
    assert table.game.turn.letters == "CRSHWODEPLT"
    assert table.refusal(Spell("!")) == "not_letters"


def test_5_a_word_scores_a_point_a_die_and_wild_and_done_ends_the_timer():
    game = Table().roll().do(Spell(" pláster", at=4000), RollJokers(("red",) * 4)).game
    assert game.totals == (7, 0, 0)
    game = Table().roll().do(Spell("PLAID", at=4000)).game
    assert (game.totals, game.clock.running, game.clock.seconds_left) == ((5, 0, 0), False, 26)


def test_5_letters_that_are_not_there_are_sent_back():
    assert Table().roll().refusal(Spell("PLAIN")) == "too_few_wilds"
    assert Table().roll().refusal(Spell("")) == "no_word"


def test_5_a_word_half_typed_at_the_bell_is_finished_or_shortened_but_not_begun_again():
    def at_the_bell():
        return Table().roll().do(Build("PLAST")).bell()

    assert at_the_bell().game.timer.seconds_left == 15
    assert at_the_bell().do(Spell("PLASTER")).game.totals[0] == 7
    assert at_the_bell().do(Spell("PLA")).game.totals[0] == 3
    assert at_the_bell().refusal(Spell("CHAPTER")) == "begun_again"
    assert at_the_bell().do(Build(""), Build("P")).refusal(Build("PO")) == "begun_again"
    assert at_the_bell().do(MoreTime()).game.timer.seconds_left == 30


def test_5_the_end_of_the_answer_time_takes_the_word_as_it_stands():
    assert Table().roll().do(Build("PLATE")).bell().bell().game.totals[0] == 5
    assert Table().roll().do(Build("DRAT")).bell().bell().game.phase is Phase.RULING


def test_6_the_highest_call_spells_and_play_goes_on_from_the_rollers_left():
    table = Table().star().do(CallLength(2, 4), CallLength(1, 5), CallLength(2, 6))
    assert table.refusal(Build("A")) == "not_now"
    assert table.bell().game.seat_up == 2
    assert table.refusal(Spell("PLATE")) == "not_the_call"
    game = table.do(Spell("PLATES")).game
    assert (game.totals, game.seat_up) == ((0, 0, 6), 1)


def test_6_a_call_only_goes_up_and_only_as_far_as_the_dice():
    table = Table().star().do(CallLength(1, 5))
    assert table.game.callable_lengths(1) == range(6, 13)
    assert {table.refusal(CallLength(1, length)) for length in (-1, 4, 5, 13)} == {"call_range"}
    assert table.do(CallLength(1, 12)).refusal(CallLength(1, 12)) == "no_call_left"


def test_6_the_earlier_of_equal_calls_goes_first_and_each_failure_asks_the_next():
    table = on(9, 9, 9, 9).star()
    table.do(CallLength(1, 4), CallLength(2, 5), CallLength(1, 5), CallLength(3, 5), CallLength(0, 3)).bell()
    table.do(Spell("DRAPE"), Next())
    assert table.game.timer.seconds_left == 15
    table.do(Build("PLA")).bell().do(Concede(), Spell("HAT"))
    assert table.log == [
        (2, -3, "word_failed"),
        (1, -3, "call_failed"),
        (3, -3, "call_failed"),
        (0, 3, "spelled"),
    ]


def test_6_with_no_call_the_roller_pays():
    assert on(9, 9).star().bell().game.totals == (6, 9)


def test_7_the_guesser_scores_the_vowels_and_the_mimer_the_consonants_with_y():
    table = Table().roll(HAND)
    assert table.refusal(StartClock()) == "not_now"
    assert not table.do(Mime("monkey")).game.clock.running
    assert table.do(StartClock()).refusal(Guess(0)) == "cannot_guess"
    game = table.do(Guess(2)).game
    assert (game.totals, game.seat_up) == ((4, 0, 2), 1)


def test_7_the_word_is_checked_before_the_timer_and_the_table_may_take_it_on_trust():
    table = on(9, 9).roll(HAND)
    assert table.refusal(Mime("DAB")) == "not_in_dictionary"
    assert table.refusal(Mime("CRASHWORD")) == "not_in_dictionary"
    assert table.do(Mime("DAB", accepted=True), StartClock(), Guess(1)).game.totals == (11, 10)
    assert table.do(Ruling("DAB", False)).game.totals == (6, 9)


def test_7_a_mime_unguessed_or_given_up_costs_the_mimer():
    assert on(9, 9).roll(HAND).do(Mime("CAT"), StartClock()).bell().game.totals == (6, 9)
    assert on(9, 9).roll(HAND).do(Mime("CAT"), StartClock(), Concede()).game.totals == (6, 9)
    assert on(9, 9).roll(HAND).do(Concede()).log == [(0, -3, "mime_given_up")]


def test_7_a_guess_in_the_last_second_can_be_named_after_the_bell():
    table = on(9, 9).roll(HAND).do(Mime("CAT"), StartClock()).bell().do(Guess(1))
    assert table.game.totals == (11, 10)
    assert table.refusal(Guess(1)) == "not_now"


def test_7_miming_crash_is_not_spelling_it():
    game = Table().roll(HAND).do(Mime("CRASH"), StartClock(), Guess(1)).game
    assert (game.totals, game.seat_up) == ((4, 1, 0), 1)


def test_8_the_thief_keeps_the_wilds_has_a_full_timer_and_play_goes_on_from_their_left():
    table = Table(4).roll(SKULL, wilds=2).do(Build("SHO"), Shout(2, at=9000))
    assert [table.game.seat_key(seat) for seat in range(4)] == [None] * 4
    game = table.do(RollLetters(PLAIN)).game
    assert (game.seat_up, game.wilds_for(2), game.clock.seconds_left, game.turn.draft.word) == (2, 2, 30, "")
    game = table.do(Spell("PLAIN")).game
    assert (game.totals, game.seat_up) == ((0, 0, 5, 0), 3)


def test_8_the_roller_may_shout_and_specials_on_the_new_roll_apply():
    table = Table().roll(SKULL).do(Shout(0), RollLetters(SKULL), Shout(1), RollLetters(STAR))
    assert (table.game.phase, table.game.turn.roller) == (Phase.STAR_READY, 1)


def test_8_an_unspotted_skull_is_a_blank_and_cannot_be_called_after_the_bell_or_the_word():
    table = Table().roll(SKULL)
    assert (table.game.phase, table.log) == (Phase.BUILDING, [])
    assert table.game.legal_actions() == Table().roll().game.legal_actions()
    assert table.do(Build("SHOP")).bell().game.seat_key(1) is None
    assert Table().roll(SKULL).do(Spell("SHOP")).game.seat_key(1) is None


def test_9_star_comes_before_hand_and_a_called_skull_cancels_both():
    table = Table().roll("*&!SHWODEPLT")
    assert table.game.phase is Phase.STAR_READY
    game = table.do(Shout(2), RollLetters(PLAIN)).game
    assert (game.phase, game.turn.calls) == (Phase.BUILDING, ())
    table = Table().roll("C&!SHWODEPLT").do(Mime("CAT"), Shout(1), RollLetters(PLAIN))
    assert table.game.turn.mime is None


def test_10_a_rejected_word_waits_for_the_table_before_the_penalty_stands():
    table = on(9, 9).roll().do(Spell("DRAT"))
    assert (table.game.phase, table.game.totals, table.game.timer.running) == (Phase.RULING, (9, 9), False)
    assert table.do(Next()).game.totals == (6, 9)


def test_10_no_word_at_the_bell_costs_3_but_no_score_goes_below_0():
    assert on(9, 9).roll().bell().game.totals == (6, 9)
    assert on(2, 9).roll().do(EndClock()).log == [(0, -2, "made_no_word")]


def test_10_a_false_shouter_pays_once_a_roll_and_may_call_the_next_skull():
    table = on(9, 9).roll().do(Shout(1))
    assert (table.game.seat_key(1), table.refusal(Shout(1)), table.game.totals) == (None, "not_now", (9, 6))
    assert table.do(Spell("HAT")).roll(SKULL).game.seat_key(1) == Shout(1)


@pytest.mark.parametrize("free", [{}, {"penalty": 0}, {"helps": [Help(), Help(9, no_penalties=True)]}])
def test_10_a_false_shout_that_cost_nothing_silences_for_the_next_roll(free):
    table = Table(2, **free).roll().do(Shout(1), Spell("HAT")).roll(SKULL)
    assert (table.game.seat_key(1), table.refusal(Shout(1))) == (None, "silenced")


@pytest.mark.parametrize(
    ("faces", "start", "meaning", "press"),
    [
        ("*R!SHWODEPLT", [StartClock()], SeatKeys.CALL, CallLength(1, 3)),
        ("C&!SHWODEPLT", [Mime("CAT"), StartClock()], SeatKeys.GUESS, Guess(1)),
    ],
)
def test_10_keys_are_crash_until_the_table_starts_the_calls_or_the_mime(faces, start, meaning, press):
    table = Table().roll(faces)
    assert (table.game.seat_keys, table.game.seat_key(1)) == (SeatKeys.CRASH, Shout(1))
    assert (table.do(*start).game.seat_keys, table.game.seat_key(1)) == (meaning, press)
    assert table.refusal(Shout(1)) == "not_now"


def test_6_a_key_calls_one_more_than_the_highest_and_plus_and_minus_adjust_it():
    table = Table().star()
    assert table.refusal(AdjustCall(1)) == "not_now"
    table.do(table.game.seat_key(2), AdjustCall(1), AdjustCall(1))
    assert table.do(table.game.seat_key(0)).game.turn.calls == ((0, 6), (2, 5))
    assert table.do(AdjustCall(-1)).game.turn.calls == ((2, 5), (0, 5))
    assert table.refusal(AdjustCall(-5)) == "call_range"


def test_a_rejected_word_can_be_mended_by_one_slip_that_is_on_the_dice():
    table = Table().roll().do(Spell("DSHOW"))
    assert {"SHOW", "SDHOW"} <= set(table.game.typo_corrections(0)) and table.game.typo_corrections(1) == []
    assert {table.refusal(CorrectTypo(0, word)) for word in ("SHOWED", "HOW", "DHOW")} == {"not_a_slip"}
    game = table.do(CorrectTypo(0, "show")).game
    assert (game.totals, game.recap()[0].answers[0].mended) == ((4, 0, 0), True)


def test_a_seat_with_hints_gets_a_first_letter_once_and_its_answer_is_marked():
    assert Table().roll().refusal(Hint(0)) == "not_now"
    table = Table(helps=[Help(hints=True)]).roll().do(Hint(0))
    assert (table.game.turn.hint, table.refusal(Hint(0))) == ("S", "not_now")
    assert table.do(Spell("SHOW")).game.recap()[0].answers[0].hinted


def test_a_pause_covers_the_dice_and_the_word():
    game = Table().roll().do(Build("SHOW"), PushSwitch()).game
    assert (
        game.view().covered and "SHOW" not in repr(game.view().turn) and PLAIN not in repr(game.view().turn)
    )
    assert game.view().turn.draft.word == "????"


def test_10_by_the_house_rule_every_false_shouter_is_silent_for_this_letter_roll_and_the_next():
    table = (
        Table(2, helps=[Help(9), Help(9)], false_shout_silences=True)
        .roll()
        .do(Build("HA"), Shout(1, at=5000))
    )
    assert (table.game.totals, table.game.turn.draft.word, table.game.clock.seconds_left) == (
        (9, 6),
        "HA",
        25,
    )
    assert table.refusal(Shout(1)) == "silenced"
    table.do(Spell("HAT")).jokers(0).roll(SKULL)
    assert (table.game.seat_key(0), table.game.seat_key(1)) == (Shout(0), None)
    assert table.do(Spell("HOT")).roll(SKULL).game.seat_key(1) == Shout(1)


def test_10_a_shout_before_the_letter_dice_land_is_false_too():
    table = on(9, 9).jokers().do(Shout(1), RollLetters(SKULL))
    assert (table.game.totals, table.game.seat_key(1)) == ((9, 6), Shout(1))


def test_11_crash_scores_5_in_all_and_another_turn_and_crashed_is_an_ordinary_7():
    table = Table().roll(SKULL).do(Spell("CRASH"))
    assert (table.game.totals, table.game.seat_up, table.game.phase) == ((5, 0, 0), 0, Phase.JOKERS)
    game = table.roll().do(Spell("CRASHED")).game
    assert (game.totals, game.seat_up) == ((12, 0, 0), 1)


def test_11_after_a_callers_extra_turns_play_resumes_where_it_would_have():
    table = Table(4).star().do(CallLength(2, 5)).bell().do(Spell("CRASH"))
    assert table.game.seat_up == 2
    assert table.roll().do(Spell("CRASH")).game.seat_up == 2
    assert table.jokers(0).game.seat_up == 1


def test_11_crashword_wins_at_once_from_behind_though_no_dictionary_has_it():
    game = on(0, 90).roll().do(Spell("crashword")).game
    assert game.finished and game.winners == (0,)


def test_the_first_to_100_wins():
    assert not on(95, 0).roll().do(Spell("SHOP")).game.finished
    assert on(95, 0).roll().do(Spell("PLATE")).game.winners == (0,)


def test_12_a_mime_that_takes_both_to_100_goes_to_the_higher_or_else_the_guesser():
    def winners(*scores):
        return on(*scores).roll(HAND).do(Mime("CAT"), StartClock(), Guess(1)).game.winners

    assert [winners(99, 99), winners(98, 99), winners(90, 99)] == [(0,), (1,), (1,)]


def test_settling_overwrites_what_the_caller_claims():
    game = Table().jokers().game
    assert game.settle(RollLetters("A" * 12, True), Referee()) == game.settle(RollLetters(), Referee())
    claim = Spell("DRAT", found=True, at=7)
    assert game.settle(claim, Referee()) == replace(claim, found=False)


@pytest.mark.parametrize("faces", [STAR, HAND])
def test_10_a_press_before_the_calls_or_the_mime_costs_no_points_but_the_next_shout(faces):
    table = Table(helps=[Help(head_start=10)] * 3).roll(faces).do(Shout(1))
    assert table.log == [(1, 0, "pressed_early")]
    assert table.do(Void(), RollLetters(SKULL)).refusal(Shout(1)) == "silenced"
