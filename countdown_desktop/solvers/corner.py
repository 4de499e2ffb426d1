"""Dictionary Corner: the best answers to a round, and the points that they would score."""

from collections.abc import Hashable
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache, partial

from countdown_desktop.model.countdown.letters import word_points
from countdown_desktop.model.countdown.numbers import REACHES, sum_points
from countdown_desktop.model.crashword import scoring
from countdown_desktop.model.crashword.scoring import CRASHWORD
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.corner_words import (
    MOST_WORDS,
    Company,
    CornerWords,
    corner_words,
    longest_word,
)
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import Solution, best_sum, reachable

# More puzzles than the longest order of rounds, and few enough that memory stays flat from game to game.
_REMEMBERED = 256


@dataclass(frozen=True)
class Possible(CornerWords):
    solution: Solution | None = None
    maximum: int | None = 0  # Points, for the best answer of all. None if the longest word is not known.


@dataclass(frozen=True)
class _Edition:
    """A dictionary as a cache key: equal for as long as its words are."""

    key: Hashable
    dictionary: Dictionary = field(compare=False)


def possible(
    round: RoundRecap, rules: HouseRules, dictionary: Dictionary, company: Company = Company.ADULTS
) -> Possible:
    """Return the best answers to a round. One that is not yet dealt offers nothing."""
    if round.kind == "numbers":
        dealt = round.cards and round.target
        return _sums(tuple(map(int, round.cards)), round.target, rules) if dealt else Possible()
    most = maximum(round, rules, dictionary, company)
    if round.kind == "conundrum" or not (letters := letters_of(round)):
        return Possible(maximum=most)
    edition = _Edition(dictionary.edition, dictionary)
    return _words(letters, round.wilds, round.kind == "turn", rules, edition, company, most)


def maximum(round: RoundRecap, rules: HouseRules, dictionary: Dictionary, company: Company) -> int | None:
    """Return the points for the best answer that the Corner can name, or None if that is unknown."""
    if round.kind == "numbers":
        return possible(round, rules, dictionary).maximum
    if round.kind == "conundrum":
        # Nine letters that were entered by hand may spell nothing.
        return rules.conundrum_points if round.solution else 0
    if not (letters := letters_of(round)):
        return 0
    if not dictionary.listed:
        return None
    word = _longest(letters, round.wilds, _Edition(dictionary.edition, dictionary), company)
    word = word if len(word) >= rules.shortest_word else ""
    if round.kind == "letters":
        return word_points(len(word), rules)
    return max(map(scoring.points_for, (word, *_crashword(letters, round.wilds, rules))))


def letters_of(round: RoundRecap) -> str:
    """Return the cards or dice that are letters. A die's special face is told by its name."""
    return "".join(card for card in map(str, round.cards) if len(card) == 1)


def _crashword(letters: str, wilds: int, rules: HouseRules) -> tuple[str, ...]:
    return (
        (CRASHWORD,) if spelt_by(CRASHWORD, letters, wilds) and len(CRASHWORD) >= rules.shortest_word else ()
    )


@lru_cache(_REMEMBERED)
def _longest(letters: str, wilds: int, edition: _Edition, company: Company) -> str:
    return longest_word(letters, wilds, edition.dictionary, company)


@lru_cache(_REMEMBERED)
def _words(
    letters: str,
    wilds: int,
    dice: bool,
    rules: HouseRules,
    edition: _Edition,
    company: Company,
    most: int | None,
) -> Possible:
    found = corner_words(letters, wilds, edition.dictionary, rules.shortest_word, company)
    # CRASHWORD wins the game, so it comes before any longer word.
    if dice and _crashword(letters, wilds, rules):
        found = replace(found, words=tuple(dict.fromkeys([CRASHWORD, *found.words]))[:MOST_WORDS])
        if len(found.rare) <= len(CRASHWORD):
            found = replace(found, rare="")
    return Possible(**asdict(found), maximum=most)


@lru_cache(_REMEMBERED)
def _sums(cards: tuple[int, ...], target: int, rules: HouseRules) -> Possible:
    solution = best_sum(cards, target, fractions=rules.fractions_allowed)
    points_for = partial(sum_points, rules=rules)
    most = points_for(solution.away)
    # House rules can pay more for a miss than for the closest number.
    if any(reach > solution.away and points_for(reach) > most for reach in REACHES):
        near = reachable(
            cards, target - max(REACHES), target + max(REACHES), fractions=rules.fractions_allowed
        )
        most = max(points_for(abs(number - target)) for number in near)
    return Possible(solution=solution, maximum=most)
