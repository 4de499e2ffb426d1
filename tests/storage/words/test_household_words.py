import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import open_dictionary, referee
from countdown_desktop.storage.words.household_words import HouseholdWords, allow, ban, forget, load, trouble


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "household-words.json"


def test_the_referee_follows_each_ruling_at_once():
    words = referee("british")
    assert "BLORP" not in words and "CAT" in words
    allow(" blórp ")
    ban("Cat")
    assert "BLORP" in words and "CAT" not in words and "CAT" in open_dictionary("british")
    ban("blorp")
    forget("cat")
    assert "BLORP" not in words and "CAT" in words
    assert load() == HouseholdWords(banned=("BLORP",))


def test_the_solvers_follow_the_rulings():
    words = referee("british")
    ban("auctioned")
    assert words.longest("EDUCATION") == ["EDUCATION", "CAUTIONED"]
    allow("noitacude")
    allow("education")
    allow("duca")
    assert words.longest("EDUCATION") == ["EDUCATION", "CAUTIONED", "NOITACUDE"]
    assert words.longest("EDUCATION", level=EVERYDAY) == ["EDUCATION", "CAUTIONED"]
    assert words.playable("DUCA")[0] == words.longest("DUCA")[0] == "DUCA"
    ban("receive")
    assert "RECEIVE" not in words.spellings("RECIEVE")


def test_an_allowed_obscenity_is_still_not_suggested():
    allow("shit")
    assert "SHIT" not in referee("british").playable("SHIT")


@pytest.mark.parametrize("text", ["", "can't", "two words", "a" * 61])
def test_only_a_word_can_be_ruled_on(text):
    with pytest.raises(Refusal, match="not_a_word"):
        allow(text)


def test_what_another_copy_of_the_app_writes_is_seen(file):
    words = referee("british")
    allow("zib")
    assert "BLORP" not in words
    shutil.copy(Path(__file__).parents[2] / "samples" / "household-words-1.json", file)
    assert "BLORP" in words and "CAT" not in words


def test_writers_at_once_lose_nothing():
    words = [f"ZZ{letter}" for letter in "ABCDEFGH"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(allow, words))
    assert load().allowed == tuple(words)


def test_a_file_edited_by_hand_is_read(file):
    file.write_text('{"version": 1, "allowed": ["blorp", "zib"], "banned": ["Zib"]}', encoding="utf-16")
    assert load() == HouseholdWords(allowed=("BLORP",), banned=("ZIB",))


def test_a_damaged_file_is_set_aside(file, home):
    file.write_text('{"version": 1, "allowed": ["BLO')
    assert allow("zib").allowed == ("ZIB",)
    assert trouble().code == "file_set_aside" and trouble() is None
    assert [path.read_text() for path in home.glob("*.damaged-*")] == ['{"version": 1, "allowed": ["BLO']


def test_a_newer_file_is_left_alone(file):
    text = f'{{"version": {household_words.VERSION + 1}, "banned": ["CAT"]}}'
    file.write_text(text)
    assert "CAT" in referee("british")
    with pytest.raises(Refusal, match="file_newer"):
        allow("zib")
    assert file.read_text() == text
