from collections import Counter
from itertools import islice

import pytest

from countdown_desktop.host.puzzles import Dealer, conundrums, kinds_in
from countdown_desktop.model.countdown.working import check_working
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import VOWELS
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.storage.words.dictionaries import referee
from tests.support.countdown_play import CARDS


def dealer(**rules):
    return Dealer(HouseRules(**rules), referee("british"), CARDS, seed=1)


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
    puzzles = dealer(**rules).puzzles("L", 30)
    assert {len(puzzle.cards) for puzzle in puzzles} == {size}
    assert {sum(card in VOWELS for card in puzzle.cards) for puzzle in puzzles} == vowels
    box = Counter(HouseRules(**rules).letter_cards)
    for puzzle in puzzles:
        assert Counter(puzzle.best[0]) <= Counter(puzzle.cards) <= box
        assert all(len(word) < len(puzzle.best[0]) for word in puzzle.everyday)


def test_a_word_below_the_shortest_is_no_answer():
    puzzles = dealer(shortest_word=8).puzzles("L", 20)
    lengths = {len(word) for puzzle in puzzles for word in puzzle.best + puzzle.everyday}
    assert min(lengths) == 8 and not all(puzzle.best for puzzle in puzzles)


def test_numbers_follow_the_rules_and_their_working_stands():
    rules = {"large_cards": (12, 37, 62, 87), "large_counts": (2,), "target_range": (20, 200)}
    for puzzle in dealer(**rules).puzzles("N", 5):
        assert len(puzzle.cards) == 6 and len({12, 37, 62, 87} & set(puzzle.cards)) == 2
        assert 20 <= puzzle.target <= 200
        assert check_working(puzzle.best.working, puzzle.cards).value == puzzle.target


@pytest.mark.parametrize(("source", "missed"), [("drawn", True), ("placer", False), ("reachable", False)])
def test_only_a_drawn_target_may_be_out_of_reach(source, missed):
    puzzles = dealer(target_source=source, large_counts=(0,), target_range=(900, 2000)).puzzles("N", 4)
    assert any(puzzle.best.away for puzzle in puzzles) == missed


def test_no_conundrum_comes_twice_until_its_grade_is_used_up():
    pack = [ConundrumCard(str(at), str(at), "easy" if at < 5 else "hard") for at in range(12)]
    dealt = list(islice(conundrums(HouseRules(conundrum_grade="easy"), pack, 1), 10))
    assert set(dealt[:5]) == set(dealt[5:]) == set(pack[:5])
    assert set(islice(conundrums(HouseRules(conundrum_grade="medium"), pack, 1), 12)) == set(pack)


def test_kinds_take_turns_and_more_puzzles_change_none_of_the_first():
    assert kinds_in(HouseRules(rounds="CLL")) == "LC"
    same = dealer()
    first, more = same.puzzles("LC", 3), same.puzzles("LC", 6)
    assert more[:3] == first and set(more[1::2]) == set(CARDS)
