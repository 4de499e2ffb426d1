import pytest

from countdown_desktop.model.actions import CorrectTypo, Hint, StartClock
from countdown_desktop.model.crashword.actions import (
    CallLength,
    EnterDice,
    Guess,
    Mime,
    RollJokers,
    RollLetters,
    RuleOnShout,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.dice import UNSEEN, real_jokers
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import Table


def rolled(faces="", **options):
    """Ann has one wild, and everyone 10 points."""
    table = Table(dealing="by_hand", helps=[Help(head_start=10, hints=True)] * 3, **options)
    return table.do(RollJokers(real_jokers("yellow", 1)), EnterDice(faces), RollLetters())


def test_dice_that_were_entered_may_show_anything_and_the_word_is_held_to_them():
    table = rolled("zzzqqqxxjats")
    assert table.refusal(Spell("HOUSE")) == "too_few_wilds"
    assert table.do(Spell("JAZZY")).game.totals == (15, 10, 10)


def test_without_the_dice_only_the_word_and_its_length_are_checked():
    table = rolled()
    assert table.refusal(Spell("MISUNDERSTANDS")) == "too_few_dice"
    assert table.refusal(Hint(0)) == "not_now"
    assert table.do(Spell("MISUNDERSTAND")).game.totals == (23, 10, 10)
    assert table.game.recap()[0].cards == ()


def test_a_typo_can_be_mended_without_the_dice():
    assert rolled().do(Spell("DOUSE"), CorrectTypo(0, "HOUSE")).game.totals == (15, 10, 10)


def test_the_word_is_typed_after_the_bell():
    table = rolled().bell()
    assert table.game.phase is Phase.FINISHING and table.game.totals == (10, 10, 10)
    assert table.do(Spell("HOUSE")).game.totals == (15, 10, 10)
    assert rolled().bell().bell().game.totals == (7, 10, 10)


def test_a_star_or_a_hand_is_all_that_need_be_entered():
    star = rolled("*").do(StartClock(), CallLength(2, 5)).bell().do(Spell("HOUSE"))
    hand = rolled("&", mime_from_dice=True).do(Mime("HOUSE"), StartClock(), Guess(1))
    assert (star.game.totals, hand.game.totals) == ((10, 10, 15), (12, 13, 10))


def test_a_shout_stops_the_sand_until_the_table_has_looked_for_the_skull():
    table = rolled().do(Shout(1, at=4000))
    assert not table.game.timer.running and table.refusal(Shout(2)) == "not_now"
    table.do(RuleOnShout(1, skull=False))
    assert (table.game.totals, table.game.timer.running, table.game.timer.elapsed) == (
        (10, 7, 10),
        True,
        4000,
    )
    table.do(Shout(2), RuleOnShout(2, skull=True))
    assert (table.game.seat_up, table.game.phase, table.game.turn.wilds) == (2, Phase.LETTERS, 1)


def test_nobody_is_asked_about_a_skull_that_was_entered():
    assert rolled("!").do(Shout(1)).game.seat_up == 1
    assert rolled("ABCDEFGHIJKL").do(Shout(1)).game.totals == (10, 7, 10)


@pytest.mark.parametrize(("faces", "code"), [("A" * 13, "all_dice_entered"), ("A1", "not_a_face")])
def test_dice_that_cannot_be_are_refused(faces, code):
    assert Table(dealing="by_hand").jokers().refusal(EnterDice(faces)) == code


def test_the_app_rolls_for_a_computer():
    table = rolled(levels=(0, 3)).do(Spell("HOUSE")).jokers().do(RollLetters())
    assert UNSEEN not in table.game.turn.faces


def test_the_app_takes_nobodys_word_for_its_own_dice():
    assert Table().refusal(RollJokers(real_jokers("yellow", 2))) == "impossible_roll"
    assert Table().roll().refusal(RuleOnShout(1, skull=True)) == "not_now"
