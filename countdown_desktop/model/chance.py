"""Random draws, keyed by seed, pile and draw number, so that undo never reshuffles."""

from random import Random


def chance(seed: int, *key: str | int) -> Random:
    return Random(":".join(map(str, (seed, *key))))
