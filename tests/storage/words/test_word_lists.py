import base64
import shutil
from pathlib import Path

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.corner_words import corner_words
from countdown_desktop.solvers.dictionary import EVERYDAY, RARE
from countdown_desktop.storage.words.dictionaries import dictionary_names, open_dictionary
from countdown_desktop.storage.words.packed_words import bundled_list
from countdown_desktop.storage.words.word_lists import (
    keep_word_list,
    packed_list,
    remove_word_list,
    word_list_names,
)
from tests.support.imports import import_word_list

SAMPLE = Path(__file__).parents[2] / "samples" / "word-lists-1"


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "Club.txt"
    path.write_text("cat\ntac\nshit\nthis\n")
    return path


@pytest.fixture
def stored(home):
    """The frozen first version: a list called Club, of CAT, TAC and CART."""
    return next(shutil.copytree(SAMPLE, home / "word-lists").iterdir())


def test_an_imported_list_is_a_dictionary(club):
    import_word_list(club)
    club.unlink()
    words = open_dictionary("CLUB")
    assert "Club" in dictionary_names()
    assert "TAC" in words and "ACT" not in words
    assert words.longest("ACT") == ["CAT", "TAC"] and words.level("TAC") == RARE
    assert "SHIT" in words and words.playable("SHIT") == ["THIS"] and words.spellings("SHIP") == []
    assert words.spellings("CTA") == ["CAT"]


def test_a_list_is_replaced_only_on_request_and_can_be_removed(club):
    import_word_list(club, "../R&D")
    assert "CAT" in open_dictionary("../r&d")
    club.write_text("dog")
    with pytest.raises(Refusal, match="kept_name_taken"):
        import_word_list(club, "../r&d")
    import_word_list(club, "../r&d", replace=True)
    assert "CAT" not in open_dictionary("../r&d")
    remove_word_list("../R&D")
    assert word_list_names() == []
    with pytest.raises(Refusal, match="no_such_dictionary"):
        open_dictionary("../r&d")


def test_a_bundled_name_cannot_be_taken(club):
    with pytest.raises(Refusal, match="kept_name_built_in"):
        import_word_list(club, "British")


def test_the_first_version_still_opens(stored):
    words = open_dictionary("club")
    assert words.playable("TRAC") == words.playable("TRA", 1) == ["CART", "CAT", "TAC"]


@pytest.mark.parametrize(("at", "code"), [(8, "kept_newer"), (-1, "kept_damaged"), (0, "kept_damaged")])
def test_a_newer_or_damaged_list_is_refused_untouched(stored, at, code):
    label, contents = stored.read_bytes().splitlines()
    packed = bytearray(base64.b64decode(contents))
    packed[at] += 2
    stored.write_bytes(changed := b'%s\n"%s"\n' % (label, base64.b64encode(packed)))
    with pytest.raises(Refusal, match=code):
        open_dictionary("club")
    assert stored.read_bytes() == changed


def test_a_small_english_list_leads_the_corner_with_its_own_words_and_has_meanings():
    keep_word_list("Topic", packed_list(["CAT", "CART", "TRACE", "REACT", "CATERZ"]))
    words = open_dictionary("Topic")
    assert corner_words("CATERZ", 0, words).words == ("CATERZ",)
    assert words.glossary.look_up("CAT") == open_dictionary("british").glossary.look_up("CAT") != ()


def test_a_list_in_another_language_has_no_english_meanings():
    keep_word_list("Mots", packed_list(["PAIN", "MANGER", "MANGERONS", "BEAUCOUP", "CHIEN"]))
    assert open_dictionary("Mots").glossary.look_up("PAIN") == ()


def test_a_whole_dictionary_leads_the_corner_with_familiar_words_and_names_no_unknown_one():
    everyday = [word for word, level in bundled_list("british").entries() if level <= EVERYDAY]
    keep_word_list("Big", packed_list([*everyday, "CATERZ"]))
    found = corner_words("CATERZ", 0, open_dictionary("Big"))
    assert (len(found.words[0]), len(found.rare)) == (5, 6)
