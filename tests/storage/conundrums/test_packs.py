import shutil
from pathlib import Path

import pytest

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.scrambles import CLUES, clues, may_show
from countdown_desktop.storage.conundrums.cards import card_fault
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.conundrums.packs import (
    cards_for,
    keep_pack,
    load_pack,
    pack_names,
    remove_pack,
    with_scrambles,
)
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.rules.languages import with_pack, with_words_of
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.packed_words import bundled_list
from tests.support.imports import import_pack
from tests.support.saved_text import complaint

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = SAMPLES / "conundrum-pack.csv"
GRADES = ("easy", "medium", "hard")


@pytest.fixture
def british():
    return open_dictionary("british")


@pytest.fixture
def keep(british):
    def keep(text, dictionary=british):
        cards, _ = pack_importer(dictionary).read(Text("ours", text))
        keep_pack("ours", with_scrambles(cards, dictionary))

    return keep


def dealt(pack, **rules):
    return {card.answer: card.scramble for card in cards_for(HouseRules(conundrum_pack=pack, **rules))}


def is_of_grade(answer, scramble, grade):
    fewest, most = CLUES[grade]
    return sorted(answer) == sorted(scramble) and fewest <= clues(answer, scramble) <= most


@pytest.mark.parametrize("grade", GRADES)
def test_the_grade_in_force_shapes_our_scrambles_and_not_the_persons(keep, grade):
    keep("SCULPTURE,TRUCEPLUS\nCHOCOLATE\nBECAUSE\nEXCESSIVE")
    cards = dealt("ours", conundrum_grade=grade)
    assert cards.pop("SCULPTURE") == "TRUCEPLUS" and len(cards) == 3
    assert all(is_of_grade(answer, scramble, grade) for answer, scramble in cards.items())
    assert "SEX" not in cards["EXCESSIVE"]


def test_with_no_grade_in_force_a_cards_own_grade_shapes_it(keep):
    keep("CHOCOLATE,easy\nSCULPTURE,hard")
    cards = dealt("ours")
    assert is_of_grade("CHOCOLATE", cards["CHOCOLATE"], "easy")
    assert is_of_grade("SCULPTURE", cards["SCULPTURE"], "hard")
    assert list(dealt("ours", conundrum_grade="easy")) == ["CHOCOLATE"]


def test_every_length_is_dealt_unless_the_rules_narrow_it(keep):
    keep("heart\nbecause\nchocolate")
    assert list(dealt("ours")) == ["HEART", "BECAUSE", "CHOCOLATE"]
    assert list(dealt("ours", conundrum_letters=(5, 7))) == ["HEART", "BECAUSE"]


def test_junior_deals_all_of_a_chosen_pack_whichever_was_chosen_first(keep):
    keep("busy\nheart\nexperience")
    junior = preset_rules("junior")
    for rules in (with_pack(junior, "ours"), with_words_of(junior, HouseRules(conundrum_pack="ours"))):
        assert [card.answer for card in cards_for(rules)] == ["BUSY", "HEART", "EXPERIENCE"]
    assert with_words_of(junior, HouseRules()).conundrum_letters == (5, 7)


def test_the_standard_pack_keeps_to_nine_letters_if_it_has_none_of_the_lengths_asked():
    assert set(map(len, dealt("standard", conundrum_letters=(10, 12)))) == {9}


@pytest.mark.parametrize("answer", ["BUSY", "THAT", "BOOK", "EXPERIENCE", "ACCIDENTALLY"])
def test_the_shortest_and_the_longest_answers_are_scrambled_at_every_grade(british, answer):
    [card] = with_scrambles([ConundrumCard("", answer, clue="A clue")], british)
    assert all(not card_fault(answer, card.dealt(grade).scramble, ENGLISH) for grade in GRADES)
    assert card.dealt("easy").clue == "A clue"


