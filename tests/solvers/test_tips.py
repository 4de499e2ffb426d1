from random import Random

import pytest

from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.recap import Answer
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.solvers.tips import number_tip, word_tip
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.storage.words.packed_words import bundled_list


def told(word, letters, words, company=Company.ADULTS, **glossary):
    dictionary = WordList(pack(dict.fromkeys(words.split(), 10)), glossary=Glossary(**glossary))
    tip = word_tip(word, letters, dictionary, company)
    return tip and sentence(tip)


@pytest.mark.parametrize(
    ("word", "letters", "words", "tip"),
    [
        ("ROAD", "ROADSQQ", "ROAD ROADS", "ROAD had the S to spare: ROADS."),
        ("ROAST", "ROASTING", "ROASTS ROASTING", "Put ING after ROAST to make ROASTING."),
        ("LOCK", "UNLOCKQ", "UNLOCK", "Put UN in front of LOCK to make UNLOCK."),
        ("ROAD", "BROADEN", "BROADEN", "ROAD was hiding inside BROADEN."),
        ("RAIN", "RAINDQ", "DINAR", "Mix the D into RAIN to make DINAR."),
        ("", "BAKINGE", "BAKE BAKING", "The ending -ING leads to BAKING."),
        ("GUN", "RUNNING", "RUN RUNNING", "The ending -ING leads to RUNNING."),
        ("", "STRINGQ", "STRING", None),
        ("ROADS", "ROADSQQ", "ROAD ROADS", None),
        ("ROAD", "ROADQQQ", "ROAD ROADS", None),
    ],
)
def test_a_tip_starts_from_the_players_word(word, letters, words, tip):
    assert told(word, letters, words) == tip


def test_a_childs_tip_has_a_word_that_a_child_knows():
    asked = "ROAD", "BROADENS", "ROADS BROADENS"
    assert "BROADENS" in told(*asked)
    assert "ROADS." in told(*asked, Company.CHILDREN, child_knows=lambda word: word == "ROADS")


@pytest.mark.parametrize("name", ["british", "french", "spanish", "german"])
def test_every_tip_is_true_in_each_language(name):
    words, luck, codes = referee(name), Random(1), set()
    for _ in range(40):
        letters = "".join(luck.sample("AAEEEIIOU", 4) + luck.sample("CDGLMNNRRSSTT", 5))
        own = next(iter(words.longest(letters[1:7], level=words.familiar)), "")
        for word in (own, ""):
            if tip := word_tip(word, letters, words, Company.FAMILY):
                longer = words.alphabet.fold(tip.facts["longer"])
                assert longer in words and spelt_by(longer, letters) and len(longer) > len(word)
                assert words.glossary.suits_child(longer) and sentence(tip)
                codes.add(tip.code)
    assert {"tip_ending", "tip_spare_letter", "tip_mix_in"} <= codes


def test_a_tip_does_not_load_the_index_of_every_board():
    words = bundled_list("british")
    loaded = ("_buckets", "_board_words")
    for name in loaded:
        vars(words).pop(name, None)
    assert word_tip("ROAD", "ROADSTEIN", referee("british"), Company.CHILDREN)
    assert not vars(words).keys() & set(loaded)
    words.playable("ROADSTEIN")
    assert vars(words).keys() >= set(loaded)


@pytest.mark.parametrize(
    ("number", "working", "target", "tip"),
    [
        (375, "75 x 5", 383, "375 was one step away: 375 + 8 = 383."),
        (375, "75 x 5", 385, "375 was two steps away: 375 + 8 + 2 = 385."),
        (383, "75 x 5 = 375\n375 + 8 = 383", 391, None),
        (375, "", 383, "5 × 75 makes 375, and then 375 + 8 = 383."),
        (375, "75 x 5", 375, None),
        (997, "", 999, None),
    ],
)
def test_a_near_miss_is_finished_with_the_cards_left_over(number, working, target, tip):
    found = number_tip(Answer(str(number), True, working=working), (75, 5, 8, 2), target)
    assert (found and sentence(found)) == tip
    if found and working:
        assert check_working(f"{working}, {found.facts['sum']}", (75, 5, 8, 2)).value == target
