"""What a seat can be praised for."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple


class Praise(IntEnum):
    """The kinds of award, the most remarkable first. Each comment says what a feat's `figure` is."""

    BEST_GAME = auto()  # The seat's best total until now.
    BEST_WORD_YET = auto()
    CRASHWORD = auto()
    FULL_BOARD = auto()
    LONGEST_WORD = auto()
    COMEBACK = auto()  # The most that the winner was behind.
    CONUNDRUM = auto()
    STEALS = auto()  # How many.
    TARGETS = auto()  # How many were hit.
    MIMED = auto()
    RAREST_WORD = auto()
    QUICKEST_BUZZ = auto()  # Milliseconds.
    STAR_WORD = auto()
    GUESSED = auto()
    CRASH = auto()  # How often it was spelled.
    STREAK = auto()  # Scoring rounds in a row.
    LED = auto()  # The largest lead of a seat that did not win.
    BEST_SECOND_HALF = auto()  # Points.
    BEST_FIRST_HALF = auto()  # Points.
    FOUR_WILDS = auto()  # How often.
    BEST_WORD = auto()
    NEAR_TARGET = auto()  # How far away.
    FIRST_TO_SCORE = auto()  # Points.
    BRAVE_MIME = auto()
    BEST_SCORE = auto()  # Points, in one round or turn.
    CHOSE_LETTERS = auto()
    # These are for a seat that has no other.
    PLAYED_ROUNDS = auto()  # How many.
    PLAYED_TURNS = auto()  # How many.
    COMPANY = auto()


class Feat(NamedTuple):
    seat: int
    praise: Praise
    figure: int = 0
    word: str = ""


def longest_first(feats: Iterable[Feat]) -> list[Feat]:
    return sorted(feats, key=lambda feat: -len(feat.word))


def highest_first(praise: Praise, figures: Iterable[int], at_least: int = 1) -> list[Feat]:
    """Make feats of a figure for each seat, the highest first."""
    feats = (Feat(seat, praise, figure) for seat, figure in enumerate(figures) if figure >= at_least)
    return sorted(feats, key=lambda feat: -feat.figure)
