"""Puzzles for paper: dealt by the house rules with nobody at the table, each with its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice

from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.conundrum import cards_in_play
from countdown_desktop.model.countdown.letters import sensible_calls
from countdown_desktop.model.countdown.number_cards import (
    BOARD_NUMBERS,
    LARGE_CARDS,
    drawn_target,
    laid_out,
    reachable_target,
)
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard, Officials
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary
from countdown_desktop.solvers.numbers import Solution, best_sum

MOST_DEALT = 200


@dataclass(frozen=True)
class LettersPuzzle:
    cards: str
    best: tuple[str, ...]  # The longest words, commonest first.
    everyday: tuple[str, ...]  # The longest that a child may know, if those are shorter.


@dataclass(frozen=True)
class NumbersPuzzle:
    cards: tuple[int, ...]
    target: int
    best: Solution


Puzzle = LettersPuzzle | NumbersPuzzle | ConundrumCard


def kinds_in(rules: HouseRules) -> str:
    """The kinds of round that these rules play, by their letters."""
    return "".join(kind for kind in "LNC" if kind in rules.rounds)


def conundrums(rules: HouseRules, pack: Sequence[ConundrumCard], seed: int) -> Iterator[ConundrumCard]:
    """Cards of the grade in force. None comes twice until the pack is used up."""
    cards = cards_in_play(pack, rules)
    for shuffle in count():
        yield from chance(seed, "conundrum", shuffle).sample(cards, len(cards))


class Dealer:
    """Keeps what it has dealt, so asking for one more puzzle changes none of the others."""

    def __init__(
        self, rules: HouseRules, dictionary: Dictionary, pack: Sequence[ConundrumCard], seed: int
    ) -> None:
        cards = conundrums(rules, pack, seed)
        officials = TableOfficials(dictionary, lambda _dealt: next(cards))
        self._sources: dict[str, Iterator[Puzzle]] = {
            "L": _letters(rules, dictionary, seed),
            "N": _numbers(rules, officials, seed),
            "C": cards,
        }
        self._dealt: dict[tuple[str, int], Puzzle] = {}

    def puzzles(self, kinds: str, total: int) -> list[Puzzle]:
        """So many puzzles, of each of these kinds in turn."""
        places = [(kind, at // len(kinds)) for at, kind in enumerate(islice(cycle(kinds), total))]
        for place in places:
            if place not in self._dealt:
                self._dealt[place] = next(self._sources[place[0]])
        return [self._dealt[place] for place in places]


def _letters(rules: HouseRules, dictionary: Dictionary, seed: int) -> Iterator[LettersPuzzle]:
    piles = Piles.of(rules.letter_cards)

    def fit(words: list[str]) -> tuple[str, ...]:
        return tuple(word for word in words if len(word) >= rules.shortest_word)

    for deal in count():
        cards, piles = piles.dealt(sensible_calls(rules, chance(seed, "calls", deal)), seed)
        piles = piles.with_discards(cards)
        best, everyday = fit(dictionary.longest(cards)), fit(dictionary.longest(cards, level=EVERYDAY))
        yield LettersPuzzle(cards, best, () if set(everyday) <= set(best) else everyday)


def _numbers(rules: HouseRules, officials: Officials, seed: int) -> Iterator[NumbersPuzzle]:
    for deal in count():
        large = chance(seed, "large", deal).choice(rules.large_counts)
        places = [*range(large), *range(LARGE_CARDS, LARGE_CARDS + BOARD_NUMBERS - large)]
        table = laid_out(rules, seed, deal)
        cards, target = (
            tuple(table[place] for place in places),
            drawn_target(rules, seed, deal, [table[place] for place in places]),
        )
        best = best_sum(cards, target, fractions=rules.fractions_allowed)
        # Standing in for the placer, the app is kind: only a drawn target may be out of reach.
        if best.away and rules.target_source != "drawn":
            target, redeal = reachable_target(rules, seed, deal, places, officials)
            cards = redeal or cards
            best = best_sum(cards, target, fractions=rules.fractions_allowed)
        yield NumbersPuzzle(cards, target, best)
