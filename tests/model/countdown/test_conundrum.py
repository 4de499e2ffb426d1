from countdown_desktop.model.actions import EndClock, MoreTime, PushSwitch, Resume, Ruling, Void
from countdown_desktop.model.countdown.actions import EnterLetters, GiveWords, TurnCard
from countdown_desktop.model.officials import ConundrumCard
from tests.support.countdown_play import Table

# The card is TRUCEPLUS. The stand-in referee knows any word that does not begin with S.
RIGHT, WRONG, ALSO_A_WORD = "sculpture", "SCULPTUER", "CULTURESP"


def conundrum(count=2, **rules):
    return Table(count, rounds="C", **rules).do(TurnCard())


def test_a_press_before_the_card_shows_is_ignored():
    table = Table(rounds="C")
    assert table.game.seat_key(0) is None and table.refusal(PushSwitch(0)) == "not_now"
    game = table.do(TurnCard()).game
    assert game.clock.running and game.view().round.card.scramble == "TRUCEPLUS"
    assert game.seat_key(0) == PushSwitch(0)


def test_the_first_buzz_stops_the_clock_and_later_ones_do_nothing():
    table = conundrum().do(PushSwitch(1, at=12_345))
    assert table.game.clock.paused and table.game.clock.elapsed == 12_345
    assert table.game.timer.seconds_left == 15
    assert table.game.seat_key(0) is None
    assert table.refusal(PushSwitch(0)) == table.refusal(GiveWords({0: RIGHT})) == "not_now"


def test_after_the_switch_itself_the_table_says_who_buzzed_or_that_nobody_did():
    assert conundrum().do(PushSwitch(at=5000), PushSwitch(1)).round.buzzed_at == {1: 5000}
    assert conundrum().do(PushSwitch(at=5000), Resume()).round.may_buzz == (0, 1)


def test_the_cards_own_answer_is_right_whatever_the_dictionary():
    table = conundrum().buzz(1, RIGHT)
    assert table.game.totals == (0, 10) and not table.game.timer.running
    assert table.game.recap()[0].solution == "SCULPTURE"


def test_so_is_any_valid_word_of_all_nine_letters():
    assert conundrum().buzz(0, ALSO_A_WORD).game.totals == (10, 0)


def test_other_letters_are_a_slip_and_are_sent_back():
    table = conundrum().do(PushSwitch(0))
    assert table.refusal(GiveWords({0: "SCULPTOR"})) == "not_the_cards_letters"
    assert table.do(GiveWords({0: RIGHT})).game.totals == (10, 0)


def test_a_wrong_answer_restarts_the_clock_for_the_others():
    game = conundrum().do(PushSwitch(0, at=12_000), GiveWords({0: WRONG}, at=10_000)).game
    assert game.clock.running and game.timer.seconds_left == 18
    assert game.round.may_buzz == (1,) and game.seat_key(0) is None
    assert game.recap()[0].solution == ""


def test_giving_up_or_running_out_of_answer_time_is_a_wrong_answer():
    assert conundrum().buzz(0, "").round.may_buzz == (1,)
    assert conundrum().do(PushSwitch(0)).bell().round.may_buzz == (1,)


def test_the_table_gives_a_slow_typist_more_time_even_while_paused():
    table = conundrum()
    assert table.refusal(MoreTime()) == "not_now"
    assert table.do(PushSwitch(0), MoreTime(at=14_000)).game.timer.seconds_left == 16
    assert table.do(PushSwitch(), MoreTime()).game.timer.seconds_left == 31


def test_when_time_runs_out_or_every_seat_is_out_the_answer_shows_and_nobody_scores():
    for table in (conundrum().bell(), conundrum().buzz(0, WRONG).buzz(1, "")):
        assert (table.game.totals, table.game.recap()[0].solution) == ((0, 0), "SCULPTURE")


def test_a_buzz_after_the_last_second_is_too_late():
    assert conundrum().refusal(PushSwitch(0, at=30_000)) == "not_now"
    assert conundrum().do(PushSwitch(0, at=29_999)).round.buzzer == 0


def test_accepting_the_first_buzzers_word_gives_them_the_points_instead():
    assert conundrum().buzz(1, WRONG).buzz(0, RIGHT).do(Ruling(WRONG, True)).game.totals == (0, 10)


def test_a_voided_card_does_not_come_back_even_if_it_was_still_face_down():
    assert conundrum().do(Void(), TurnCard()).round.card.answer == "CERTAINLY"
    assert Table(rounds="C").do(Void(), TurnCard()).round.card.answer == "CERTAINLY"


def test_a_card_entered_by_hand_takes_none_off_the_pack():
    game = Table(rounds="C").do(EnterLetters("bite bulbs"), TurnCard(), EndClock()).game
    assert (game.recap()[0].solution, game.conundrums) == ("BUBBLIEST", ())


def test_written_conundrums_have_no_buzzers_and_every_right_answer_scores():
    table = conundrum(3, conundrum_mode="written")
    assert table.game.seat_key(0) is None and table.refusal(PushSwitch(0)) == "not_now"
    assert table.bell().do(GiveWords({0: RIGHT, 1: "CULTURES", 2: RIGHT})).game.totals == (10, 0, 10)


def test_a_clue_shows_with_the_scramble_and_is_hidden_with_it():
    round = conundrum().round.with_card(ConundrumCard("ECNEIRPEXE", "EXPERIENCE", clue="What practice gives"))
    assert round.view(None).card == ConundrumCard("ECNEIRPEXE", "", clue="What practice gives")
    assert round.view(None).with_puzzle_covered().clue == ""
