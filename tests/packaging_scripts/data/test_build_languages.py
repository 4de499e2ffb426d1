import gzip
from collections import Counter

import msgspec
import pytest

from countdown_desktop.model.alphabet import FRENCH, GERMAN, SPANISH
from countdown_desktop.solvers.scrambles import gives_away, may_show
from countdown_desktop.storage.conundrums.packs import load_pack
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH, language_file
from countdown_desktop.storage.words.packed_words import bundled_list
from data import conundrums, language_lists, word_families

each_language = pytest.mark.parametrize("language", BEYOND_ENGLISH)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_french_is_written_out_without_names_symbols_or_elisions(tmp_path):
    rules = "SFX S. Y 2\nSFX S. 0 0/L' .\nSFX S. 0 s [^sx]\nPFX L' Y 1\nPFX L' 0 l' .\nPFX Um 0 kilo/S.() ."
    write(tmp_path / "hunspell/fr.aff", f"FLAG long\n{rules}")
    write(tmp_path / "hunspell/fr.dic", "5\nété/S.()L' po:nom\nLyon\nkm/||\nanti po:pfx\nwatt/Um")
    families = word_families.french(tmp_path, ["dispo/S."])
    assert families == {
        "été": {"été", "étés"},
        "watt": {"watt"},
        "kilowatt": {"kilowatt", "kilowatts"},
        "dispo": {"dispo", "dispos"},
    }


def test_spanish_is_written_out_without_attached_pronouns(tmp_path):
    rules = "SFX S 0 s o\nSFX D r do/S ar\nSFX P r miento/S ar\nSFX À 0 lo r\nPFX h 0 des ."
    write(tmp_path / "hunspell/es_ES.aff", rules)
    write(tmp_path / "hunspell/es_ES.dic", "1\natar/DPÀh")
    families = word_families.spanish(tmp_path, [])
    assert families.keys() == {"atar", "desatar", "atamiento", "desatamiento"}
    assert families["desatar"] == {"desatar", "desatado", "desatados"}
    assert families["atamiento"] == {"atamiento", "atamientos"}


def test_a_german_word_heads_its_regular_forms(tmp_path):
    (path := tmp_path / "tanglet/gamedata/de/words").parent.mkdir(parents=True)
    path.write_bytes(gzip.compress("FUESSE Füße\nFUESSEN Füßen\nGELACHT\nLACHEN\nLACHS Lachs\n".encode()))
    families = word_families.german(tmp_path, [])
    assert families["Füße"] == {"Füße", "Füßen"} and families["lachen"] == {"lachen", "gelacht"}


def test_letters_and_units_are_weeded_out():
    families = {word: {word} for word in ("y", "b", "km", "año", "etc", "co-op")}
    assert language_lists.valid_words(families, SPANISH, ["ETC"]) == {"Y", "AÑO"}


def test_an_unfit_headword_takes_its_forms_but_the_innocent_ones():
    families = {"violer": {"violer", "violé", "violent"}, "violet": {"violet"}, "emmerder": {"emmerde"}}
    labels = {"unfit": {"some": "violer *merd* zob"}, "innocent": {"words": "violent"}}
    assert language_lists.unfit_words(families, FRENCH, labels) == {"VIOLER", "VIOLE", "EMMERDE", "ZOB"}


def test_a_word_takes_the_level_of_its_commonest_spelling(tmp_path):
    steps = [[] for _ in range(601)]
    steps[400], steps[600] = ["masse"], ["öl"]
    (tmp_path / "large_de.msgpack.gz").write_bytes(gzip.compress(msgspec.msgpack.encode([{}, *steps])))
    zipf = language_lists.frequencies(tmp_path, "german")
    levels = language_lists.levels_of(["Maße", "Öl", "Öls"], GERMAN, zipf)
    assert levels == {"MASSE": 10, "ÖL": 35, "ÖLS": 70}


@each_language
def test_the_shipped_lists_follow_the_labels(language):
    words, labels = bundled_list(language), language_lists.labels_of(language)
    fold = words.alphabet.fold
    unfit = set(filter(words.alphabet.spells, map(fold, language_lists.labelled(labels["unfit"]))))
    assert unfit <= words.unfit.words
    assert [word for word in language_lists.labelled(labels["drop"]) if fold(word) in words] == []
    offered = set(map(fold, language_lists.headwords(language, "offered")))
    assert [word for word in offered if word in words and not words.suggests(word)] == []


def test_the_three_take_under_12_megabytes():
    files = [path for language in BEYOND_ENGLISH for path in resource("words", language).iterdir()]
    assert sum(path.stat().st_size for path in files) < 12_000_000


@each_language
def test_the_pack_is_not_stale(language):
    built = conundrums.as_table(conundrums.cards_of(language)).decode().splitlines()
    shipped = language_file(language, "conundrums.tsv").read_text(encoding="utf-8").splitlines()
    assert built == shipped, "run packaging/build_conundrums.py"


@each_language
def test_the_pack_has_sound_cards_of_every_length_and_grade(language):
    words, cards = bundled_list(language), load_pack("standard", language=language)
    for card in cards:
        found = words.longest(card.scramble, level=100)
        assert found == [card.answer] and may_show(card.scramble, words)
        assert not gives_away(card.answer, card.scramble)
    nine = Counter(card.grade for card in cards if len(card.answer) == 9)
    assert nine.total() >= 500 and min(nine[grade] for grade in ("easy", "medium", "hard")) >= 150
    easy = Counter(len(card.answer) for card in cards if card.grade == "easy")
    assert min(easy[length] for length in range(5, 9)) >= 50
