import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown.practice import Scorer, practice_setup
from countdown_desktop.host.statistics import shares
from countdown_desktop.model.actions import Next
from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH, SPANISH
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from countdown_desktop.solvers.corner import possible
from countdown_desktop.storage.games import hosting
from countdown_desktop.storage.games.headers import latest_game
from countdown_desktop.storage.games.hosting import begin_game, reopen_game, rules_to_reopen
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.word_lists import keep_word_list, packed_list, remove_word_list
from tests.support.fake_time import FakeTime
from tests.support.languages import own_list
from tests.support.seating import setup_for
from tests.support.spell_checker import install_hunspell, needs_enchant

SHORT = HouseRules(rounds="LLNLC", winning_score=40)


def played(game, rules):
    time = FakeTime()
    host = begin_game(replace(setup_for(game, levels=(3, 5), seed=17), rules=rules), time)
    while not host.game.finished:
        if (wait := host.wake_in()) is None:
            host.do(Next())
        else:
            time.now += wait
            host.tick()
    host.close()
    return host


def saved(dictionary, monkeypatch, alphabet=None):
    """With an alphabet, as the release began every game."""
    with monkeypatch.context() as patch:
        if alphabet:
            patch.setattr(hosting, "alphabet_of", lambda name: alphabet)
        begin_game(setup_for(dictionary=dictionary), FakeTime()).close()
    return latest_game()


def reopened(path):
    host, warning = reopen_game(path, FakeTime())
    host.close()
    return host, warning


@pytest.mark.parametrize("game", ["countdown", "crashword"])
@pytest.mark.parametrize("language", BEYOND_ENGLISH)
def test_a_seeded_game_plays_to_its_end_and_reopens(language, game):
    host = played(game, with_language(SHORT, language))
    words, rounds = host.officials.referee, host.game.recap()
    assert host.game.alphabet == ALPHABETS[language] and host.game.winners
    answers = [answer for round in rounds if round.kind != "numbers" for answer in round.answers if answer]
    found = [answer.text for answer in answers if answer.valid and not answer.text.startswith("CRASH")]
    assert len(found) >= 4 and all(word in words.playable(word) for word in found)
    assert all(round.solution in words for round in rounds if round.kind == "conundrum")
    assert all(0 < share <= 1 for share in shares(host.game, words))
    again, warning = reopened(latest_game())
    assert warning is None and again.game.totals == host.game.totals


@needs_enchant
@pytest.mark.parametrize("game", ["countdown", "crashword"])
def test_under_a_spell_checker_there_is_no_maximum_and_no_share(game):
    host = played(game, replace(SHORT, dictionary="en_GB", rounds="L", winning_score=5))
    words, round = host.officials.referee, host.game.recap()[0]
    best = possible(round, host.game.rules, words)
    assert best.words and not best.complete and best.maximum is None
    assert shares(host.game, words) == (None, None)
    if game == "countdown":
        assert Scorer(words).tally(host.game).maximum is None


def test_practice_takes_the_alphabet_too():
    setup = practice_setup("L", Seat("ann", "Ann"), with_language(SHORT, "spanish"), timed=False)
    assert begin_game(setup, FakeTime()).game.alphabet == SPANISH


@needs_enchant
def test_a_released_save_keeps_the_english_alphabet(tmp_path, monkeypatch):
    install_hunspell(tmp_path, monkeypatch, "es_PH", ["mañana"])
    host, warning = reopened(saved("es_PH", monkeypatch, ENGLISH))
    assert warning is None and host.game.alphabet == ENGLISH and host.officials.knows("MANANA")
    assert all(host.officials.conundrum(["X"] * draw).answer.isascii() for draw in range(60))


def test_a_save_keeps_the_households_french_and_says_when_it_has_gone(monkeypatch):
    own_list("french", ["ZZZ"], monkeypatch)
    host, warning = reopened(path := saved("french", monkeypatch))
    assert warning is None and host.game.alphabet == ENGLISH and host.officials.knows("ZZZ")
    remove_word_list("french")
    assert reopened(path)[1].facts == {"name": "french", "other": "british"}


def test_the_stand_in_for_a_list_is_in_its_language(monkeypatch):
    keep_word_list("Clase", packed_list(["AÑO"], alphabet=SPANISH))
    path = saved("Clase", monkeypatch)
    remove_word_list("Clase")
    host, warning = reopened(path)
    assert rules_to_reopen(path).dictionary == warning.facts["other"] == "spanish"
    assert host.officials.knows("NIÑO")
