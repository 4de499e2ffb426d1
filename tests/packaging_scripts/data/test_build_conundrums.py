"""The shipped cards, checked against the word lists without the builder's help."""

import runpy
import tomllib
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path
from statistics import mean

import pytest

from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.words.languages import unfit_in
from countdown_desktop.storage.words.packed_words import bundled_list

PACKAGING = Path(__file__).parents[3] / "packaging" / "data"
LABELS = tomllib.loads((PACKAGING / "conundrum_labels.toml").read_text(encoding="utf-8"))
SHIPPED = resource("words", "conundrums.tsv").read_text(encoding="utf-8")
HEADER, *EVERY_CARD = (line.split("\t") for line in SHIPPED.splitlines())
CARDS = [card for card in EVERY_CARD if len(card[0]) == 9]


def labelled(table, *labels):
    return {word for label in labels for word in LABELS[table][label].upper().split()}


@pytest.fixture(scope="module")
def lists():
    return [dict(bundled_list(name).entries(unfit=True)) for name in ("british", "american")]


@pytest.fixture(scope="module")
def everyday(lists):
    british, american = ({word for word, level in each.items() if level <= EVERYDAY} for each in lists)
    return (british & american) - unfit_in("english").words


def test_there_are_enough_different_cards_in_each_grade():
    grades = Counter(grade for _, _, grade in CARDS)
    assert HEADER == ["answer", "scramble", "grade"]
    assert set(grades) == {"easy", "medium", "hard"} and min(grades.values()) >= 400
    assert len({answer for answer, _, _ in CARDS}) == len(CARDS) >= 2000


@pytest.mark.parametrize("length", [5, 6, 7, 8])
def test_there_are_enough_short_cards_from_words_that_children_know(length):
    grades = {answer: grade for answer, _, grade in EVERY_CARD if len(answer) == length}
    counts = Counter(grades.values())
    assert len(grades) >= 200 and counts["easy"] >= (200 if length < 8 else 100)
    assert min(counts["medium"], counts["hard"]) >= 50
    assert grades.keys() <= labelled("short_answers", "known_to_children", "known_to_older_children")
    assert not grades.keys() & unfit_in("english").words


def test_every_answer_has_a_meaning():
    assert [
        answer for answer, _, _ in EVERY_CARD if not bundled_list("british").glossary.meaning(answer)
    ] == []


def test_poor_cards_are_left_out():
    assert not {"CLUTTERED", "HONESTEST", "UNFAIREST", "TAWDRIEST"} & {answer for answer, _, _ in CARDS}


def test_each_scramble_has_exactly_one_answer_in_either_spelling(lists):
    solutions = {}
    for word in lists[0] | lists[1]:
        if len(word) <= 9:
            solutions.setdefault(tuple(sorted(word)), []).append(word)
    assert [card for card in EVERY_CARD if solutions.get(tuple(sorted(card[1]))) != [card[0]]] == []


def test_answers_are_everyday_words_fit_for_a_child(everyday):
    allowed = everyday - labelled("answers", "unfit", "strained")
    assert [answer for answer, _, _ in CARDS if answer not in allowed] == []


def test_no_answer_is_a_plural_or_an_s_form(everyday):
    def singulars(word):
        endings = (("S", ""), ("ES", ""), ("IES", "Y"), ("VES", "F"), ("VES", "FE"), ("MEN", "MAN"))
        return {word.removesuffix(many) + one for many, one in endings if word.endswith(many)}

    assert singulars("BUTTERFLIES") & everyday
    assert [answer for answer, _, _ in CARDS if singulars(answer) & everyday] == []


def test_each_scramble_is_two_fit_everyday_words_that_are_not_in_the_answer(everyday):
    allowed = everyday - labelled("scrambles", "unfit", "strained", "people")
    for answer, scramble, _ in CARDS:
        splits = [(scramble[:cut], scramble[cut:]) for cut in range(3, 7)]
        assert any(all(word in allowed and word not in answer for word in split) for split in splits), (
            scramble
        )


def test_no_scramble_spells_something_rude_across_its_join():
    rude = unfit_in("english").strings | {word for word in unfit_in("english").words if len(word) > 3}
    for _, scramble, _ in EVERY_CARD:
        pieces = {scramble[start:stop] for start in range(7) for stop in range(start + 3, 10)}
        assert not pieces & rude, scramble


def test_no_scramble_is_an_unfit_phrase():
    pairs = [pair.split("+") for pair in labelled("scrambles", "unfit_pairs")]
    phrases = {first + second for pair in pairs for first, second in (pair, pair[::-1])}
    assert not phrases & {scramble for _, scramble, _ in CARDS}


def test_no_scramble_gives_its_answer_away():
    for answer, scramble, _ in EVERY_CARD:
        assert SequenceMatcher(None, answer, scramble).find_longest_match().size <= 3, scramble
        assert sum(map(str.__eq__, answer, scramble)) <= 3, scramble


def test_easy_cards_are_childrens_words_and_hard_ones_have_no_telltale_ending():
    assert {answer for answer, _, grade in CARDS if grade == "easy"} <= labelled(
        "answers", "known_to_children"
    )
    assert [card for card in CARDS if card[2] == "hard" and card[0].endswith(("ING", "ED"))] == []


def test_harder_grades_leave_fewer_letters_in_place():
    easy, medium, hard = (
        mean(sum(map(str.__eq__, answer, scramble)) for answer, scramble, grade in CARDS if grade == wanted)
        for wanted in ("easy", "medium", "hard")
    )
    assert easy > medium > hard


@pytest.mark.slow
def test_the_shipped_cards_are_what_the_script_builds():
    script = runpy.run_path(str(PACKAGING / "conundrums.py"))
    built = script["as_table"](script["Deck"]().cards()).decode()
    assert built.splitlines() == SHIPPED.splitlines(), "run packaging/build_conundrums.py"


def test_every_answer_suits_a_child():
    glossary = bundled_list("british").glossary
    assert [answer for answer, _, _ in EVERY_CARD if not glossary.suits_child(answer)] == []
