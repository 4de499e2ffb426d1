"""The lessons: each has one idea, and deals puzzles that the idea solves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations
from random import Random
from typing import ClassVar, Literal

from countdown_desktop.host.countdown.boards import letter_boards, number_board, words_to_find
from countdown_desktop.model.countdown.actions import Goal, LayOut
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.steps import Number, Step, take_step
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary
from countdown_desktop.solvers.numbers import reachable

PUZZLES = 5
# The fewest puzzles that earn one, two and three stars.
_FOR_STARS = (1, 3, PUZZLES)
_SHORTEST_WORD, _LONGEST_WORD = 5, 7
_LOWEST_TARGET, _HIGHEST_TARGET = 20, 999
_MOST_DEALS = 2000

Solutions = Sequence[list[str]]
Place = Literal["end", "start", "pair"]


def lesson_stars(solved: int) -> int:
    return sum(solved >= fewest for fewest in _FOR_STARS)


@dataclass(frozen=True)
class Lesson(ABC):
    KIND: ClassVar[str]

    key: str  # Stars are stored under it.

    @abstractmethod
    def deal(self, rules: HouseRules, dictionary: Dictionary, rng: Random, used: Solutions = ()) -> LayOut:
        """Deal a puzzle whose goal the idea reaches, with a solution that is not among those `used`."""

    @abstractmethod
    def solution(self, round: Round, dictionary: Dictionary) -> list[str]:
        """Return the word, or the steps, with which the idea reaches the round's goal."""


@dataclass(frozen=True)
class WordLesson(Lesson):
    KIND = "L"

    place: Place
    groups: tuple[str, ...]  # The ending, the beginning, or the pairs.
    example: str
    dropped: tuple[str, ...] = ()  # What a word may lose before the ending, as BAKE does in BAKING.

    def deal(self, rules: HouseRules, dictionary: Dictionary, rng: Random, used: Solutions = ()) -> LayOut:
        """Deal a board on which at least half of the longest words that a child knows use the idea."""
        repeat = None
        for board in islice(letter_boards(rules, dictionary, rng, rng.choice(self.groups)), _MOST_DEALS):
            words = words_to_find(board, _SHORTEST_WORD, dictionary, child=True)
            longest = [word for word in words if len(word) == len(words[0]) <= _LONGEST_WORD]
            found = self._with_the_idea(longest, dictionary)
            if found and 2 * len(found) >= len(longest) and not dictionary.unfit.shows_in(board):
                repeat = LayOut("L", board, goal=Goal(len(longest[0])))
                if found[:1] not in used and self.example not in longest:
                    return repeat
        if repeat:
            return repeat
        raise Refusal("no_lesson_puzzle")

    def solution(self, round: Round, dictionary: Dictionary) -> list[str]:
        assert isinstance(round, LettersRound)
        words = words_to_find(round.cards, round.goal.letters, dictionary, child=True)
        return self._with_the_idea(words, dictionary)[:1]

    def _with_the_idea(self, words: Sequence[str], dictionary: Dictionary) -> list[str]:
        return ["-".join(parts) for word in words if (parts := self._split(word, dictionary))]

    def _split(self, word: str, dictionary: Dictionary) -> list[str]:
        """Split the word round the lesson's letters, or return nothing if it does not use them."""
        for group in self.groups:
            if self.place == "pair" and group in word:
                return list(filter(None, word.partition(group)))
            if self.place == "start" and word.startswith(group):
                rest = word.removeprefix(group)
                return [group, rest] if _is_common(rest, dictionary) else []
            if self.place == "end" and word.endswith(group):
                stem = word.removesuffix(group)
                stems = (stem + lost for lost in ("", *self.dropped) if stem + lost != word)
                return [stem, group] if any(_is_common(each, dictionary) for each in stems) else []
        return []


def _is_common(word: str, dictionary: Dictionary) -> bool:
    return len(word) > 2 and word in dictionary and dictionary.level(word) <= EVERYDAY


Steps = tuple[Step, ...]


