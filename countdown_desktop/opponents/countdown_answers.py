"""A computer seat's answers to Countdown's puzzles. `deal` tells apart two puzzles with the same cards."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.house_rules import BOX_CONUNDRUM
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.opponents.mind import REMEMBERED, Mind
from countdown_desktop.solvers.coach import Coach
from countdown_desktop.solvers.sum_ways import Way

# The chance of missing a medium conundrum is raised to this power.
_EASE = {"easy": 1.6, "hard": 0.6}
# And by how many times shorter than nine letters it is, to this power.
_EASE_OF_SHORTNESS = 3
# What a wrong guess tacks on to a shorter word.
_ENDINGS = {
    "english": ("ING", "ED", "S"),
    "french": ("ANT", "ER", "ES", "S"),
    "spanish": ("ADO", "AR", "ES", "S"),
    "german": ("UNG", "EN", "ER", "E"),
}

# How much the effort varies from round to round, as a standard deviation.
_FORM = 1.5
# Twenty near misses with all six cards would hold up the table.
_MOST_CARDS_FOR_A_MISS = 5

# All the seats solve the same puzzle.
_coach = lru_cache(1)(Coach)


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
    if luck.random() < mind.level.mistakes:
        # The usual mistake: a longer word that uses a card twice.
        longer = (other for other in mind.longest(word * 2) if 0 < len(other) - len(word) <= 2)
        return next((other for other in longer if not spelt_by(other, cards)), word)
    return word


@lru_cache(REMEMBERED)
def sum_from(mind: Mind, deal: int, cards: tuple[int, ...], target: int) -> Claim:
    level, luck = mind.level, mind.luck("numbers", deal, *cards, target)
    most_cards, effort = luck.choice(level.sum_cards), luck.gauss(level.sum_effort, _FORM)
    way = _nearest_way(_coach(cards), target, most_cards, effort)
    if way is None:
        return Claim(None, str(min(cards, key=lambda card: abs(card - target))))
    # A near miss that it takes for a hit, until its working gives it away.
    mistaken = way.signs and luck.random() < level.mistakes
    return Claim(target if mistaken else way.value, str(way.as_sum()))


def _nearest_way(coach: Coach, target: int, most_cards: int, effort: float) -> Way | None:
    """Find the easiest way to the nearest number that could score and costs no more than the effort."""
    for away in range(max(REACHES) + 1):
        most = min(most_cards, _MOST_CARDS_FOR_A_MISS) if away else most_cards
        ways = [way for goal in {target - away, target + away} if goal > 0 for way in coach.ways(goal, most)]
        if within := [(cost, way) for cost, way in ways if cost <= effort or not way.signs]:
            return min(within)[1]
    return None


@lru_cache(REMEMBERED)
def buzz_for(mind: Mind, deal: int, card: ConundrumCard) -> Buzz | None:
    """Decide whether and when to buzz, from the card as the table sees it, without its answer."""
    level, luck = mind.level, mind.luck("conundrum", deal, card.scramble)
    at = luck.randint(*level.buzz)

    def known(letters: str) -> list[str]:
        words = mind.dictionary.longest(letters, level=level.vocabulary)
        return [word for word in words if len(word) == len(letters)]

    ease = _EASE.get(card.grade, 1) * (BOX_CONUNDRUM / len(card.scramble)) ** _EASE_OF_SHORTNESS
    solves = luck.random() > (1 - level.conundrums) ** ease
    if solves and (answers := known(card.scramble)):
        return Buzz(at, answers[0])
    if luck.random() >= level.mistakes:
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
