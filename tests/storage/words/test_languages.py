import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from benchmarks.baselines import words_on_board, words_with_wilds
from countdown_desktop.model.alphabet import ALPHABETS, ENGLISH, FRENCH, SPANISH
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.corner_words import corner_words
from countdown_desktop.solvers.dictionary import EVERYDAY, FAMILIAR, UNVETTED
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import (
    dictionary_names,
    language_of,
    open_dictionary,
    referee,
)
from countdown_desktop.storage.words.glossaries import glossary_of
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH
from countdown_desktop.storage.words.mime_words import mime_words
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.storage.words.word_lists import keep_word_list, packed_list, remove_word_list
from tests.support.known_answers import cases
from tests.support.languages import own_list
from tests.support.spell_checker import install_hunspell, needs_enchant

each_language = pytest.mark.parametrize("language", BEYOND_ENGLISH)


@each_language
def test_the_known_answers(language):
    words = open_dictionary(language.upper())
    rows = [row for row in cases("other-languages.tsv") if row["dictionary"] == language]
    assert len(rows) > 15 and (words.alphabet, words.language) == (ALPHABETS[language], language)
    assert [
        row for row in rows if (words.alphabet.fold(row["word"]) in words) != (row["valid"] == "yes")
    ] == []


def test_frequent_words_that_the_spanish_source_lacks_are_in():
    assert all(word in open_dictionary("spanish") for word in ("GENES", "PINGUINO", "ABUELITA", "YOGA"))


@pytest.mark.parametrize(
    ("language", "unfit", "innocent"),
    [
        ("french", "MERDE SALOPES CONNARD ENCULE PEDE NEGRE", "VIOLENT VIOLET CONNU"),
        ("spanish", "ANO MIERDAS COÑO MARICON FOLLAMOS PUTAS", "AÑO CONO DEFECTO"),
        ("german", "ARSCH SCHEISSE GEFICKT HUREN NEGER ZIGEUNERIN", "BARSCH HARSCH VOGEL"),
    ],
)
def test_an_unfit_word_stands_but_is_never_offered(language, unfit, innocent):
    words = open_dictionary(language)
    for word in unfit.split():
        assert word in words and word not in words.playable(word, level=UNVETTED)
    assert all(word in words.playable(word) for word in innocent.split())


def test_the_corner_leads_with_familiar_words_and_has_no_meanings():
    words = open_dictionary("french")
    found = corner_words("SNOREGNAM", 0, words)
    assert found.words == ("MANGERONS",) and found.longest == 9 and found.complete
    assert words.glossary.look_up("PAIN") == () and "MAISON" in words.spellings("MAISSON")


@pytest.mark.parametrize("language", ["spanish", "german"])
def test_the_solvers_agree_with_a_plain_search_in_any_alphabet(language):
    alphabet, chance = ALPHABETS[language], Random(1)
    letters = "AENS" + "".join(set(alphabet.letters) - set(ENGLISH.letters))
    listed = sorted({"".join(chance.choices(sorted(letters), k=chance.randint(1, 10))) for _ in range(1500)})
    words = WordList(pack(dict.fromkeys(listed, 10), alphabet=alphabet))
    assert all(word in words for word in listed)
    for _ in range(20):
        board = "".join(chance.choices(sorted(letters), k=9))
        assert sorted(words.playable(board)) == words_on_board(listed, board)
        assert sorted(words.playable(board, 1)) == words_with_wilds(listed, board, 1)


@each_language
def test_the_piles_follow_the_letters_of_familiar_words(language):
    words = open_dictionary(language)
    familiar = (word for word, level in words.entries() if level <= FAMILIAR and 4 <= len(word) <= 9)
    used, cards = Counter("".join(familiar)), Counter(find_rules(language).letter_cards)
    vowels = set(words.alphabet.vowels)
    for pile, size in ((vowels, 67), (set(words.alphabet.letters) - vowels, 74)):
        for letter in pile:
            assert cards[letter] and abs(cards[letter] - size * used[letter] / sum(map(used.get, pile))) < 1


@each_language
def test_the_words_to_mime_are_fit_to_offer(language):
    assert len(mime_words(language)) >= 150
    assert [word for word in mime_words(language) if not open_dictionary(language).suggests(word)] == []


def test_a_household_word_keeps_its_letters_where_the_alphabet_has_them():
    household_words.allow("ñux")
    household_words.ban("caña")
    spanish = referee("spanish")
    assert "ÑUX" in spanish and "NUX" not in spanish and "CAÑA" not in spanish and "CANA" in spanish
    assert "NUX" in referee("british") and referee("british").longest("Q", 3)[0].isascii()


