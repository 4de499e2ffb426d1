"""Graded puzzles, dealt by the house rules with nobody at the table: for paper, the room and the daily."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice

from msgspec.structs import replace

from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.letter_grades import grade_of_board, letters_grade
from countdown_desktop.model.countdown.letters import sensible_calls
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, LARGE_CARDS, drawn_target, laid_out
from countdown_desktop.model.countdown.number_grades import targets_of
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.model.officials import ConundrumCard, Officials
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary
from countdown_desktop.solvers.scrambles import CLUES, clues

# Some rules allow no puzzle of a grade. After so many deals, one with no grade will do.
_MOST_DEALS = 40
# Nine letters are too many at eight years old, however easy the word.
_EASY_CONUNDRUM = (5, 7)


@dataclass(frozen=True, kw_only=True)
class _Graded:
    grade: Grade = "any"  # Only if it was asked for, and the puzzle has it.
    off_grade: bool = False


@dataclass(frozen=True)
class LettersPuzzle(_Graded):
    cards: str


@dataclass(frozen=True)
class NumbersPuzzle(_Graded):
    cards: tuple[int, ...]
    target: int


@dataclass(frozen=True)
class Conundrum(_Graded):
    scramble: str
    answer: str
    clue: str = ""


Puzzle = LettersPuzzle | NumbersPuzzle | Conundrum


def grades_in(rules: HouseRules) -> dict[str, Grade]:
    """Return the grade in force for each kind of round, by its letter."""
    return {"L": letters_grade(rules), "N": rules.numbers_grade, "C": rules.conundrum_grade}


class Dealer:
    """Deals puzzles. It keeps them, so asking for one more changes none of the others."""

    def __init__(
        self,
        rules: HouseRules,
        dictionary: Dictionary,
        cards_for: Callable[[HouseRules], Sequence[ConundrumCard]],
        seed: int,
    ) -> None:
        check_rules(rules, dictionary.alphabet)
        self._rules, self._dictionary, self._cards_for = rules, dictionary, cards_for
        self._seed = seed
        self._sources: dict[tuple[str, Grade], tuple[Iterator[Puzzle], list[Puzzle]]] = {}

    def puzzles(self, grades: Mapping[str, Grade]) -> Iterator[Puzzle]:
        """Yield one of each of these kinds in turn, at its grade, without end."""
        for place in count():
            for wanted in grades.items():
                if wanted not in self._sources:
                    self._sources[wanted] = self._source(*wanted), []
                source, dealt = self._sources[wanted]
                if place == len(dealt):
                    dealt.append(next(source))
                yield dealt[place]

    def _source(self, kind: str, grade: Grade) -> Iterator[Puzzle]:
        rules, dictionary, seed = self._rules, self._dictionary, self._seed
        if kind == "L":
            return _letters(_boards(rules, dictionary.alphabet, seed), grade, rules, dictionary)
        if kind == "N":
            officials = TableOfficials(dictionary, lambda _dealt: self._cards_for(rules)[0])
            return (_numbers(grade, rules, officials, seed, deal) for deal in count())
        rules = replace(rules, conundrum_grade=grade)
        if grade == "easy" and rules.conundrum_pack == HouseRules().conundrum_pack:
            rules = replace(rules, conundrum_letters=rules.conundrum_letters or _EASY_CONUNDRUM)
        return _conundrums(self._cards_for(rules), grade, seed)


def _boards(rules: HouseRules, alphabet: Alphabet, seed: int) -> Iterator[str]:
    piles = Piles.of(rules.letter_cards, alphabet)
    for deal in count():
        cards, piles = piles.dealt(sensible_calls(rules, chance(seed, "calls", deal)), seed)
        piles = piles.with_discards(cards)
        yield cards


def _letters(
    boards: Iterator[str], grade: Grade, rules: HouseRules, dictionary: Dictionary
) -> Iterator[LettersPuzzle]:
    def fits(cards: str) -> bool:
        if grade != "any" and grade_of_board(dictionary.playable(cards, level=EVERYDAY), rules) != grade:
            return False
        return not dictionary.unfit.shows_in(cards)

    while True:
        found = next(filter(fits, islice(boards, _MOST_DEALS)), None)
        cards, met = found or next(boards), grade if found else "any"
        yield LettersPuzzle(cards, grade=met, off_grade=met != grade)


def _numbers(grade: Grade, rules: HouseRules, officials: Officials, seed: int, deal: int) -> NumbersPuzzle:
    larges = chance(seed, "large", deal).sample(rules.large_counts, len(rules.large_counts))
    hands = [
        _picked(laid_out(rules, seed, deal, redeal), large)
        for redeal, large in enumerate(islice(cycle(larges), _MOST_DEALS))
    ]
    # Standing in for the placer, the app is kind: only a drawn target with no grade may be out of reach.
    if grade != "any" or rules.target_source != "drawn":
        # A search with fractions is slow, and a grade needs them only to know what is too easy.
        for met, by in {grade: rules, "any": replace(rules, fractions_allowed=False)}.items():
            for cards in hands:
                if targets := sorted(targets_of(met, cards, by, officials)):
                    target = chance(seed, "target", deal).choice(targets)
                    return NumbersPuzzle(cards, target, grade=met, off_grade=met != grade)
    targets_drawn = ((cards, drawn_target(rules, seed, deal, cards)) for cards in hands)
    cards, target = min(targets_drawn, key=lambda drawn: drawn[1] in drawn[0])
    return NumbersPuzzle(cards, target, off_grade=grade != "any")


def _picked(table: Sequence[int], large: int) -> tuple[int, ...]:
    return (*sorted(table[:large], reverse=True), *table[LARGE_CARDS : LARGE_CARDS + BOARD_NUMBERS - large])


def _conundrums(pack: Sequence[ConundrumCard], grade: Grade, seed: int) -> Iterator[Conundrum]:
    """Deal the pack, with no card twice until it is used up."""
    for shuffle in count():
        for card in chance(seed, "conundrum", shuffle).sample(pack, len(pack)):
            met = grade if _has_grade(card, grade) else "any"
            yield Conundrum(card.scramble, card.answer, card.clue, grade=met, off_grade=met != grade)


def _has_grade(card: ConundrumCard, grade: Grade) -> bool:
    """Return whether the card has the grade. An ungraded card goes by the clues in its scramble."""
    if card.grade or grade == "any":
        return card.grade == grade
    fewest, most = CLUES[grade]
    return fewest <= clues(card.answer, card.scramble) <= most