def test_a_pack_in_another_alphabet_is_kept_with_its_letters(keep):
    keep("mañana", bundled_list("spanish"))
    assert sorted(dealt("ours", dictionary="spanish")["MAÑANA"]) == sorted("MAÑANA")
    with pytest.raises(Refusal, match="letter_not_in_alphabet"):
        dealt("ours")


def test_making_the_scrambles_tells_its_progress_and_writes_nothing(british, home):
    shares = []
    with_scrambles([ConundrumCard("", "HEART"), ConundrumCard("", "FRIEND")], british, shares.append)
    assert shares == [0, 0.5] and not home.exists()


def test_every_standard_card_is_sound_and_graded():
    cards = load_pack("Standard")
    assert not any(card_fault(card.answer, card.scramble, ENGLISH) for card in cards)
    assert {card.grade for card in cards} == {"easy", "medium", "hard"}


def test_import_load_and_remove(british):
    import_pack(SAMPLE, british)
    assert pack_names() == ["standard", "conundrum-pack"]
    assert load_pack("Conundrum-Pack")[3] == ConundrumCard("FASTBAKER", "BREAKFAST", "medium")
    assert "already in use" in complaint(import_pack, SAMPLE, british)
    assert "built in" in complaint(import_pack, SAMPLE, british, "Standard")
    remove_pack("conundrum-pack")
    assert "no conundrum pack called" in complaint(load_pack, "conundrum-pack")


def test_version_1_opens_whole(home):
    shutil.copytree(SAMPLES / "shelves-1", home)
    assert load_pack("Week 1", "hard") == (
        ConundrumCard("TRUCEPLUS", "SCULPTURE", "hard"),
        ConundrumCard("OACECTHLO", "CHOCOLATE", "easy"),
        ConundrumCard("ESFSIEACR", "FRICASSEE"),
        ConundrumCard("FASTBAKER", "BREAKFAST", "medium"),
        ConundrumCard("OETNUACID", "EDUCATION"),
    )


def test_the_scrambles_that_version_1_made_are_shaped_and_checked_too(home, british):
    shutil.copytree(SAMPLES / "shelves-1", home)
    (path,) = (home / "packs").iterdir()
    # As the release scrambled these two answers.
    stored = path.read_bytes().replace(b"OETNUACID", b"VSEXEECIS").replace(b"EDUCATION", b"EXCESSIVE")
    stored = stored.replace(b"ESFSIEACR", b"CSEAFEIRS")
    path.write_bytes(stored)
    easy = {card.answer: card.scramble for card in load_pack("Week 1", "easy")}
    assert easy["SCULPTURE"] == "TRUCEPLUS" and is_of_grade("FRICASSEE", easy["FRICASSEE"], "easy")
    assert may_show(dealt("Week 1")["EXCESSIVE"], british) and not may_show("VSEXEECIS", british)
    assert dealt("Week 1")["FRICASSEE"] == "CSEAFEIRS" and path.read_bytes() == stored


def test_version_2_opens(home):
    shutil.copytree(SAMPLES / "packs-2", home / "packs")
    assert load_pack("Week 2", "easy") == (
        ConundrumCard("TRUCEPLUS", "SCULPTURE", "hard"),
        ConundrumCard("AECSUEB", "BECAUSE"),
    )


def test_version_3_opens(home):
    shutil.copytree(SAMPLES / "packs-3", home / "packs")
    assert [(card.answer, card.grade, card.clue) for card in load_pack("Week 3")] == [
        ("BUSY", "easy", "A bee is this"),
        ("EXPERIENCE", "", ""),
    ]


def test_a_stored_pack_edited_into_nonsense_is_damaged(home):
    shutil.copytree(SAMPLES / "shelves-1", home)
    (path,) = (home / "packs").iterdir()
    path.write_bytes(path.read_bytes().replace(b"TRUCEPLUS", b"TRUCE"))
    assert "damaged" in complaint(load_pack, "Week 1")
