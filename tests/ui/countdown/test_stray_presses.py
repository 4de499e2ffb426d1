"""Stray presses that were seen at a real table. None may cost a point."""

import pytest

from countdown_desktop.model.countdown.actions import Declare

CARDS = (50, 5, 10, 2, 3, 75)


def test_an_answer_that_is_just_too_late_does_not_end_the_conundrum_for_the_others(table):
    table.sit(rounds="C").deal("TRUCEPLUS")
    table.press("Return")
    table.wait(2)
    table.press(table.game.seats[0].key)
    table.wait(15.6)
    table.click("stop", gap_ms=0)
    assert table.prompt == "Ann is out. Anyone else? Buzz!"


@pytest.mark.parametrize("gap", [200, 800])
def test_a_second_enter_does_not_stop_the_clock(table, gap):
    table.sit().deal("EDUCATION")
    table.press("Return", "Return", gap_ms=gap)
    assert table.game.clock.running
    table.wait(3)
    table.press("Return")
    assert table.cost == "The clock was stopped early"


def test_a_second_enter_skips_neither_the_result_nor_the_winner(table):
    table.sit(count=3, rounds="L").to_the_claims("EDUCATION")
    table.claim("Ann")
    table.type("coat")
    for prompt in (
        "Whose is COAT?",
        "Ann scores 4 with COAT",
        "Ann wins by four points!",
    ):
        table.press("Return")
        table.press("Return", gap_ms=200)
        assert table.prompt == prompt


@pytest.mark.parametrize(
    ("kind", "puzzle"), [("L", ["EDUCATION"]), ("N", [CARDS, 253]), ("C", ["TRUCEPLUS"])]
)
@pytest.mark.parametrize("gap", [150, 600])
def test_hammering_enter_throws_no_round_away(table, kind, puzzle, gap):
    table.sit(rounds=kind).deal(*puzzle)
    table.press(*["Return"] * 20, gap_ms=gap)
    assert not table.game.round.done and not table.game.round.heard


def test_enter_after_a_word_that_fell_does_not_shut_the_others_out(table):
    table.sit(count=3).to_the_claims("EDUCATION")
    table.claim("Ann", "cautionde")
    table.press("Return", "Return")
    assert table.prompt == "What is the longest word?"
    table.click("no answer")
    assert table.cost == "Nobody had one"


def test_a_double_click_on_allow_it_strikes_nothing(table):
    table.sit(count=3).to_the_claims("AIENKDTWS")
    table.claim("Ann", "stain")
    table.claim("Ben", "stinked")
    spot = table.middle_of(("ruling", 1))
    table.click_at(spot)
    table.click_at(spot, gap_ms=150)
    assert table.game.round.rulings == {"STINKED": True}


def test_a_double_click_on_i_went_wrong_forfeits_one_seat(table):
    table.sit(rounds="N").to_the_claims(CARDS, 253)
    table.host.do(Declare({0: 253, 1: 250}))
    spot = table.middle_of("went wrong")
    table.click_at(spot)
    table.click_at(spot, gap_ms=150)
    assert table.prompt == "Ben, show how you made 250"
    assert table.cost == "Ann went wrong, and scores nothing"


@pytest.mark.parametrize("declared", [False, True])
def test_enter_after_the_first_line_of_working_adds_a_step(table, declared):
    table.sit(rounds="N").to_the_claims(CARDS, 253)
    table.host.do(Declare({0: 253, 1: None})) if declared else table.claim("Ann")
    table.answer("50x5=250", "")
    assert table.paper == ["50 × 5 = 250"]
    table.answer("250+3")
    table.score()
    assert table.game.totals == (10, 0)


def test_enter_after_a_card_near_the_target_does_not_give_it_as_the_answer(table):
    table.sit(rounds="N").to_the_claims(CARDS, 78)
    table.claim("Ann", 75)
    assert (table.hint, table.paper) == ("A step needs a number, a sign and another number", ["75"])


def test_a_spare_esc_gives_up_nothing(table):
    table.sit(rounds="CL", everyone_scores=True).start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.press("Esc", "Esc")
    table.answer("sculpture", "")
    table.to_the_claims("EDUCATION")
    table.type("co")
    table.press("Esc", "Esc")
    assert (table.game.totals, table.rack) == ((10, 0), "CO")


def test_a_sum_typed_in_practice_is_working_and_not_its_digits(table):
    table.click("practice", ("choice", "own"))
    table.press("N")
    table.deal((75, 9, 10, 2, 3, 1), 700)
    table.press("Return")
    table.answer("75x9+10x2+3")
    table.click("send")
    assert table.prompt.endswith("scores 7 with 698")


@pytest.mark.parametrize("everyone_scores", [False, True])
def test_working_that_is_sent_too_soon_says_so_and_undo_keeps_it(table, everyone_scores):
    table.sit(rounds="N", everyone_scores=everyone_scores).to_the_claims(CARDS, 253)
    if not everyone_scores:
        table.claim("Ann")
    table.answer("50x2")
    table.click("send")
    assert table.game.round.answer(0).text == "100" and "too far" in table.shown
    table.click("undo")
    assert table.paper == ["50 × 2 = 100"]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("sculptrue\n", "Ann tried SCULPTRUE: not in the dictionary"),
        ("sc", "Ann is out of this round. Time ran out"),
    ],
)
def test_a_buzzer_is_told_why_it_is_out(table, typed, why):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.type(typed)
    table.wait(16)
    assert table.cost == why


@pytest.mark.parametrize("word", ["", "coat"])
def test_finishing_early_warns_of_answers_that_would_be_lost(table, reply, word):
    table.sit(count=3).to_the_claims("EDUCATION")
    table.claim("Ann", word)
    reply("Cancel")
    table.press("Ctrl+F")
    assert ("will not count" in reply.asked[0]) == bool(word)


def test_undo_after_the_answer_time_gives_the_buzzer_its_go_back(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(4)
    table.buzz("Ben")
    table.wait(16)
    table.click("undo the cost")
    assert table.page.paused and (table.game.round.buzzer, table.game.answer_clock.seconds_left) == (1, 15)
    table.press("Ctrl+Z")
    assert table.may_buzz == ["Ann", "Ben"]


def test_a_word_that_falls_before_the_next_seat_is_asked_says_why_and_can_be_taken_back(table):
    table.sit(everyone_scores=True).to_the_claims("EDUCATION")
    table.answer("cart")
    assert table.prompt == "Ben, what is your word?" and "there is no R" in table.shown
    table.click("undo")
    assert (table.prompt, table.rack) == ("Ann, what is your word?", "CART")
