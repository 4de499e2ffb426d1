import re
import subprocess
import sys

import pytest

from countdown_desktop.solvers.dictionary import FAMILIAR
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.meanings import english_meanings
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
from data.meanings import own_meanings


@pytest.fixture(scope="module")
def table():
    lines = resource("words", "meanings.tsv").read_text(encoding="utf-8").splitlines()
    return {word: meanings for word, *meanings in (line.split("\t") for line in lines)}


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("WAS", "past tense of BE: to exist"),
        ("TARTS", "plural of TART: an open pastry case"),
        ("TIGER", "wild cat"),
        ("HUFFED", "past tense of HUFF: to breathe out"),
        ("SIRENS", "plural of SIREN: a device"),
        ("BROADS", "plural of BROAD: a shallow lake"),
        ("MICE", "plural of MOUSE: a small rodent"),
        ("HAPPIEST", "superlative of HAPPY: "),
        ("THE", "word that points"),
        ("BARCODE", "stripes"),
    ],
)
def test_the_first_meaning_is_the_one_that_a_family_means(word, meaning):
    assert meaning in english_meanings(word)[0]


def test_any_line_of_the_table_is_found_and_nothing_else(table):
    words = list(table)
    assert words == sorted(words)
    for word in [*words[::97], words[-1]]:
        assert len(english_meanings(word)) == len(table[word])
    assert [english_meanings(word) for word in ("", "AAAAAA", "CATT", "ZZZZZZ", "É\ud800")] == [()] * 5


def test_every_inflection_leads_to_a_short_meaning(table):
    for word, meanings in table.items():
        for meaning in meanings:
            if form := re.fullmatch(r".* of ([A-Z]+): (\d)", meaning):
                meaning = table[form[1]][int(form[2]) - 1]
            assert re.search(r"[a-z]|^\d", meaning) and not re.search(r": \d$", meaning), word
            assert len(meaning) <= 130, word


def test_no_unfit_word_is_defined_or_used_in_a_meaning(table):
    text = " ".join([*table, *(meaning for meanings in table.values() for meaning in meanings)])
    assert set(re.findall("[A-Z]+", text.upper())) & unfit_in("english").words == set()


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_every_word_that_can_lead_the_corner_has_a_meaning(table, name):
    familiar = [word for word, level in bundled_list(name).entries() if level <= FAMILIAR]
    assert len(familiar) > 70_000 and [word for word in familiar if word not in table] == []


def test_our_own_meanings_are_in_the_table(table):
    stale = [word for word, ours in own_meanings().items() if ours[0].text not in english_meanings(word)]
    assert stale == [], "run packaging/build_words.py"


def test_meanings_are_not_opened_until_one_is_wanted():
    code = (
        "from countdown_desktop.storage.words import dictionaries, meanings;"
        "opened = []; meanings.mapped = opened.append;"
        "dictionaries.referee('british').longest('CAT'); print(len(opened))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "0"
