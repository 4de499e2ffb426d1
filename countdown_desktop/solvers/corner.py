"""Dictionary Corner: what a round offered, and how much of it each seat took."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import REACHES, NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.crashword import scoring
from countdown_desktop.model.crashword.scoring import CRASHWORD
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import shortfall
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.dictionary import EVERYDAY, RARE, UNVETTED, Dictionary
from countdown_desktop.solvers.numbers import Solution, best_sum, reachable

MOST_WORDS = 4
# More puzzles than the longest order of rounds, and few enough that memory stays flat from game to game.
_REMEMBERED = 256


@dataclass(frozen=True)
class Possible:
    words: tuple[str, ...] = ()  # The longest familiar words, commonest first; CRASHWORD before any.
    everyday: str = ""  # The best everyday word, which may be shorter.
    solution: Solution | None = None
    maximum: int = 0  # Points, for the best answer of all.
    obscure_length: int = 0  # The length of the longest word, if that is longer than these.
    obscure: str = ""  # Such a word, if one is known to be fit to show.

    @property
    def shown(self) -> tuple[str, ...]:
        """The words, and last the everyday word if it is not among them."""
        return tuple(dict.fromkeys(filter(None, (*self.words, self.everyday))))


@dataclass(frozen=True)
class _Edition:
    """A dictionary as a cache key: equal for as long as its words are."""

    key: Hashable
    dictionary: Dictionary = field(compare=False)


def possible(round: RoundRecap, rules: HouseRules, dictionary: Dictionary) -> Possible:
    """A round that is not yet dealt offers nothing."""
    if round.kind == "numbers":
        return _sums(tuple(map(int, round.cards)), round.target, rules) if round.target else Possible()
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


def corner_words(letters: str, wilds: int, dictionary: Dictionary, shortest: int = 1) -> Possible:
    """What the Corner shows for any letters. Points belong to a round, so the maximum is left at 0."""

    def longest(level: int) -> tuple[str, ...]:
        words = dictionary.longest(letters, wilds, level=level)[:MOST_WORDS]
        return tuple(word for word in words if len(word) >= shortest)

    words = longest(dictionary.familiar) or longest(RARE)
    found = Possible(words, next(iter(longest(EVERYDAY)), ""))
    best = next(iter(longest(UNVETTED)), "")
    if len(best) <= max(map(len, words), default=0):
        return found
    return replace(found, obscure_length=len(best), obscure=best if dictionary.level(best) <= RARE else "")


@lru_cache(_REMEMBERED)
def _solved(letters: str, wilds: int, crashword: bool, rules: HouseRules, edition: _Edition) -> Possible:
    found = corner_words(letters, wilds, edition.dictionary, rules.shortest_word)
    if not crashword:
        longest = max([found.obscure_length, *map(len, found.words)])
        return replace(found, maximum=LettersRound(rules=rules, seats=(), chooser=0).points_for(longest))
    words = found.words
    if not shortfall(CRASHWORD, letters, wilds) and len(CRASHWORD) >= rules.shortest_word:
        words = tuple(dict.fromkeys([CRASHWORD, *words]))[:MOST_WORDS]
    return replace(found, words=words, maximum=max([found.obscure_length, *map(scoring.points_for, words)]))


@lru_cache(_REMEMBERED)
def _sums(cards: tuple[int, ...], target: int, rules: HouseRules) -> Possible:
    solution = best_sum(cards, target, fractions=rules.fractions_allowed)
    points_for = NumbersRound(rules=rules, seats=(), chooser=0, phase=Phase.DONE).points_for
    maximum = points_for(solution.away)
    # House rules can pay more for a miss than for the closest number.
    if any(reach > solution.away and points_for(reach) > maximum for reach in REACHES):
        near = reachable(
            cards, target - max(REACHES), target + max(REACHES), fractions=rules.fractions_allowed
        )
        maximum = max(points_for(abs(number - target)) for number in near)
    return Possible(solution=solution, maximum=maximum)
