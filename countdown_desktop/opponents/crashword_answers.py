"""A computer seat's words for a roll of the letter dice. `roll` tells apart two rolls that look alike."""

from functools import lru_cache
from typing import NamedTuple

from countdown_desktop.model.crashword.scoring import CRASH, CRASHWORD
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.opponents.mind import REMEMBERED, Mind

# In milliseconds after the roll.
FIRST_IDEA = (3500, 6000)
BEST_IDEA = (7000, 10_000)

# CRASH and the turn that it brings are worth about a word this long.
_WORTH_OF_CRASH = 8


class Idea(NamedTuple):
    at: int
    length: int
    # The word as it grows on the table. Empty if it was mistaken, and has no word of that length.
    stages: tuple[str, ...]


@lru_cache(REMEMBERED)
def ideas_for(mind: Mind, roll: int, letters: str, wilds: int, star: bool) -> tuple[Idea, ...]:
    """Return its ideas, the best last. Only on a star is there a first one, to call meanwhile."""
    level, luck = mind.level, mind.luck("word", roll, letters)
    words = mind.spotted(letters, wilds, level.dice_seen, luck)[: 2 if star else 1]
    longest = len(words[0]) if words else 0
    if luck.random() < level.crashwords:
        if spelt_by(CRASHWORD, letters, wilds):
            words = [CRASHWORD]
        elif not star and spelt_by(CRASH, letters, wilds) and longest < _WORTH_OF_CRASH:
            words = [CRASH] if len(CRASH) >= mind.rules.shortest_word else words
    times = luck.randint(*BEST_IDEA), luck.randint(*FIRST_IDEA)
    ideas = [Idea(at, len(word), _stages(mind, word)) for at, word in zip(times, words, strict=False)]
    if len(ideas) > 1 and luck.random() < level.mistakes:
        ideas[0] = Idea(ideas[0].at, longest + 1, ())
    return tuple(reversed(ideas))


def _stages(mind: Mind, word: str) -> tuple[str, ...]:
    """Return the word letter by letter, leaving out any start that is itself unfit for a child."""
    starts = (word[:length] for length in range(1, len(word)))
    return (*(start for start in starts if start not in mind.dictionary.unfit), word)
