"""The peg track: a tens column up to 100 and a ones column up to 9."""

from typing import NamedTuple

TRACK_END = 109


class Pegs(NamedTuple):
    tens: int  # 0, 10, ... 100
    ones: int


def pegs(score: int) -> Pegs:
    """Return where the two pegs stand. Past TRACK_END they stop, and only the plaque shows the score."""
    shown = min(score, TRACK_END)
    return Pegs(shown - shown % 10, shown % 10)


def finish(winning_score: int) -> Pegs | None:
    """Return where the pegs stand at the winning score, or None if that lies past the end of the track."""
    return pegs(winning_score) if winning_score <= TRACK_END else None
