"""Deals a puzzle of any level from 0, for a beginner of eight, to 1, for a champion."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from countdown_desktop.host.countdown.boards import letter_boards, number_board, words_to_find
from countdown_desktop.model.countdown.actions import Goal, LayOut
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.coach import Coach
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import reachable

_SHORTEST_GOAL, _LONGEST_GOAL = 3, 9
# Boards that meet a goal are compared, so many at a time. One in a hundred has an everyday nine.
_CHOICE, _MOST_BOARDS = 5, 500

# The range of targets, by the cards that they need.
_TARGETS = {2: (11, 120), 3: (20, 400), 4: (100, 999), 5: (100, 999), 6: (100, 999)}

# A conundrum is as much harder for a grade, or for a rarer word, as it is for a letter.
_GRADE_STEPS = {"easy": 0, "medium": 1, "": 1, "hard": 2}
_RARITY_STEPS = (10, 20)  # Dictionary levels.
_EASIEST_CONUNDRUM, _HARDEST_CONUNDRUM = 5, 13


def letters_at(level: float, rules: HouseRules, words: Dictionary, rng: Random, *, child: bool) -> LayOut:
    """Deal a board and a length to aim for. A higher level has a longer goal, which fewer words meet."""
    goal, scarcity = _band(level, _SHORTEST_GOAL, _LONGEST_GOAL)
    goal = min(max(goal, rules.shortest_word), rules.board_letters)
    ways: dict[str, int] = {}  # For each board that meets the goal, how many words do.
    best = 0, ""  # The longest word on any board, for rules under which none meets it.
    for board in islice(letter_boards(rules, words, rng), _MOST_BOARDS):
        lengths = [len(word) for word in words_to_find(board, rules.shortest_word, words, child=child)]
        if best[1] and words.unfit.shows_in(board):
            continue
        best = max(best, (max(lengths, default=0), board))
        if (count := sum(length >= goal for length in lengths)) and not words.unfit.shows_in(board):
            ways[board] = count
        if len(ways) == _CHOICE:
            break
    if not ways:
        return LayOut("L", best[1], goal=Goal(max(best[0], rules.shortest_word), level))
    easiest_first = sorted(ways, key=lambda board: -ways[board])
    return LayOut("L", easiest_first[int(scarcity * len(ways))], goal=Goal(goal, level))


def numbers_at(level: float, rules: HouseRules, rng: Random) -> LayOut:
    """Deal a target that can be made. A higher level needs more cards, and the coach rates it harder."""
    needed, hardness = _band(level, 2, BOARD_NUMBERS)
    low, high = _TARGETS[needed]
    targets: list[int] = []
    while len(targets) < _CHOICE:
        cards = number_board(rng, rng.sample(rules.large_cards, rng.choice((1, 1, 2))))
        too_easy = reachable(cards, low, high, most_cards=needed - 1)
        targets = sorted(reachable(cards, low, high, most_cards=needed) - too_easy)
    easiest_first = sorted(rng.sample(targets, _CHOICE), key=Coach(cards).difficulty)
    return LayOut("N", numbers=cards, target=easiest_first[int(hardness * _CHOICE)], goal=Goal(level=level))


def conundrum_at(
    level: float, pack: Sequence[ConundrumCard], words: Dictionary, rng: Random, seen: Collection[str]
) -> LayOut:
    """Deal the card nearest the level by its length, grade and rarity. None comes twice until all have."""
    wanted = _EASIEST_CONUNDRUM + int(level * (_HARDEST_CONUNDRUM - _EASIEST_CONUNDRUM) + rng.random())

    def hardness(card: ConundrumCard) -> int:
        return (
            len(card.answer) + _GRADE_STEPS[card.grade] + bisect_left(_RARITY_STEPS, words.level(card.answer))
        )

    cards = [card for card in pack if card.answer not in seen] or list(pack)
    rng.shuffle(cards)
    return LayOut("C", card=min(cards, key=lambda card: abs(hardness(card) - wanted)), goal=Goal(level=level))


def _band(level: float, lowest: int, highest: int) -> tuple[int, float]:
    """Split the levels into a band for each whole number. Return the level's number, and how far in it is."""
    steps, part = divmod(min(level, 0.999) * (highest - lowest + 1), 1)
    return lowest + int(steps), part
