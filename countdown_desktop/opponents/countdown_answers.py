"""What a computer seat makes of a Countdown puzzle. `deal` tells one puzzle from its twin."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.opponents.mind import REMEMBERED, Mind
from countdown_desktop.solvers.numbers import best_sum, sums_within

# The chance of missing a medium conundrum is raised to this power.
_EASE = {"easy": 1.6, "hard": 0.6}
# What a wrong guess tacks on to a shorter word.
_ENDINGS = {
    "english": ("ING", "ED", "S"),
    "french": ("ANT", "ER", "ES", "S"),
    "spanish": ("ADO", "AR", "ES", "S"),
    "german": ("UNG", "EN", "ER", "E"),
}

# All the strongest seats solve the same puzzle.
_best_sum = lru_cache(1)(best_sum)


class Claim(NamedTuple):
    number: int | None
    working: str  # Even with no number, in case the table declares one for it.


class Buzz(NamedTuple):
    at: int
    word: str  # Empty if it has gone by the time that it has buzzed.


@lru_cache(REMEMBERED)
def word_from(mind: Mind, deal: int, cards: str) -> str:
    luck = mind.luck("letters", deal, cards)
    word = next(iter(mind.spotted(cards, 0, mind.level.cards_seen, luck)), "")
    if luck.random() < mind.level.slips:
        # The usual slip: a longer word that uses a card twice.
        longer = (other for other in mind.longest(word * 2) if 0 < len(other) - len(word) <= 2)
        return next((other for other in longer if not spelt_by(other, cards)), word)
    return word


@lru_cache(REMEMBERED)
def sum_from(mind: Mind, deal: int, cards: tuple[int, ...], target: int) -> Claim:
    level, luck = mind.level, mind.luck("numbers", deal, *cards, target)
    most = luck.choice(level.sum_cards)
    if most == BOARD_NUMBERS:
        found = _best_sum(cards, target)
    else:
        found = sums_within(
            cards, target, most, largest_step=target + level.overshoot, division=level.divides
        )
    if found.away > max(REACHES):
        return Claim(None, found.working)
    # A near miss that it takes for a hit, until its working gives it away.
    slip = found.steps and luck.random() < level.slips
    return Claim(target if slip else found.value, found.working)


@lru_cache(REMEMBERED)
def buzz_for(mind: Mind, deal: int, card: ConundrumCard) -> Buzz | None:
    """The card is as the table sees it, without its answer."""
    level, luck = mind.level, mind.luck("conundrum", deal, card.scramble)
    at = luck.randint(*level.buzz)

    def known(letters: str) -> list[str]:
        words = mind.dictionary.longest(letters, level=level.vocabulary)
        return [word for word in words if len(word) == len(letters)]

    solves = luck.random() > (1 - level.conundrums) ** _EASE.get(card.grade, 1)
    if solves and (answers := known(card.scramble)):
        return Buzz(at, answers[0])
    if luck.random() >= level.slips:
        return None
    endings = _ENDINGS.get(mind.dictionary.language, ())
    fitting = (
        word + ending
        for ending in sorted(endings, key=len)
        if spelt_by(ending, card.scramble)
        for word in known("".join((Counter(card.scramble) - Counter(ending)).elements()))
        if not word.endswith(endings)
    )
    # One that is a word after all may be too rare for it, or unfit for a child.
    return Buzz(at, next((word for word in fitting if word not in mind.dictionary), ""))
