"""Dictionary Corner: what a round offered, and how much of it each seat took."""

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
from countdown_desktop.solvers.corner_words import MOST_WORDS, CornerWords, corner_words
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


def possible(round: RoundRecap, rules: HouseRules, dictionary: Dictionary) -> Possible:
    """Return the best that a round offered. One whose cards are unknown offers nothing."""
    if round.kind == "numbers":
        return (
            _sums(tuple(map(int, round.cards)), round.target, rules)
            if round.target and round.cards
            else Possible()
        )
    if round.kind == "conundrum":
        # Nine letters that were entered by hand may spell nothing.
        return Possible(maximum=rules.conundrum_points if round.solution else 0)
    # A die's special face is told by its name.
    letters = "".join(card for card in map(str, round.cards) if len(card) == 1)
    if not letters:
        return Possible()
    return _solved(
        letters, round.wilds, round.kind == "turn", rules, _Edition(dictionary.edition, dictionary)
    )


@lru_cache(_REMEMBERED)
def _solved(letters: str, wilds: int, crashword: bool, rules: HouseRules, edition: _Edition) -> Possible:
    found = corner_words(letters, wilds, edition.dictionary, rules.shortest_word)
    if not crashword:
        return Possible(
            **asdict(found), maximum=word_points(found.longest, rules) if found.complete else None
        )
    # CRASHWORD wins the game, so it comes before any longer word.
    if spelt_by(CRASHWORD, letters, wilds) and len(CRASHWORD) >= rules.shortest_word:
        found = replace(found, words=tuple(dict.fromkeys([CRASHWORD, *found.words]))[:MOST_WORDS])
        if found.obscure_length <= len(CRASHWORD):
            found = replace(found, obscure_length=0, obscure="")
    maximum = max([found.obscure_length, *map(scoring.points_for, found.words)])
    return Possible(**asdict(found), maximum=maximum if found.complete else None)


@lru_cache(_REMEMBERED)
def _sums(cards: tuple[int, ...], target: int, rules: HouseRules) -> Possible:
    solution = best_sum(cards, target, fractions=rules.fractions_allowed)
    points_for = partial(sum_points, rules=rules)
    maximum = points_for(solution.away)
    # House rules can pay more for a miss than for the closest number.
    if any(reach > solution.away and points_for(reach) > maximum for reach in REACHES):
        near = reachable(
            cards, target - max(REACHES), target + max(REACHES), fractions=rules.fractions_allowed
        )
        maximum = max(points_for(abs(number - target)) for number in near)
    return Possible(solution=solution, maximum=maximum)
