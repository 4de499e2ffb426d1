from random import Random

import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown.boards import words_to_find
from countdown_desktop.host.countdown.challenges import letters_at, numbers_at
from countdown_desktop.host.countdown.lessons import PUZZLES, WordLesson, lesson_stars, lessons_in
from countdown_desktop.host.countdown.practice import deal_practice, practice_setup
from countdown_desktop.model.actions import EndClock, StartClock
from countdown_desktop.model.countdown.answers import hand_in
from countdown_desktop.model.countdown.goals import goal_reached
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.storage.games.hosting import begin_game
from countdown_desktop.storage.rules.languages import with_language
from countdown_desktop.storage.words.packed_words import bundled_list
from tests.support.fake_time import FakeTime

LANGUAGES = ("english", "french", "spanish", "german")
LESSONS = {lesson.key: (language, lesson) for language in LANGUAGES for lesson in lessons_in(language)}


@pytest.mark.parametrize(("language", "lesson"), LESSONS.values(), ids=LESSONS)
def test_a_lessons_idea_solves_each_of_its_puzzles_and_none_comes_twice(language, lesson):
    rules = with_language(HouseRules(), language)
    setup = practice_setup(lesson.KIND, Seat("ann", "Ann"), rules, timed=False, plan=lesson.key)
    host, answers = begin_game(setup, FakeTime()), set()
    words = host.officials.referee
    for _ in range(PUZZLES):
        for action in (deal_practice(host.game, 0, words, ()), StartClock(), EndClock()):
            host.do(action)
        lines = lesson.solution(host.game.round, words)
        if isinstance(lesson, WordLesson):
            parts = lines[0].split("-")
            used = {"end": parts[-1:], "start": parts[:1], "pair": parts}[lesson.place]
            assert set(used) & set(lesson.groups) and lesson.example in words
        answers.add(answer := "\n".join(lines).replace("-", ""))
        host.do(hand_in(host.game.round, answer))
        assert goal_reached(host.game.round)
    assert len(answers) == PUZZLES


def test_each_language_has_a_dozen_lessons_and_any_other_only_the_numbers():
    assert [len(lessons_in(language)) for language in (*LANGUAGES, "")] == [12, 12, 12, 12, 6]


def test_the_stars_of_a_lesson():
    assert [lesson_stars(solved) for solved in range(PUZZLES + 1)] == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("child", [False, True])
def test_a_board_of_any_level_has_a_word_that_meets_its_goal(language, child):
    rules = with_language(HouseRules(), language)
    words, rng = bundled_list(rules.dictionary), Random(1)
    puzzles = [letters_at(level, rules, words, rng, child=child) for level in (0, 0.2, 0.4, 0.6, 0.8, 1)]
    assert [each.goal.letters for each in puzzles[:4]] == [3, 4, 5, 7]
    assert all(words_to_find(each.letters, each.goal.letters, words, child=child) for each in puzzles)


@pytest.mark.parametrize(
    "rules",
    [
        HouseRules(board_letters=5, fewest_vowels=1, fewest_consonants=2),
        HouseRules(board_letters=12, shortest_word=7),
        HouseRules(fewest_vowels=7, fewest_consonants=1),
    ],
)
def test_a_board_keeps_to_the_house_rules(rules):
    words = bundled_list("british")
    for level in (0, 1):
        puzzle = letters_at(level, rules, words, Random(2), child=False)
        assert len(puzzle.letters) == rules.board_letters
        assert words.alphabet.count_vowels(puzzle.letters) >= rules.fewest_vowels
        assert rules.shortest_word <= puzzle.goal.letters <= len(words.longest(puzzle.letters)[0])


@pytest.mark.parametrize("large", [(25, 50, 75, 100), (11, 12, 13, 14), (996, 997, 998, 999)])
def test_a_higher_level_needs_more_cards(large):
    rules, rng = replace(HouseRules(), large_cards=large), Random(3)
    puzzles = [numbers_at(level, rules, rng) for level in (0, 0.3, 0.5, 0.7, 1)]
    sums = [best_sum(each.numbers, each.target) for each in puzzles]
    assert [(each.away, each.cards_used) for each in sums] == [(0, count) for count in range(2, 7)]
