"""Laying a word, the pegs, mime suggestions and the estimate."""

import pytest

from countdown_desktop.model.actions import StartClock
from countdown_desktop.model.crashword.actions import WILD, Build, Guess, Mime
from countdown_desktop.model.crashword.estimate import estimated_minutes
from countdown_desktop.model.crashword.laying import Tile, lay
from countdown_desktop.model.crashword.suggestions import mime_suggestions
from countdown_desktop.model.crashword.track import pegs
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from tests.support.crashword_play import HAND, Table

WORDS = ["CAT", "MONKEY", "SWEEP", "JUGGLE"]


def test_a_letter_die_is_used_before_a_wild():
    assert lay("TOOT", "O*TT", 1) == (Tile("T", 2), Tile("O", 0), Tile("O", None), Tile("T", 3))


def test_a_pick_is_kept_even_from_an_earlier_letter():
    assert [tile.die for tile in lay("TOT", "O*TT", 1, (None, WILD, 2))] == [3, None, 2]
    assert Table().roll().do(Build("C", (WILD,))).game.turn.draft.tiles == (Tile("C", None),)


@pytest.mark.parametrize(
    ("word", "picks", "code"),
    [
        ("TT", (2, 2), "die_not_free"),
        ("T", (0,), "die_not_free"),
        ("T", (99,), "die_not_free"),
        ("T", (-2,), "die_not_free"),
        ("T", (2, 3), "die_not_free"),
        ("TX", (WILD,), "too_few_wilds"),
        ("*", (), "not_letters"),
        ("T" * 61, (), "entry_too_long"),
    ],
)
def test_what_cannot_be_laid_is_refused(word, picks, code):
    with pytest.raises(Refusal, match=code):
        lay(word, "O*TT", 1, picks)


def test_the_pegs_show_tens_and_ones_and_stop_at_the_end_of_the_track():
    assert [pegs(score) for score in (0, 8, 47, 100, 109, 150)] == [
        *((0, 0), (0, 8), (40, 7)),
        *((100, 0), (100, 9), (100, 9)),
    ]


def offered(table):
    return mime_suggestions(table.game, WORDS)


def test_suggestions_are_seeded_and_do_not_repeat():
    table = Table().roll(HAND)
    assert offered(table) == offered(table) and sorted(offered(table)) == sorted(WORDS)
    assert "CAT" not in offered(table.do(Mime("CAT"), StartClock(), Guess(1)).roll(HAND))


def test_suggestions_obey_the_house_rules():
    assert set(offered(Table(mime_from_dice=True).roll(HAND))) == {"CAT", "SWEEP"}
    assert set(offered(Table(shortest_word=6).roll(HAND))) == {"MONKEY", "JUGGLE"}
    assert not offered(Table(shortest_word=6, mime_from_dice=True).roll(HAND))


def test_the_estimate_fits_the_box_and_follows_the_rules():
    assert [estimated_minutes(count, HouseRules()) for count in (2, 4, 6)] == [27, 48, 68]
    assert estimated_minutes(4, HouseRules(winning_score=50)) == 24
    assert estimated_minutes(4, HouseRules(always_a_wild=True)) < 48
    assert estimated_minutes(4, HouseRules(clock_seconds=60)) > 48
