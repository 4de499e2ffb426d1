import pytest

from countdown_desktop.model.alphabet import ENGLISH, FRENCH, GERMAN, SPANISH


@pytest.mark.parametrize(
    ("alphabet", "typed", "cards"),
    [
        (ENGLISH, " canapé ", "CANAPE"),
        (ENGLISH, "año", "ANO"),
        (FRENCH, "cœur", "COEUR"),
        (SPANISH, "año", "AÑO"),
        (SPANISH, "an\u0303o", "AÑO"),
        (SPANISH, "pingüino", "PINGUINO"),
        (GERMAN, "Größe", "GRÖSSE"),
        (GERMAN, "GRÖẞE", "GRÖSSE"),
        (GERMAN, "Café", "CAFE"),
    ],
)
def test_text_folds_into_the_alphabets_own_letters(alphabet, typed, cards):
    assert alphabet.fold(typed) == cards and alphabet.spells(cards)


@pytest.mark.parametrize("typed", ["cafŽ", "bŠr", "mŸll", "it's", "", "да"])
def test_other_text_spells_nothing(typed):
    assert not ENGLISH.spells(ENGLISH.fold(typed))
