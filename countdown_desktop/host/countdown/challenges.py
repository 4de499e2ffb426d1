"""Deals a puzzle of any level from 0, for a beginner of eight, to 1, for a champion."""

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from countdown_desktop.host.countdown.boards import letter_boards, number_board, words_to_find
from countdown_desktop.model.countdown.actions import Goal, LayOut
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import reachable

_SHORTEST_GOAL, _LONGEST_GOAL = 3, 9
# Boards that meet a goal are compared, so many at a time. One in a hundred has an everyday nine.
_CHOICE, _MOST_BOARDS = 5, 500

# A conundrum is as much harder for a grade as it is for a letter.
_GRADE_STEPS = {"easy": 0, "medium": 1, "": 1, "hard": 2}
_EASIEST_CONUNDRUM, _HARDEST_CONUNDRUM = 5, 11


def letters_at(
    level: float, rules: HouseRules, dictionary: Dictionary, rng: Random, *, child: bool
) -> LayOut:
    """Deal a board and a length to aim for. A higher level has a longer goal, which fewer words meet."""
    steps, scarcity = divmod(min(level, 0.999) * (_LONGEST_GOAL - _SHORTEST_GOAL + 1), 1)
    goal = min(max(_SHORTEST_GOAL + int(steps), rules.shortest_word), rules.board_letters)
    boards, lengths = [], {}
    for board in islice(letter_boards(rules, dictionary, rng), _MOST_BOARDS):
        words = words_to_find(board, rules.shortest_word, dictionary, child=child)
        if not dictionary.unfit.shows_in(board) or not lengths:
            lengths[board] = [len(word) for word in words]
            boards += [board] * bool(words and len(words[0]) >= goal)
        if len(boards) == _CHOICE:
            break
    if not boards:
        board = max(lengths, key=lambda board: lengths[board][:1])
        return LayOut("L", board, goal=Goal(max(lengths[board], default=rules.shortest_word), level))
    boards.sort(key=lambda board: -sum(length >= goal for length in lengths[board]))
    return LayOut("L", boards[int(scarcity * len(boards))], goal=Goal(goal, level))


def numbers_at(level: float, rules: HouseRules, rng: Random) -> LayOut:
    needed = min(BOARD_NUMBERS, 2 + int(level * 4 + rng.random()))
    while True:
        cards = number_board(rng, rng.sample(rules.large_cards, rng.choice((1, 1, 2))))
        targets = reachable(cards, 11, 999, most_cards=needed) - reachable(
            cards, 11, 999, most_cards=needed - 1
        )
        if targets:
            return LayOut("N", numbers=cards, target=rng.choice(sorted(targets)), goal=Goal(level=level))


def conundrum_at(level: float, pack: Sequence[ConundrumCard], rng: Random, seen: Collection[str]) -> LayOut:
    """Deal the card nearest the level by its length and grade. None comes twice until all have come."""
    wanted = _EASIEST_CONUNDRUM + int(level * (_HARDEST_CONUNDRUM - _EASIEST_CONUNDRUM) + rng.random())
    cards = [card for card in pack if card.answer not in seen] or list(pack)
    rng.shuffle(cards)
    card = min(cards, key=lambda card: abs(len(card.answer) + _GRADE_STEPS[card.grade] - wanted))
    return LayOut("C", card=card, goal=Goal(level=level))
