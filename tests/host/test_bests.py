import pytest

from countdown_desktop.host.bests import Best, Bests
from countdown_desktop.host.record import replay
from countdown_desktop.host.statistics import summarise
from tests.support.past_games import letters_game


def game(*rounds, **options):
    return summarise(replay(letters_game(*rounds, **options)), 0)


def beaten(now, *before, people=("ann", "ben")):
    return Bests(before, people, lambda result: (result.id, result.name)).beaten_in(now)


def test_a_higher_total_and_a_longer_word_are_both_bests():
    assert beaten(game(("REACTION", "CAT")), game(("CRATE", "CAT")), game(("CAT", ""))) == [
        *[Best(0, "total", "8", "5"), Best(0, "word", "REACTION", "CRATE")]
    ]


@pytest.mark.parametrize(
    "before",
    [[], [game(("CAT", ""), unplayed=1)], [game(("", "CAT"))], [game(("CREATION", ""))]],
    ids=["a first game", "a first to be finished", "nothing to beat", "only equalled"],
)
def test_these_are_no_bests(before):
    assert beaten(game(("REACTION", "")), *before) == []


def test_a_longer_game_is_not_set_against_a_shorter():
    assert beaten(game(("CRATE", ""), ("CRATE", "")), game(("CRATE", ""))) == []


def test_a_word_from_a_game_that_was_left_still_has_to_be_beaten():
    before = game(("CAT", "")), game(("REACTION", ""), unplayed=1)
    assert beaten(game(("CRATE", "")), *before) == [Best(0, "total", "5", "3")]


def test_a_guest_has_none():
    assert beaten(game(("REACTION", "")), game(("CAT", "")), people=["ben"]) == []
