"""What the table says in a fair game of Countdown, and what it lets a child and a grown-up do."""

from msgspec.structs import replace

from countdown_desktop.model.countdown.number_grades import easy_sums
from tests.support.seating import setup_for

CARDS = (100, 5, 3, 2, 1, 4)


def sit(table, **rules):
    """Ann is a child with two extra letters, and Ben a grown-up."""
    setup = setup_for(fair_game=True, **rules)
    ann, ben = setup.seats
    table.sit_at(replace(setup, seats=(replace(ann, child=True, handicap=2), ben)))


def test_extra_letters_show_before_the_clock_and_the_grown_up_is_told_what_it_takes(table):
    sit(table)
    table.deal("CREATIONS")
    assert "Ann, your word counts 2 letters longer this round" in table.shown
    table.think()
    assert table.prompt == "Ann, what is your word?"
    table.answer("cart")
    assert table.hint == "Ben needs 6 letters to tie, and 7 to beat it"
    table.claim("Ben", "action")
    table.score()
    assert table.game.totals == (6, 6)


def test_two_seats_with_the_same_extra_letters_are_both_named(table):
    setup = setup_for("countdown", 3, fair_game=True)
    table.sit_at(
        replace(setup, seats=(*(replace(seat, handicap=1) for seat in setup.seats[:2]), setup.seats[2]))
    )
    table.deal("CREATIONS")
    assert [table.page.items["extra name", seat].text() for seat in (0, 1)] == ["Ann", "Ben"]


def test_no_tie_is_offered_where_only_the_whole_board_would_do(table):
    sit(table)
    table.deal("CREATIONS")
    table.think()
    table.answer("actions")
    assert table.hint == "Ben needs 9 letters to beat it"


def test_a_grown_up_who_presses_out_of_turn_is_told_whose_turn_it_is(table):
    sit(table)
    table.deal("CREATIONS")
    table.think()
    table.press(table.game.seats[1].key)
    assert table.hint == "It is Ann’s turn to give a word"


def test_the_advice_comes_back_once_an_answer_is_begun_after_an_early_stop(table):
    sit(table)
    table.deal("CREATIONS")
    table.press("Return")
    table.wait(3)
    table.press("Return")
    assert table.cost == "The clock was stopped early"
    table.type("c")
    assert table.hint == "Ann, your word counts 2 letters longer this round"


def test_a_child_works_to_its_own_target_and_both_score(table):
    sit(table, rounds="N")
    table.deal(CARDS, 500)
    own = table.game.round.own_target
    assert f"For Ann: Target {own}" in table.shown and f"Ann may make {own} instead" in table.shown
    table.think()
    table.answer(*(str(step).partition(" =")[0] for step in easy_sums(CARDS)[own]))
    table.claim("Ben", "100*5")
    table.score()
    assert table.game.totals == (10, 10)
    boxes = table.page.boxes
    assert boxes["corner sum"].y < boxes["corner idea"].y < boxes["corner own target"].y


def test_a_pause_hides_the_childs_target_too(table):
    sit(table, rounds="N")
    table.deal(CARDS, 500)
    table.press("Return", "Space")
    assert "For Ann" not in table.shown and "Ann may make" not in table.shown


def test_a_grown_up_who_presses_early_waits_longer_and_the_card_suits_a_child(table):
    sit(table, rounds="C")
    assert "Only Ann can buzz until the clock shows 20" in table.shown
    table.press("Return")
    card = table.game.round.card
    assert (card.grade, 5 <= len(card.answer) <= 7, "Wait for 20" in table.shown) == ("easy", True, True)
    table.wait(9)
    table.buzz("Ben")
    assert "Too early, Ben!" in table.shown and "Wait for 18" in table.shown and table.game.clock.running
    table.wait(3.1)
    assert "Everyone can buzz now!" in table.shown
    table.buzz("Ben", card.answer)
    assert table.game.totals == (0, 10)


def test_with_no_clock_the_grown_ups_count(table):
    sit(table, rounds="C", clock_seconds=0)
    table.press("Return")
    assert "Grown-ups, count to 10 before you buzz" in table.shown
    for _ in range(10):
        table.wait(1)
    table.buzz("Ben")
    assert table.game.round.buzzer == 1
