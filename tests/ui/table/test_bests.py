import pytest

from countdown_desktop.host.bests import Best
from countdown_desktop.model.actions import Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, GiveWords
from countdown_desktop.storage.people import People
from countdown_desktop.ui.table.bests import personal_bests
from tests.support.hosted import play
from tests.support.past_games import letters_game, save
from tests.support.seating import seats


@pytest.fixture
def family(players):
    People(players.settings).keep(*seats())
    players.settings.set(reduced_motion=False)
    return players


def sit(players):
    players.sit(rounds="LLL").wait_for(players.page.bests)


def moments_of(players, *words):
    play(players.host, EnterLetters("CREATIONS"), StartClock())
    players.wait(30)
    play(players.host, GiveWords(dict(enumerate(words))))
    news = [moment.text for moment in players.page.celebrations if "longest word yet" in moment.text]
    players.page.reveal.stop()
    players.page.end_celebrations()
    if not players.game.finished:
        play(players.host, Next())
    return news


def test_a_longest_word_has_its_moment_once_and_the_finale_has_the_best_game(family):
    save(letters_game(("CRATE", "CAT"), ("CAT", ""), ("", "")))
    sit(family)
    assert moments_of(family, "TRACE", "CAT") == []
    assert moments_of(family, "REACTION", "COAT") == [
        *["Ann’s longest word yet: REACTION!", "Ben’s longest word yet: COAT!"]
    ]
    assert moments_of(family, "CREATION", "") == []
    assert personal_bests(family.page) == [
        *[Best(0, "total", "21", "8"), Best(0, "word", "REACTION", "CRATE"), Best(1, "word", "COAT", "CAT")]
    ]
    assert [family.page.items["award", seat].accessibleName() for seat in (0, 1)] == [
        *["Ann: Best game yet, up from 8", "Ben: Longest word yet, COAT"]
    ]


def test_the_league_is_one_press_from_the_podium_and_back_returns_there(family):
    sit(family)
    for word in ("CAT", "COAT", "CRATE"):
        moments_of(family, word, "")
    family.press("L")
    family.wait_for(family.page)
    assert [(each.person.name, each.wins) for each in family.page.standings] == [("Ann", 1), ("Ben", 0)]
    family.press("Esc")
    assert family.prompt == "Ann wins by 12 points!"


def test_a_first_game_has_none_and_sets_what_the_rematch_has_to_beat(family):
    sit(family)
    assert [moments_of(family, word, "") for word in ("CAT", "COAT", "CRATE")] == [[], [], []]
    assert personal_bests(family.page) == []
    family.window.play(family.game.setup)
    family.wait_for(family.page.bests)
    assert moments_of(family, "REACTION", "") == ["Ann’s longest word yet: REACTION!"]
