import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.conundrums.pack_reader import card_fault, scrambled
from countdown_desktop.storage.conundrums.packs import (
    import_pack,
    load_pack,
    pack_names,
    read_pack,
    remove_pack,
)
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.packed_words import unfit_words
from tests.support.saved_text import ENCODINGS, complaint

SAMPLES = Path(__file__).parents[2] / "samples"
SAMPLE = SAMPLES / "conundrum-pack.csv"
CARDS = (ConundrumCard("TRUCEPLUS", "SCULPTURE"), ConundrumCard("FASTBAKER", "BREAKFAST"))


@pytest.fixture
def british():
    return open_dictionary("british")


@pytest.fixture
def read(tmp_path, british):
    def read(text, encoding="utf-8"):
        path = tmp_path / "pack.csv"
        path.write_bytes(text.encode(encoding))
        return read_pack(path, british)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "SCULPTURE,TRUCEPLUS\nBREAKFAST,FASTBAKER",
        'sculpture; truce plus\r\n\r\n"Breakfast";"Fast Baker";a note\r\n',
        "SCULPTURE TRUCE PLUS\nBREAKFAST FASTBAKER",
        "Christmas\nScramble\tAnswer\nTRUCEPLUS\tSCULPTURE\nFASTBAKER\tBREAKFAST",
        "Conundrums\nNo,Conundrum,Solution\n1,TRUCEPLUS,SCULPTURE\n2,FASTBAKER,BREAKFAST",
        "Answers\n1,SCULPTURE,TRUCEPLUS\n2,BREAKFAST,FASTBAKER",
        "Word,Mixed up\nSCULPTURE,TRUCEPLUS\nBREAKFAST,FASTBAKER",
        ",SCULPTURE,TRUCEPLUS\n,BREAKFAST,FASTBAKER",
    ],
)
def test_a_pack_as_people_lay_it_out(read, text):
    assert read(text) == (CARDS, (), ())


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_accents_fold_in_any_encoding(read, encoding):
    assert read("fricassée\r\n", encoding).cards[0].answer == "FRICASSEE"


def test_answers_that_look_like_headings_are_kept(read):
    assert [card.answer for card in read("Conundrum\nSolutions\nword").cards] == ["CONUNDRUM", "SOLUTIONS"]


def test_a_column_of_clues_is_no_scramble(read):
    assert read("answer,clue\nSCULPTURE,carved").skipped == ()


def test_the_report_goes_line_by_line(read):
    report = read(
        "Week 3 words\nSCULPTURE\nCAT\nICE-CREAM\n\nCHOCOLATE,CHOCOLATS\nBREAKFAST,break fast\nsculpture\n"
        "EDUCATION\n,TRUCEPLUS\nAAAAAAAAA\nFASTBAKER,BREAKFAST"
    )
    assert [card.answer for card in report.cards] == ["SCULPTURE", "EDUCATION", "FASTBAKER"]
    assert [(line, reason.code) for line, reason in report.skipped] == [
        (1, "pack_title"),
        (3, "pack_wrong_length"),
        (4, "pack_not_letters"),
        (6, "pack_other_letters"),
        (7, "pack_not_scrambled"),
        (8, "pack_duplicate"),
        (10, "pack_no_answer"),
        (11, "pack_not_scrambled"),
    ]
    said = list(map(sentence, report.summary()))
    assert said[5] == "line 8 skipped: SCULPTURE is a duplicate of line 2"
    assert said[8].startswith("line 9 kept") and "CAUTIONED" in said[8]
    assert "if scrambles come first" in said[9]
    assert said[10] == "conundrums: 3, skipped: 8, warnings: 2"


def test_a_pack_with_no_usable_card_is_refused(read):
    assert "has no conundrums" in complaint(read, "answer,scramble\n")
    assert "on line 2, the length of CAT is 3" in complaint(read, "My words\ncat")


def test_a_scramble_gives_nothing_away(british):
    for card in load_pack("standard")[::10]:
        answer = card.answer
        scramble = scrambled(answer, british)
        assert scramble == scrambled(answer, british)
        assert sorted(scramble) == sorted(answer) and scramble not in british
        assert not any(answer[place : place + 4] in scramble for place in range(6))
        assert sum(map(str.__eq__, scramble, answer)) <= 2
        assert not any(word in scramble for word in unfit_words())


def test_even_a_word_of_two_different_letters_is_scrambled(british):
    assert card_fault("AAAAAAAAB", scrambled("AAAAAAAAB", british)) is None


def test_every_standard_card_is_sound_and_graded():
    cards = load_pack("Standard")
    assert not any(card_fault(card.answer, card.scramble) for card in cards)
    assert {card.grade for card in cards} == {"easy", "medium", "hard"}


def test_import_load_and_remove(british):
    report = import_pack(SAMPLE, british)
    assert pack_names() == ["standard", "conundrum-pack"]
    assert load_pack("Conundrum-Pack") == report.cards
    assert "already in use" in complaint(import_pack, SAMPLE, british)
    assert "built in" in complaint(import_pack, SAMPLE, british, "Standard")
    remove_pack("conundrum-pack")
    assert "no conundrum pack called" in complaint(load_pack, "conundrum-pack")


def test_the_frozen_sample_opens(home):
    shutil.copytree(SAMPLES / "shelves-1", home)
    cards = load_pack("Week 1")
    assert len(cards) == 5 and cards[0] == ConundrumCard("TRUCEPLUS", "SCULPTURE", "hard")


def test_a_stored_pack_edited_into_nonsense_is_damaged(home):
    shutil.copytree(SAMPLES / "shelves-1", home)
    (path,) = (home / "packs").iterdir()
    path.write_bytes(path.read_bytes().replace(b"TRUCEPLUS", b"TRUCE"))
    assert "damaged" in complaint(load_pack, "Week 1")


PIECES = [
    "SCULPTURE",
    "truce plus",
    "answer",
    "scramble",
    "easy",
    "é",
    "1",
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "\n",
    " ",
]


@given(text=st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_sound_cards_or_is_refused_in_words(read, text):
    try:
        report = read(text)
    except Refusal as refusal:
        assert "conundrum" in sentence(refusal.reason)
    else:
        assert report.cards and not any(card_fault(card.answer, card.scramble) for card in report.cards)
