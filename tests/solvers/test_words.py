import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.baselines import words_on_board, words_with_wilds
from countdown_desktop.solvers.dictionary import EVERYDAY, RARE, UNVETTED
from countdown_desktop.solvers.filtered import FilteredDictionary
from countdown_desktop.solvers.word_index import intact_version, pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.words.packed_words import bundled_list


@pytest.fixture(scope="module")
def levels():
    return dict(bundled_list("british").entries())


def in_order(words, levels):
    return sorted(words, key=lambda word: (-len(word), levels[word], word))


def seeded_boards(count, size):
    chance = random.Random(size)
    return ["".join(chance.choices("AAAEEEEIIIOOUBCDDFGHLLMNNPRRSSTTVWY", k=size)) for _ in range(count)]


def test_nine_letters_agree_with_the_baseline(levels):
    words = list(levels)
    for board in [*seeded_boards(25, 9), "EEEEERSNT", "AAAABNNRS", "AEIOUAEIO", "QXZJKVWFB", "SSSSEESPO"]:
        expected = in_order(words_on_board(words, board), levels)
        assert bundled_list("british").playable(board, level=UNVETTED) == expected
        assert bundled_list("british").playable(board) == [word for word in expected if levels[word] <= RARE]


def test_twelve_dice_and_four_wilds_agree_with_the_baseline(levels):
    everyday = [word for word, level in levels.items() if level <= EVERYDAY]
    for dice in seeded_boards(3, 12):
        expected = in_order(words_with_wilds(everyday, dice, 4), levels)
        assert bundled_list("british").playable(dice, 4, level=EVERYDAY) == expected
        longest = [word for word in expected if len(word) == len(expected[0])]
        assert bundled_list("british").longest(dice, 4, level=EVERYDAY) == longest


@given(
    levels=st.dictionaries(st.text("AEUST", min_size=1, max_size=11), st.sampled_from([10, 35, RARE])),
    letters=st.text("AEUSTZ", max_size=12),
    wilds=st.integers(0, 4),
    level=st.sampled_from([5, 10, 50, RARE]),
)
def test_any_list_agrees_with_the_baseline(levels, letters, wilds, level):
    words = WordList(pack(levels))
    expected = in_order(words_with_wilds([w for w in levels if levels[w] <= level], letters, wilds), levels)
    assert words.playable(letters, wilds, level=level) == expected
    assert words.longest(letters, wilds, level=level) == [w for w in expected if len(w) == len(expected[0])]
    assert dict(words.entries()) == levels == {word: words.level(word) for word in levels}
    assert all(word in words for word in levels)
    assert (letters in words) == (letters in levels)


def test_an_unfit_word_is_accepted_but_never_offered():
    words = WordList(pack({"RUDE": 20, "RUED": 50, "DUE": 10}, unfit={"RUDE", "ABSENT"}))
    assert "RUDE" in words and words.level("RUDE") == 20 and "ABSENT" not in words
    assert words.playable("RUDE") == words.playable("", 4) == ["RUED", "DUE"]
    assert words.spellings("RUE") == ["DUE", "RUED"]
    assert len(words) == 3 and dict(words.entries(unfit=True)).keys() == {"RUDE", "RUED", "DUE"}


def test_sifting_out_the_longest_word_leaves_the_next_length():
    words = FilteredDictionary(WordList(pack({"CART": 10, "CAT": 10, "AT": 10})), lambda word: word != "CART")
    assert "CART" in words
    assert words.longest("TRAC") == ["CAT"]
    assert words.playable("TRAC") == ["CAT", "AT"]


@pytest.mark.parametrize("slip", ["PLAENT", "PLANT", "PLANNET", "PLANIT", "LPANET", "PLANETT"])
def test_a_word_one_slip_away_is_offered(slip):
    assert WordList(pack({"PLANET": 10, "COMET": 10})).spellings(slip) == ["PLANET"]


@pytest.mark.parametrize("text", ["", "cat", "CAT\n", "CÄT", "\ud800AT", "CAT" * 100])
def test_odd_text_is_no_word(text):
    words = WordList(pack({"CAT": 10, "CATS": 10}))
    assert text not in words and words.level(text) == RARE


def test_any_cut_or_changed_byte_is_noticed():
    packed = pack({"CAT": 10})
    assert intact_version(packed) == 2
    for at in range(len(packed)):
        assert intact_version(packed[:at]) is None
    for at in range(16, len(packed)):
        assert intact_version(packed[:at] + bytes([packed[at] ^ 1]) + packed[at + 1 :]) is None
