"""Dictionary Corner: what a round offered, and how much of it each seat took."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import REACHES, NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.crashword import scoring
from countdown_desktop.model.crashword.scoring import CRASHWORD
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import shortfall
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary
from countdown_desktop.solvers.numbers import Solution, best_sum, reachable

MOST_WORDS = 4
# More puzzles than the longest order of rounds, and few enough that memory stays flat from game to game.
_REMEMBERED = 256


@dataclass(frozen=True)
class Possible:
    words: tuple[str, ...] = ()  # The longest, commonest first; CRASHWORD, which wins, before any.
    everyday: str = ""  # The best everyday word, which may be shorter.
    solution: Solution | None = None
    maximum: int = 0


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
    return _words(letters, round.wilds, round.kind == "turn", rules, dictionary)


def _words(letters: str, wilds: int, crashword: bool, rules: HouseRules, dictionary: Dictionary) -> Possible:
    return _solved(letters, wilds, crashword, rules, _Edition(dictionary.edition, dictionary))


@lru_cache(_REMEMBERED)
def _solved(letters: str, wilds: int, crashword: bool, rules: HouseRules, edition: _Edition) -> Possible:
    def allowed(words: list[str]) -> list[str]:
        return [word for word in words[:MOST_WORDS] if len(word) >= rules.shortest_word]

    words = allowed(edition.dictionary.longest(letters, wilds))
    everyday = allowed(edition.dictionary.longest(letters, wilds, level=EVERYDAY))
    if crashword:
        if not shortfall(CRASHWORD, letters, wilds):
            words = allowed(list(dict.fromkeys([CRASHWORD, *words])))
        points = [scoring.points_for(word) for word in words]
    else:
        points = [LettersRound(rules=rules, seats=(), chooser=0).points_for(len(word)) for word in words]
    return Possible(tuple(words), everyday[0] if everyday else "", maximum=max(points, default=0))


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
