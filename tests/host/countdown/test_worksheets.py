from itertools import islice

import pytest

from countdown_desktop.host.countdown.puzzles import Dealer
from countdown_desktop.host.countdown.worksheets import FEWEST_CHILD_WORDS, Setter
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.words.dictionaries import referee


def setter(pack=None, **changes):
    rules = HouseRules(**changes)
    dictionary = referee(rules.dictionary)
    return Setter(Dealer(rules, dictionary, (lambda _: pack) if pack else cards_for, 1), rules, dictionary)


def dealt(kind, count, grade="any", **options):
    return list(islice(setter(**options).questions({kind: grade}), count))


def test_kinds_take_turns_and_other_options_change_none_of_the_questions():
    same, every = setter(), dict.fromkeys("LNC", "any")
    first, more = (list(islice(same.questions(every), count)) for count in (4, 9))
    assert [type(each).__name__[0] for each in more] == [*"LNC"] * 3 and more[:4] == first
    assert list(islice(same.questions({"L": "any"}), 3)) == more[::3]


@pytest.mark.parametrize("grade", ["any", "easy", "medium", "hard"])
def test_the_key_lists_every_everyday_word_of_the_length_asked_for_alphabetically(grade):
    british = referee("british")
    for question in dealt("L", 8, grade):
        everyday = filter(british.glossary.suits_child, british.playable(question.cards, level=EVERYDAY))
        listed = [british.alphabet.fold(word) for word in question.words + question.others]
        assert {word for word in everyday if len(word) >= question.aim} <= set(listed)
        assert listed[: len(question.words)] == sorted(listed[: len(question.words)])
        assert min(map(len, listed)) >= question.aim and (question.aim == 6 or grade == "any")
        assert question.best in question.words and len(question.best) == max(map(len, question.words))


def test_easy_is_easy_at_eight():
    british = referee("british")
    knows = british.glossary.child_knows
    for question in dealt("L", 10, "easy"):
        assert len(question.words) >= FEWEST_CHILD_WORDS and all(map(knows, question.words))
        assert all(british.level(british.alphabet.fold(word)) <= EVERYDAY for word in question.others)
    assert {len(question.answer) for question in dealt("C", 40, "easy")} == {5, 6, 7}
    assert {len(each.answer) for each in dealt("C", 3, "easy", conundrum_letters=(9, 9))} == {9}


def test_a_word_below_the_shortest_is_no_answer():
    questions = dealt("L", 20, shortest_word=8)
    assert min(len(word) for question in questions for word in question.words) == 8
    assert not all(question.words for question in questions)


@pytest.mark.parametrize("grade", ["any", "medium", "hard"])
def test_a_sum_is_the_coachs_and_stands(grade):
    for question in dealt("N", 4, grade):
        coached = coached_sum(question.cards, question.target)
        assert (question.working, question.idea) == (coached.working, coached.idea)
        assert check_working(question.working, question.cards).value == question.target and not question.away


def test_an_easy_sum_takes_one_or_two_steps():
    for question in dealt("N", 8, "easy"):
        assert check_working(question.working, question.cards).value == question.target
        assert 1 <= len(question.steps) <= 2


def test_a_target_out_of_reach_has_the_closest_answer():
    [question] = dealt("N", 1, target_source="drawn", large_counts=(0,), target_range=(9973, 9973))
    assert int(question.away) == abs(9973 - int(question.value)) > 0


def test_a_conundrum_has_its_clue_and_its_other_answers():
    [question] = dealt("C", 1, pack=[ConundrumCard("NSLTEI", "LISTEN", clue="Use your ears")])
    assert question.clue == "Use your ears" and "SILENT" in question.others


def test_french_answers_have_their_accents():
    assert not "".join(question.answer for question in dealt("C", 30, dictionary="french")).isascii()
