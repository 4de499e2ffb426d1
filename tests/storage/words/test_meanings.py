import re
import subprocess
import sys

import pytest

from countdown_desktop.solvers.dictionary import FAMILIAR
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import listed_words, unfit_in
from countdown_desktop.storage.words.meanings import english_meanings, plain_meaning
from countdown_desktop.storage.words.packed_words import ENGLISH_LISTS, bundled_list
from data.plain_meanings import written_meanings

CHILD, ADULT = (listed_words(resource("words", f"{kind}-words.txt")) for kind in ("child", "adult"))


def read(name):
    lines = resource("words", name).read_text(encoding="utf-8").splitlines()
    return {word: meanings for word, *meanings in (line.split("\t") for line in lines)}


@pytest.fixture(scope="module")
def plain():
    return read("plain-meanings.tsv")


@pytest.fixture(scope="module")
def wordnet():
    return read("meanings.tsv")


@pytest.fixture(params=["plain", "wordnet"])
def table(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("KNEE", "the joint in the middle of the leg"),
        ("RANCH", "a large farm for cattle or horses"),
        ("HAJJI", "a Muslim who has made the holy journey"),
        ("WAS", "past tense of BE: to exist"),
        ("TARTS", "plural of TART: an open pastry case"),
        ("MICE", "plural of MOUSE: a small rodent"),
        ("HAPPIEST", "most HAPPY: feeling glad"),
        ("TRAINS", "plural of TRAIN: a line of carriages"),
        ("TRAINED", "past tense of TRAIN: to teach"),
        ("EVENING", "the end of the day"),
        ("STOCKING", "a long, thin sock"),
        ("SINGED", "past tense of SINGE: to burn"),
        ("BUSHED", "very tired"),
        ("MINOR", "small or less important"),
        ("HARBOR", "a sheltered place for boats"),
        ("MEMORIZES", "form of MEMORIZE: to learn by heart"),
    ],
)
def test_a_plain_meaning_is_the_one_that_a_family_means_and_leads_a_look_up(word, meaning):
    assert plain_meaning(word).startswith(meaning)
    assert english_meanings(word)[0] == plain_meaning(word)


def test_an_inflection_never_takes_a_line_that_is_itself_about_an_inflection():
    inflected = (line for lines in written_meanings().values() for line in lines if line.part != "other")
    assert [line for line in inflected if re.search("(tense|form|plural) of [A-Z]", line.text)] == []


def test_wordnet_is_only_for_a_look_up():
    assert plain_meaning("ZYGOMATIC") == ""
    assert "cheek" in english_meanings("ZYGOMATIC")[0]


@pytest.mark.parametrize(
    ("word", "unfit"),
    [("OFF", "kill"), ("HAJJI", "soldiers"), ("WASTE", "kill"), ("KNEECAP", "shoot"), ("UPLIFT", "breasts")],
)
def test_a_look_up_leaves_out_the_violent_and_sexual_senses_of_an_ordinary_word(wordnet, word, unfit):
    assert wordnet[word] and unfit not in " ".join(wordnet[word])


def test_a_word_that_has_only_a_violent_sense_can_be_looked_up():
    assert "murder" in " ".join(english_meanings("ASSASSINATE"))


def test_no_meaning_is_cut_short(wordnet):
    assert wordnet["RANCH"][0].endswith("needed to raise livestock")
    assert [word for word, meanings in wordnet.items() if "…" in "".join(meanings)] == []


def test_any_line_of_a_table_is_found_and_nothing_else(table):
    words = list(table)
    assert words == sorted(words)
    assert all(map(english_meanings, [*words[::197], words[-1]]))
    assert [english_meanings(word) for word in ("", "AAAAAA", "CATT", "ZZZZZZ", "É\ud800")] == [()] * 5


def test_every_inflection_leads_to_a_meaning(table):
    for word, meanings in table.items():
        for meaning in meanings:
            if form := re.fullmatch(r".* ([A-Z]+): (\d)", meaning):
                meaning = table[form[1]][int(form[2]) - 1]
            assert re.search(r"[a-z]|^\d", meaning) and not re.search(r": \d$", meaning), word


def test_no_unfit_word_is_defined_or_used_in_a_meaning(table):
    text = " ".join([*table, *(meaning for meanings in table.values() for meaning in meanings)])
    assert set(re.findall("[A-Z]+", text.upper())) & unfit_in("english").words == set()


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_every_word_that_can_lead_the_corner_can_be_looked_up(plain, wordnet, name):
    familiar = {word for word, level in bundled_list(name).entries() if level <= FAMILIAR}
    assert len(familiar) > 70_000 and familiar - plain.keys() - wordnet.keys() == set()


def test_the_plain_meanings_are_short_and_as_fresh_as_their_source(plain):
    written = {word: [line.text for line in lines] for word, lines in written_meanings().items()}
    assert [word for word, texts in written.items() if max(map(len, texts)) > 75] == []
    # A line that points to another word's is stored as its place.
    stale = [word for word, texts in written.items() if plain.get(word) != texts]
    assert [word for word in stale if plain_meaning(word) != written[word][0]] == [], "run build_words.py"


def test_every_word_that_a_child_knows_has_a_plain_meaning_and_is_fit(plain):
    assert len(CHILD) > 9000 and CHILD - plain.keys() == set()
    assert CHILD.isdisjoint(ADULT | unfit_in("english").words)


@pytest.mark.parametrize("word", ["FATSO", "COMMIE", "WEIRDOS", "DIMWIT", "PERINEAL"])
def test_an_insult_or_a_private_word_stands_but_is_never_offered(word):
    british = bundled_list("british")
    assert word in british and word not in british.playable(word)


@pytest.mark.parametrize("word", ["NEUTERING", "BESTEST", "HONESTEST", "BOOZING"])
def test_some_words_are_only_for_adults(word):
    glossary = bundled_list("british").glossary
    assert not glossary.suits_child(word) and glossary.suits_child("NEUTRAL")


@pytest.mark.parametrize(("made_up", "real"), [("HALFS", "HALVES"), ("DEERS", "DEER"), ("STEALED", "STOLE")])
def test_a_made_up_ending_does_not_stand(made_up, real):
    for words in map(bundled_list, ENGLISH_LISTS):
        assert made_up not in words and real in words


def test_meanings_are_not_opened_until_one_is_wanted():
    code = (
        "from countdown_desktop.storage.words import dictionaries, meanings;"
        "opened = []; meanings.mapped = opened.append;"
        "dictionaries.referee('british').longest('CAT'); print(len(opened))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "0"
