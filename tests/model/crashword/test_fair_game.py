"""Extra points for a word, and a child's wild."""

from msgspec.structs import replace

from countdown_desktop.model.actions import Ruling, SetHandicaps, StartClock
from countdown_desktop.model.crashword.actions import CallLength, Concede, Guess, Mime, RollForStart, Spell
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Phase
from tests.support.crashword_play import HAND, Table


def family(handicap, fair_game=True, **rules):
    table = Table(2, fair_game=fair_game, **rules)
    child, grown_up = table.game.seats
    setup = replace(table.game.setup, seats=(replace(child, child=True, handicap=handicap), grown_up))
    table.game = CrashwordGame.begin(setup).apply(RollForStart((child.colour,)))
    return table


def test_extra_points_are_spread_over_a_seats_own_words():
    table, extras = family(1.5), []
    for _ in range(4):
        extras.append(table.roll().do(Spell("CAT")).game.recap()[-1].answers[0].extra)
        table.jokers(0)
    assert (extras, table.game.totals) == ([2, 1, 2, 1], (18, 0))


def test_a_struck_word_takes_its_extra_with_it_and_a_child_pays_nothing():
    table = family(2).roll().do(Spell("CAT")).jokers(0).roll().do(Spell("HAT"), Ruling("HAT", False))
    assert table.game.totals == (5, 0)
    assert table.jokers(0).roll().do(Concede()).game.totals == (5, 0)


def test_a_mime_earns_no_extra():
    assert family(2).roll(HAND).do(Mime("CAT"), StartClock(), Guess(1)).game.totals == (2, 1)


def test_a_child_never_rolls_a_blank_turn_in_a_fair_game():
    assert (family(0).jokers(0).game.turn.wilds, family(0).jokers(0).game.phase) == (1, Phase.LETTERS)
    assert family(0, fair_game=False).jokers(0).game.turn.over


def test_extra_points_can_win_and_can_be_changed_by_hand():
    assert family(0, winning_score=6).do(SetHandicaps((3, 0))).roll().do(Spell("CAT")).game.winners == (0,)


def test_extra_points_count_in_a_call_on_a_star():
    table = family(3).star().do(CallLength(1, 6))
    assert table.game.seat_key(0) == CallLength(0, 4)
    assert table.do(CallLength(0, 4)).game.seat_key(1) == CallLength(1, 8)
    assert table.bell().do(Spell("RASH")).game.totals == (7, 0)
