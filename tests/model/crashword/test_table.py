"""What holds at both games' tables, as Crashword plays it."""

import pytest

from countdown_desktop.model.actions import (
    EndClock,
    Finish,
    Hint,
    Next,
    PushSwitch,
    Resume,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.crashword.actions import (
    WILD,
    Build,
    CallLength,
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
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import HAND, PLAIN, SKULL, Referee, Table
from tests.support.seating import setup_for


@pytest.mark.parametrize("count", [1, 7])
def test_there_are_two_to_six_seats(count):
    with pytest.raises(Refusal, match="seat_count"):
        Table(count)


def test_a_pause_keeps_the_time_and_stops_words_and_shouts():
    table = Table().roll(SKULL).do(PushSwitch(at=12000))
    assert table.game.seat_key(1) is None and table.refusal(Spell("HOT")) == "not_now"
    assert table.do(Resume()).game.clock.seconds_left == 18


def test_the_table_accepts_a_word_and_the_recap_marks_it():
    game = Table().roll().do(Spell("DRAT"), Ruling("drat", True)).game
    assert game.totals == (4, 0, 0) and game.recap()[0].answers[0].ruled


def test_the_table_can_change_its_mind_until_the_next_roll():
    table = Table(helps=[Help(head_start=9)]).roll().do(Spell("CRASH"), Ruling("CRASH", False))
    assert (table.game.totals[0], table.game.seat_up) == (6, 1)
    assert table.do(Ruling("CRASH", True)).log == [(0, 5, "spelled_crash")]
    assert table.refusal(Ruling("ZEBRA", False)) == "ruling_too_late"
    assert table.jokers(0).refusal(Ruling("CRASH", False)) == "not_now"


def test_striking_a_winning_star_word_reopens_the_game_for_the_next_call():
    table = Table(winning_score=5).star().do(CallLength(1, 5), CallLength(2, 4)).bell().do(Spell("PLATE"))
    assert table.game.winners == (1,)
    game = table.do(Ruling("PLATE", False)).game
    assert (game.finished, game.phase, game.seat_up, game.timer.running) == (False, Phase.SPELLING, 2, True)


def test_the_same_roll_shows_the_same_faces_and_a_voided_one_is_rolled_anew():
    game = CrashwordGame.begin(setup_for("crashword")).apply(RollForStart(("yellow",)))
    game = game.apply(RollJokers(("yellow",) * 4))
    roll = game.settle(RollLetters(), Referee())
    assert game.apply(Shout(1)).settle(RollLetters(), Referee()) == roll
    game = game.apply(roll).apply(Void())
    assert (game.phase, game.wilds_for(0), game.clock.running) == (Phase.LETTERS, 4, False)
    assert game.settle(RollLetters(), Referee()) != roll


def test_typing_is_no_undo_stop():
    assert not Build("A").undo_stop and Spell("A").undo_stop


def test_finish_now_names_the_leader_and_nothing_reopens_it():
    game = Table().roll().do(Spell("HAT"), Finish()).game
    assert game.winners == (0,) and not game.legal_actions()


def test_a_view_has_no_seed_and_only_the_mimer_sees_the_word_until_the_turn_is_over():
    table = Table().roll(HAND).do(Mime("MONKEY"), StartClock())
    game = table.game
    assert game.view(0).setup.seed == 0 != game.setup.seed
    assert "MONKEY" in repr(game.view(0))
    assert "MONKEY" not in repr((game.view(), game.view(1), game.recap(), game.events))
    assert table.do(Guess(1)).game.view().recap()[0].answers[0].text == "MONKEY"


def test_a_view_keeps_the_rollers_hint_and_draft_from_a_rival():
    game = Table(helps=[Help(hints=True)]).roll().do(Hint(0), Build("HAT")).game
    seen = [(view.turn.hint, view.turn.draft.word) for view in map(game.view, (0, None, 1))]
    assert seen == [("S", "HAT"), ("S", "HAT"), ("", "")]


def test_the_recap_has_a_round_a_turn_with_the_specials_by_name():
    empty, live = Table().jokers(0).roll("*&!SHWODEPLT", wilds=2).game.recap()
    assert (empty.kind, empty.cards, empty.done, empty.chooser) == ("turn", (), True, 0)
    assert (live.cards[:4], live.done, live.chooser, live.wilds) == (
        ("star", "hand", "skull", "S"),
        False,
        1,
        2,
    )


@pytest.mark.parametrize("levels", [(3, 0, 0), (0, 3, 3)], ids=["computer", "lone person"])
def test_a_hand_that_cannot_be_mimed_is_rolled_again(levels):
    table = Table(levels=levels, letter_dice=("B&&&&&", *(face * 6 for face in PLAIN[1:]))).jokers()
    assert table.refusal(RollLetters("&" + PLAIN[1:])) == "impossible_roll"
    game = table.do(RollLetters()).game
    assert (game.phase, game.turn.faces[0], table.log) == (Phase.BUILDING, "B", [(0, 0, "hand_rerolled")])


def test_a_computer_does_not_guess():
    table = Table(levels=(0, 3, 0)).roll(HAND).do(Mime("CAT"), StartClock())
    assert table.game.guessers() == (2,) and table.refusal(Guess(1)) == "cannot_guess"


@pytest.mark.parametrize("faces", [(), ("red",), ("blue", "yellow"), ("mauve", "blue")])
def test_an_impossible_opening_roll_is_refused(faces):
    with pytest.raises(Refusal, match="impossible_roll"):
        CrashwordGame.begin(setup_for("crashword")).apply(RollForStart(faces))


def test_impossible_faces_and_seats_are_refused():
    assert Table().refusal(RollJokers(("yellow",) * 5)) == "impossible_roll"
    assert Table().refusal(RollJokers(("yellow", "red", "red", "orange"))) == "impossible_roll"
    for roll in (RollLetters("CRASH"), RollLetters(PLAIN[::-1]), RollLetters(PLAIN, hand_rerolled=True)):
        assert Table().jokers().refusal(roll) == "impossible_roll"
    assert Table().roll().refusal(Shout(-1)) == "no_such_seat"
    assert Table().star().refusal(CallLength(3, 5)) == "no_such_seat"
    assert Table().roll().refusal(PushSwitch(seat=1)) == "not_now"
    assert Table().roll().refusal(Next()) == "not_now"


def test_a_long_game_keeps_every_turn_in_order_and_shares_them_between_states():
    table, turns = Table(), []
    for _ in range(250):
        turns.append(table.jokers(0).game.turn)
    before = table.game
    assert list(before.turns) == turns and len(before.earlier) == 249
    rolled = table.roll().game
    assert rolled.earlier.full_pages is before.earlier.full_pages
    assert table.do(Build("P")).game.earlier is rolled.earlier


def test_the_dictionary_is_asked_at_the_last_bell_and_not_at_each_keystroke():
    asked = []

    class Listening:
        def knows(self, word):
            asked.append(word)
            return True

    game, bell = Table().roll().game, EndClock(at=30_000, auto=True)
    for action in (Build("H"), Build("HA"), Build("HAT", (WILD,)), bell, bell):
        game = game.apply(settled := game.settle(action, Listening()))
    assert asked == ["HAT"] and game.totals[0] == 3
    assert game.turn.draft.tiles[0].die is None and not settled.undo_stop
