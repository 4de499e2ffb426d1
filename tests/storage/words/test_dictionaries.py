import json
import os
import subprocess
import sys

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.words.dictionaries import dictionary_names, open_dictionary
from tests.support.known_answers import CASES
from tests.support.spell_checker import install_hunspell, needs_enchant


def test_every_televised_word_is_judged_as_it_was_on_the_day():
    games = json.loads((CASES / "televised-games.json").read_text(encoding="utf-8"))
    played = [word for game in games for round_ in game["rounds"] for word in round_.get("words", [])]
    assert len(played) == 40
    assert [word for word in played if word and word not in open_dictionary("british")] == [
        "HONORED",
        "STINKED",
    ]


@pytest.mark.parametrize("name", ["british", "american"])
def test_weeds_are_out_and_their_lookalikes_are_in(name):
    words = open_dictionary(name)
    weeds = ["B", "LS", "KB", "KW", "OK", "LX", "XIV", "CSC", "UFO", "PARIS", "SPAIN", "WIGAN", "CAPITA"]
    real = [
        "A",
        "I",
        "AS",
        "MIX",
        "XI",
        "NTH",
        "CHINA",
        "TURKEY",
        "MERLOT",
        "PSALTER",
        "SAWN",
        "LOCH",
        "ZEROES",
    ]
    assert [word for word in weeds if word in words] == []
    assert [word for word in real if word not in words] == []


@pytest.mark.parametrize("name", ["british", "american"])
def test_clipped_modern_and_short_words_are_in_and_names_and_run_together_ones_are_out(name):
    words = open_dictionary(name)
    real = "ADMINS APPS INTROS UNMUTED BARCODES UPCYCLING VOCAB COL MAX OP"
    unreal = "FULHAM WORTHING THERES TODAYS THANKYOU ASWELL NEVERMIND NOTRE UG"
    assert [word for word in f"{real} {unreal}".split() if word in words] == real.split()


@pytest.mark.parametrize(("british", "american"), [("COLOUR", "COLOR"), ("HONOURED", "HONORED")])
def test_each_country_has_its_own_spelling(british, american):
    assert british in open_dictionary("british") and american not in open_dictionary("british")
    assert american in open_dictionary("american") and british not in open_dictionary("american")


def test_an_obscenity_stands_but_is_not_suggested():
    words = open_dictionary("british")
    assert "SHIT" in words
    assert "THIS" in words.playable("SHIT") and "SHIT" not in words.playable("SHIT")
    assert "SHIT" not in words.spellings("SHITT") + words.playable("SHI", 1)


def test_a_name_is_in_any_case():
    assert open_dictionary(" British ") is open_dictionary("british")


@pytest.mark.parametrize("name", ["klingon", "", "../british", "a\0b", "\ud800"])
def test_an_unknown_name_is_told_what_there_is(name):
    with pytest.raises(Refusal) as refusal:
        open_dictionary(name)
    assert refusal.value.reason.code == "no_such_dictionary"
    assert refusal.value.reason.facts["names"].startswith("british, american")


@needs_enchant
def test_enchant_is_a_referee_and_not_just_a_spell_checker():
    words = open_dictionary("EN-gb")
    assert "en_GB" in dictionary_names()
    assert all(word in words for word in ["COLOUR", "CANAPE", "A", "CHINA", "NTH"])
    assert not any(
        word in words for word in ["LONDON", "BBC", "FTP", "MPH", "KG", "B", "XLI", "COLOR", "", "A\0"]
    )


@needs_enchant
def test_the_solvers_offer_only_what_enchant_accepts():
    words, british = open_dictionary("en_GB"), open_dictionary("british")
    offered = words.playable("CANAPESRT")
    assert "CANAPES" in offered and set(offered) < set(british.playable("CANAPESRT"))
    assert all(word in words for word in offered)
    assert words.longest("CANAPESRT")[0] == "PANCREAS" and words.level("PANCREAS") <= EVERYDAY


@needs_enchant
@pytest.mark.parametrize("name", ["british", "en_GB"])
def test_enchant_offers_valid_spellings_from_further_than_one_slip(name):
    words = open_dictionary(name)
    assert words.spellings("FONETIC")[0] == "PHONETIC"
    assert all(word in words for slip in ["LONDN", "COLOR", "ALOT"] for word in words.spellings(slip))
    assert words.spellings("") == words.spellings("A B") == []


@needs_enchant
@pytest.mark.parametrize(
    ("tag", "listed", "valid", "invalid"),
    [
        ("fr_MC", "élève hétérogénéité œuvre km Lyon", "ELEVE HETEROGENEITE OEUVRE", "KM LYON ELEVA"),
        ("de_LI", "Straße über", "STRASSE ÜBER", "STRASE UBER"),
        ("et_EE", "sõna", "SONA", "SENA"),
    ],
)
def test_accents_are_ignored_in_any_language(tmp_path, monkeypatch, tag, listed, valid, invalid):
    install_hunspell(tmp_path, monkeypatch, tag, listed.split())
    words = open_dictionary(tag)
    assert [word for word in (valid + " " + invalid).split() if word in words] == valid.split()


def run_python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.stderr == ""
    return done.stdout.strip()


def test_all_else_works_without_the_enchant_library(tmp_path):
    code = (
        "from countdown_desktop.storage.words.dictionaries import *;"
        "print(dictionary_names(), referee('british').spellings('RECIEVE')[0])"
    )
    missing = str(tmp_path / "libenchant.so")
    assert (
        run_python(code, PYENCHANT_LIBRARY_PATH=missing)
        == "['british', 'american', 'french', 'spanish', 'german'] RECEIVE"
    )


def test_enchant_is_not_loaded_until_it_is_needed():
    code = (
        "import sys; from countdown_desktop.storage.words.dictionaries import referee;"
        "print('CAT' in referee('british'), 'enchant' in sys.modules)"
    )
    assert run_python(code) == "True False"
