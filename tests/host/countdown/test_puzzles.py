from collections import Counter
from itertools import islice

import pytest

from countdown_desktop.host.countdown.puzzles import Dealer, grades_in
from countdown_desktop.model.alphabet import ENGLISH, GERMAN
from countdown_desktop.model.countdown.conundrum import cards_in_play
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.dictionary import EVERYDAY
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.storage.conundrums.packs import cards_for, keep_pack, with_scrambles
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words.dictionaries import referee
from tests.support.countdown_play import CARDS


def dealer(pack=CARDS, **rules):
    cards = (lambda rules: cards_in_play(pack, rules)) if pack else cards_for
    return Dealer(HouseRules(**rules), referee(rules.get("dictionary", "british")), cards, 1)


def dealt(kind, count, grade="any", **options):
    return list(islice(dealer(**options).puzzles({kind: grade}), count))


@pytest.mark.parametrize(
    ("rules", "size", "vowels"),
    [
        ({}, 9, {3, 4}),
        ({"board_letters": 12, "fewest_vowels": 7}, 12, {7}),
        ({"fewest_vowels": 1, "fewest_consonants": 8}, 9, {1}),
        ({"letter_piles": "A3 E2 T3 S3"}, 9, {3, 4}),
    ],
)
def test_letters_follow_the_board_and_outlast_the_piles(rules, size, vowels):
    puzzles = dealt("L", 30, **rules)
    assert {len(puzzle.cards) for puzzle in puzzles} == {size}
    assert {ENGLISH.count_vowels(puzzle.cards) for puzzle in puzzles} == vowels
    box = Counter(HouseRules(**rules).letter_cards)
    for puzzle in puzzles:
        assert Counter(puzzle.cards) <= box


def test_the_alphabet_says_which_cards_are_vowels():
    puzzles = dealt("L", 5, dictionary="german", letter_piles="Ä5 Ö5 T9 N9")
    assert {GERMAN.count_vowels(puzzle.cards) for puzzle in puzzles} <= {3, 4}


def test_no_board_shows_something_unfit():
    unfit = referee("british").unfit
    assert not any(unfit.shows_in(puzzle.cards) for puzzle in dealt("L", 40, letter_piles="A2 E9 S9 X9"))


@pytest.mark.parametrize(("grade", "fewest", "most"), [("easy", 10, 999), ("medium", 4, 9), ("hard", 1, 3)])
def test_graded_letters_have_so_many_everyday_words_of_six(grade, fewest, most):
    for puzzle in dealt("L", 12, grade):
        words = [word for word in referee("british").playable(puzzle.cards, level=EVERYDAY) if len(word) >= 6]
        assert fewest <= len(words) <= most and puzzle.grade == grade


def test_numbers_follow_the_rules_and_can_be_reached():
    rules = {"large_cards": (12, 37, 62, 87), "large_counts": (2,), "target_range": (20, 200)}
    for puzzle in dealt("N", 5, **rules):
        assert len(puzzle.cards) == 6 and len({12, 37, 62, 87} & set(puzzle.cards)) == 2
        assert 20 <= puzzle.target <= 200
        assert not best_sum(puzzle.cards, puzzle.target).away


@pytest.mark.parametrize(("grade", "cards_used"), [("easy", {2, 3}), ("medium", {2, 3, 4}), ("hard", {5, 6})])
def test_graded_numbers_take_so_many_cards(grade, cards_used):
    for puzzle in dealt("N", 10, grade, target_source="drawn"):
        assert (puzzle.grade, best_sum(puzzle.cards, puzzle.target).away) == (grade, 0)
        assert best_sum(puzzle.cards, puzzle.target).cards_used in cards_used
        assert (puzzle.target in easy_sums(puzzle.cards)) == (grade == "easy")


@pytest.mark.parametrize("source", ["drawn", "placer", "reachable"])
@pytest.mark.parametrize("targets", [(100, 100), (1, 10)])
def test_a_target_is_never_one_of_the_cards(source, targets):
    puzzles = dealt("N", 8, target_source=source, target_range=targets)
    assert not any(puzzle.target in puzzle.cards for puzzle in puzzles)


@pytest.mark.parametrize(("source", "missed"), [("drawn", True), ("placer", False), ("reachable", False)])
def test_only_a_drawn_target_may_be_out_of_reach(source, missed):
    puzzles = dealt("N", 4, target_source=source, large_counts=(0,), target_range=(900, 2000))
    assert any(best_sum(puzzle.cards, puzzle.target).away for puzzle in puzzles) == missed


@pytest.mark.parametrize(
    ("kind", "rules"),
    [("L", {"letter_piles": "A5 Q9"}), ("N", {"target_range": (900, 999)}), ("C", {"pack": CARDS[:1]})],
)
def test_a_puzzle_never_claims_a_grade_that_the_rules_cannot_give(kind, rules):
    [puzzle] = dealt(kind, 1, "easy", **rules)
    assert (puzzle.grade, puzzle.off_grade) == ("any", True)


def test_no_conundrum_comes_twice_until_its_grade_is_used_up():
    pack = [
        ConundrumCard(letter * 9, letter * 9, "easy" if letter < "F" else "hard") for letter in "ABCDEFGH"
    ]
    firsts = [card.answer[0] for card in dealt("C", 10, "easy", pack=pack)]
    assert set(firsts[:5]) == set(firsts[5:]) == set("ABCDE")
    assert len({card.answer for card in dealt("C", 8, "medium", pack=pack)}) == 8


def test_a_weeks_spellings_are_dealt_whatever_their_length_at_the_grade_asked_for():
    words = ["HEART", "LISTEN", "BECAUSE", "SEPARATE", "NEIGHBOUR"]
    keep_pack("Week 3", with_scrambles([ConundrumCard("", word) for word in words], referee("british")))
    easy, hard = (dealt("C", 5, grade, pack=(), conundrum_pack="Week 3") for grade in ("easy", "hard"))
    assert {card.answer for card in easy} == set(words)
    assert ({card.grade for card in easy}, {card.grade for card in hard}) == ({"easy"}, {"hard"})
    assert not {card.scramble for card in easy} & {card.scramble for card in hard}
    narrowed = dealt("C", 4, pack=(), conundrum_pack="Week 3", conundrum_letters=(5, 6))
    assert {card.answer for card in narrowed} == {"HEART", "LISTEN"}


def test_kinds_take_turns_and_other_options_change_none_of_the_puzzles():
    same, both = dealer(), {"L": "any", "C": "any"}
    first, more = (list(islice(same.puzzles(both), count)) for count in (3, 6))
    assert more[:3] == first and {card.answer for card in more[1::2]} == {card.answer for card in CARDS}
    assert list(islice(same.puzzles({"L": "any"}), 3)) == more[::2]


def test_junior_rules_make_every_kind_easy():
    assert grades_in(find_rules("junior")) == dict.fromkeys("LNC", "easy")


def test_a_french_worksheet_is_in_french():
    french = referee("french")
    assert all(card.answer in french for card in dealt("C", 20, pack=None, dictionary="french"))