def test_a_list_imported_in_a_language_has_its_letters_levels_and_unfit_words():
    taken, _ = word_importer(table := Text("x", "año\nano\nárbol\nniño\nluz\nCasa\nMadrid"), SPANISH).read(
        table
    )
    assert taken == ["AÑO", "ANO", "ARBOL", "NIÑO", "LUZ", "CASA"]
    keep_word_list("Clase", packed_list(taken, alphabet=SPANISH))
    words = open_dictionary("clase")
    assert (words.alphabet, language_of("clase"), words.level("AÑO")) == (SPANISH, "spanish", 10)
    assert words.playable("ANOÑ") == ["AÑO"] and words.glossary.look_up("CASA") == ()


def test_the_frozen_second_version_of_a_list_opens(home):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "word-lists-2", home / "word-lists")
    assert open_dictionary("Clase").playable("OÑAINN") == ["NIÑO", "AÑO"]


def test_a_list_that_was_called_french_stays_the_households(monkeypatch):
    own_list("French", ["CHAT", "ZZZ"], monkeypatch)
    assert "ZZZ" in open_dictionary("french") and open_dictionary("french").alphabet == ENGLISH
    assert open_dictionary("French-Bundled").alphabet == FRENCH
    assert dictionary_names()[2:6] == ["french-bundled", "spanish", "german", "French"]
    assert find_rules("french").dictionary == "french-bundled"
    keep_word_list("french", packed_list(["CHIEN"]), replace=True)
    remove_word_list("french")
    assert open_dictionary("french") is open_dictionary("french-bundled")
    for name in ("french", "german-bundled"):
        with pytest.raises(Refusal, match="kept_name_built_in"):
            keep_word_list(name, packed_list(["CHIEN"]))


@needs_enchant
def test_a_spell_checker_plays_in_its_language_and_claims_no_longest_word(tmp_path, monkeypatch):
    install_hunspell(tmp_path, monkeypatch, "es_GQ", ["año", "árbol", "mañana", "no", "zarabandaz"])
    words = open_dictionary("es_GQ")
    assert words.alphabet == SPANISH and "AÑO" in words and "ANO" not in words and "ARBOL" in words
    found = corner_words("LOBRAÑ", 0, referee("es_GQ"))
    assert found.words == ("ARBOL",) and not found.complete
    assert {"MARIQUITA", "COMPAÑERO"} <= {card.answer for card in cards_for(HouseRules(dictionary="es_GQ"))}
    as_released = open_dictionary("es_GQ", ENGLISH)
    assert "MANANA" in as_released and as_released.longest("AO", 1) == ["NO"]


@pytest.mark.parametrize(
    "word", ["KOALA", "KOALAS", "KAYAK", "SUSHI", "TUCAN", "TUCANES", "KIWI", "CALABACIN"]
)
def test_spanish_has_the_words_that_its_source_lacks(word):
    assert open_dictionary("spanish").suggests(word)


@pytest.mark.parametrize(
    ("language", "word", "written"),
    [
        ("french", "FENETRE", "FENÊTRE"),
        ("french", "COEUR", "COEUR"),
        ("french", "GARCON", "GARÇON"),
        ("spanish", "AÑADI", "AÑADÍ"),
        ("spanish", "PINGUINO", "PINGÜINO"),
        ("german", "CAFE", "CAFÉ"),
        ("german", "FÜSSE", "FÜSSE"),
    ],
)
def test_a_word_is_written_with_its_accents(language, word, written):
    assert glossary_of(language).written(word) == written


@pytest.mark.parametrize(
    ("language", "known", "unknown"),
    [
        ("english", "KITTEN", "BESTEST"),
        ("french", "MANGENT MAISONS", "CONSTITUA ARRIVA"),
        ("spanish", "COMEMOS JIRAFAS", "CONSTITUYA"),
        ("german", "SPIELT KATZEN", "VERFASSUNG"),
    ],
)
def test_a_child_knows_simple_words_and_their_usual_forms(language, known, unknown):
    words = [*known.split(), *unknown.split()]
    assert list(filter(glossary_of(language).child_knows, words)) == known.split()


def test_a_literary_tense_is_no_everyday_word():
    french = open_dictionary("french")
    assert french.level("CONSTITUA") > EVERYDAY >= french.level("CONSTITUE")
