"""Puzzles for paper with all that their key says, so that a printed set can be kept whole."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from countdown_desktop.host.countdown.puzzles import Conundrum, Dealer, LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.model.countdown.explanations import Explanation, explain_chain
from countdown_desktop.model.countdown.letter_grades import long_word
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.model.refusal import Reason
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.corner_words import child_words
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary

# An easy board has so many long words that a child knows, if one of the next few boards has.
FEWEST_CHILD_WORDS = 5
_MOST_BOARDS = 30


class _Question(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    grade: Grade = "any"  # Only if it was asked for, and the puzzle has it.
    off_grade: bool = False


class LettersQuestion(_Question, frozen=True, tag="letters"):
    cards: str
    aim: int = 0  # The length that the sheet asks for.
    words: tuple[str, ...] = ()  # The everyday words of that length or more; if it is easy, those of a child.
    others: tuple[str, ...] = ()  # If it is easy, the rest of the everyday words.
    best: str = ""
    meaning: str = ""


class NumbersQuestion(_Question, frozen=True, tag="numbers"):
    cards: tuple[int, ...]
    target: int
    working: str
    value: str
    away: str = ""  # If the target cannot be made.
    steps: tuple[str, ...] = ()
    idea: Reason | None = None


class ConundrumQuestion(_Question, frozen=True, tag="conundrum"):
    cards: str
    answer: str
    meaning: str = ""
    others: tuple[str, ...] = ()
    clue: str = ""


Question = LettersQuestion | NumbersQuestion | ConundrumQuestion


class PuzzleSet(Struct, frozen=True, omit_defaults=True):
    """All that one print run puts on paper."""

    sheets: tuple[tuple[Question, ...], ...]  # One for each grade in the class.
    pupils: tuple[tuple[str, int], ...] = ()  # Each name, and which of the sheets it gets.
    language: str = ""  # Of its words.
    show_grades: bool = True
    copies: int = 1
    cards: bool = False  # It is conundrum cards to cut out, and these two apply:
    colour: bool = False
    backs: bool = False
    title: str = ""
    day: str = ""  # When it was last printed.


class Setter:
    """Turns a dealer's puzzles into questions."""

    def __init__(self, dealer: Dealer, rules: HouseRules, dictionary: Dictionary) -> None:
        self._dealer, self._rules, self._dictionary = dealer, rules, dictionary
        self._question = cache(self._answered)

    def questions(self, grades: Mapping[str, Grade]) -> Iterator[Question]:
        """Yield one of each of these kinds in turn, at its grade, without end, and the same every time."""
        return map(self._next, cycle([self._dealer.puzzles({kind: grades[kind]}) for kind in grades]))

    def _next(self, puzzles: Iterator[Puzzle]) -> Question:
        """Set the next puzzle. An easy board is passed over if a child would find too few of its words."""
        best = self._question(next(puzzles))
        for _ in range(_MOST_BOARDS if isinstance(best, LettersQuestion) and best.grade == "easy" else 0):
            if _child_score(best) >= (long_word(self._rules), FEWEST_CHILD_WORDS):
                break
            best = max(best, self._question(next(puzzles)), key=_child_score)
        return best

    def _answered(self, puzzle: Puzzle) -> Question:
        question: Question
        match puzzle:
            case LettersPuzzle():
                question = _letters(puzzle, self._rules, self._dictionary)
            case NumbersPuzzle():
                question = _numbers(puzzle, self._rules)
            case Conundrum():
                question = _conundrum(puzzle, self._dictionary)
        return replace(question, grade=puzzle.grade, off_grade=puzzle.off_grade)


def _child_score(question: Question) -> tuple[int, int]:
    if isinstance(question, LettersQuestion) and question.grade == "easy":
        return question.aim, len(question.words)
    return 0, 0


def _letters(board: LettersPuzzle, rules: HouseRules, dictionary: Dictionary) -> LettersQuestion:
    """Ask for a length that some everyday word has, and list every such word."""
    glossary = dictionary.glossary
    everyday = list(filter(glossary.suits_child, dictionary.playable(board.cards, level=EVERYDAY)))
    known = child_words(board.cards, 0, dictionary) if board.grade == "easy" else []
    leading = known or everyday or list(filter(glossary.suits_child, dictionary.longest(board.cards)))
    if not leading or len(leading[0]) < rules.shortest_word:
        return LettersQuestion(board.cards)
    aim, best = min(long_word(rules), len(leading[0])), leading[0]
    words, others = (
        tuple(glossary.written(word) for word in sorted(each) if len(word) >= aim)
        for each in (leading, set(everyday).difference(leading))
    )
    return LettersQuestion(board.cards, aim, words, others, glossary.written(best), glossary.meaning(best))


def _numbers(puzzle: NumbersPuzzle, rules: HouseRules) -> NumbersQuestion:
    """Give an easy target the sum that made it easy, and any other the coach's."""
    explanation: Explanation
    if puzzle.grade == "easy":
        explanation, idea = explain_chain(easy_sums(puzzle.cards)[puzzle.target]), None
    else:
        explanation = coached = coached_sum(puzzle.cards, puzzle.target, fractions=rules.fractions_allowed)
        idea = coached.idea
    away, steps = str(abs(explanation.value - puzzle.target) or ""), tuple(map(str, explanation.steps))
    return NumbersQuestion(
        puzzle.cards, puzzle.target, explanation.working, str(explanation.value), away, steps, idea
    )


def _conundrum(card: Conundrum, dictionary: Dictionary) -> ConundrumQuestion:
    glossary = dictionary.glossary
    words = filter(glossary.suits_child, dictionary.longest(card.answer, level=dictionary.familiar))
    others = [word for word in words if len(word) == len(card.answer) and word != card.answer]
    answer, *others = map(glossary.written, [card.answer, *others])
    return ConundrumQuestion(card.scramble, answer, glossary.meaning(card.answer), tuple(others), card.clue)