@dataclass(frozen=True)
class SumLesson(Lesson):
    KIND = "N"

    large: tuple[int, ...]  # The board has one of these, or none if there are none.
    shapes: tuple[str, ...]  # The signs of the steps. They start from the first card, and use small ones.

    def deal(self, rules: HouseRules, dictionary: Dictionary, rng: Random, used: Solutions = ()) -> LayOut:
        """Deal a target that needs all the idea's cards, and that the hints reach by the same idea."""
        while True:
            cards = number_board(rng, [rng.choice(self.large)] if self.large else [])
            shortcuts = reachable(cards, 1, _HIGHEST_TARGET, most_cards=len(self.shapes[0]))
            target = int(rng.choice(list(self._sums(cards)))[-1].result)
            fair = _LOWEST_TARGET <= target <= _HIGHEST_TARGET and target not in shortcuts
            if fair and (steps := self._steps(cards, target)) and steps not in used:
                return LayOut("N", numbers=cards, target=target)

    def solution(self, round: Round, dictionary: Dictionary) -> list[str]:
        assert isinstance(round, NumbersRound)
        return self._steps(round.cards, round.target or 0)

    def _steps(self, cards: Sequence[int], target: int) -> list[str]:
        coached = _outline(coached_sum(cards, target).steps)
        found = (steps for steps in self._sums(cards) if _outline(steps) == coached)
        return list(map(str, next(found, ())))

    def _sums(self, cards: Sequence[int]) -> Iterator[Steps]:
        for shape in self.shapes:
            for first, *others in permutations(cards, len(shape) + 1):
                if (first == cards[0] or not self.large) and (steps := _chain(first, shape, others)):
                    yield steps


def _outline(steps: Sequence[Step]) -> list[Number]:
    """Return what two sums share if they have one idea: the number of steps, the products and the result."""
    return [len(steps), *(step.result for step in steps if step.sign == "×"), steps[-1].result]


def _chain(first: int, signs: str, cards: Sequence[int]) -> Steps:
    """Take each step on the result of the one before. Return nothing if one is illegal, or is × 1."""
    steps: list[Step] = []
    for sign, card in zip(signs, cards, strict=True):
        so_far = steps[-1].result if steps else first
        if (sign == "×" and 1 in (so_far, card)) or (sign == "−" and card >= so_far):
            return ()
        steps.append(take_step(so_far, sign, card))
    return tuple(steps)


_SUM_LESSONS = (
    SumLesson("adding", (25, 50, 75, 100), ("++", "−−")),
    SumLesson("times tables", (), ("×+", "×−")),
    SumLesson("getting near", (50, 100), ("×+", "×−")),
    SumLesson("table of 25", (25,), ("×+", "×−")),
    SumLesson("table of 75", (75,), ("×+", "×−")),
    SumLesson("adjusting first", (25, 50, 100), ("+×", "−×")),
)

# For each language: the place, the letters, an example, and what a word may lose before an ending.
_WORD_IDEAS: dict[str, tuple[tuple[Place, str, str, str], ...]] = {
    "english": (
        ("end", "S", "PLANTS", ""),
        ("end", "ED", "JUMPED", "E"),
        ("end", "ING", "SINGING", "E"),
        ("end", "ER", "TEACHER", "E"),
        ("start", "RE", "RETURN", ""),
        ("pair", "CH SH TH", "CHAIR", ""),
    ),
    "french": (
        ("end", "S", "TABLES", ""),
        ("end", "ER", "CHANTER", "E"),
        ("end", "ANT", "JOUANT", "ER"),
        ("end", "EZ", "CHANTEZ", "ER"),
        ("start", "RE", "REVOIR", ""),
        ("pair", "CH OU AI", "CHIEN", ""),
    ),
    "spanish": (
        ("end", "S", "GATOS", ""),
        ("end", "AR", "CANTAR", "A O"),
        ("end", "ADO", "PINTADO", "AR"),
        ("end", "IDO", "COMIDO", "ER IR"),
        ("start", "RE", "REPASAR", ""),
        ("pair", "CH LL RR", "LECHE", ""),
    ),
    "german": (
        ("end", "E", "HUNDE", ""),
        ("end", "EN", "SPIELEN", "E"),
        ("end", "ER", "KINDER", "EN"),
        ("end", "TE", "LACHTE", "EN"),
        ("start", "GE", "GESEHEN", ""),
        ("pair", "CH EI AU", "MILCH", ""),
    ),
}


def lessons_in(language: str) -> list[Lesson]:
    """List the lessons for a word language. One that the app has no words for has only the numbers."""
    words = [
        WordLesson(f"{language} {place} {groups}", place, tuple(groups.split()), example, tuple(lost.split()))
        for place, groups, example, lost in _WORD_IDEAS.get(language, ())
    ]
    return [*words, *_SUM_LESSONS]
