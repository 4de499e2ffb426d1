"""Scrambles for conundrum cards: how much one gives away, whether it may be shown, and how to make one."""

from collections.abc import Iterator
from operator import add, eq

from countdown_desktop.model.chance import chance
from countdown_desktop.solvers.dictionary import Dictionary

LONGEST_RUN = 3
MOST_IN_PLACE = 3
# The fewest and the most clues in a made scramble. A card with no grade is hidden as well as a hard one.
CLUES = {"easy": (4, 6), "medium": (2, 3), "hard": (0, 1), "": (0, 1)}

_SHUFFLES = 200


def clues(answer: str, scramble: str) -> int:
    """Count the neighbours kept together and the letters left in place. The first letter counts twice."""
    together = sum(map(answer.__contains__, map(add, scramble, scramble[1:])))
    return together + _in_place(answer, scramble) + (answer[0] == scramble[0])


def gives_away(answer: str, scramble: str) -> bool:
    """Return whether the answer can simply be read from the scramble, forwards or backwards."""
    return (
        scramble in (answer, answer[::-1])
        or any(scramble[at : at + LONGEST_RUN + 1] in answer for at in range(len(answer) - LONGEST_RUN))
        or _in_place(answer, scramble) > min(MOST_IN_PLACE, len(answer) // 2)
    )


def may_show(scramble: str, dictionary: Dictionary) -> bool:
    """Return whether a scramble may be shown: nothing unfit can be read in it, and it is not a word."""
    return not dictionary.unfit.shows_in(scramble) and scramble not in dictionary


def scrambled(answer: str, grade: str, dictionary: Dictionary, seed: int = 0) -> str:
    """Return the answer's letters in another order, always the same for one answer, grade and seed.

    An answer of few different letters may have no scramble of its grade, and gets the nearest.
    """
    fewest, most = CLUES[grade]

    def faults(scramble: str) -> tuple[int, ...]:
        given = clues(answer, scramble)
        return (
            dictionary.unfit.shows_in(scramble),
            scramble in dictionary,
            gives_away(answer, scramble),
            max(fewest - given, given - most, 0),
        )

    tried = []
    for scramble in _shuffles(answer, seed):
        graded = fewest <= clues(answer, scramble) <= most
        if graded and not gives_away(answer, scramble) and may_show(scramble, dictionary):
            return scramble
        tried.append(scramble)
    return min(dict.fromkeys(tried), key=faults)


def _shuffles(answer: str, seed: int) -> Iterator[str]:
    # Only `random` is promised to give the same numbers in every version of Python.
    draw = chance(seed, "scramble", answer).random
    for _ in range(_SHUFFLES):
        if (shuffle := "".join(sorted(answer, key=lambda _: draw()))) != answer:
            yield shuffle
    yield answer[1:] + answer[0]


def _in_place(answer: str, scramble: str) -> int:
    return sum(map(eq, answer, scramble))
