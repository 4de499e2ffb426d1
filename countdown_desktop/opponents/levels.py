"""The five levels, from a child to a champion. After any change, run benchmarks/ladder.py."""

from dataclasses import dataclass

# The earliest and the latest, in milliseconds.
Span = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Level:
    vocabulary: int  # The rarest words that it knows, as a SCOWL level.
    cards_seen: float  # How many letter cards it takes in at a glance, on average.
    dice_seen: float  # The same for dice and wilds.
    sum_cards: tuple[int, ...]  # The most cards that it combines: one of these, for each target.
    sum_effort: float  # The costliest sum that it usually finds, by the coach's costs.
    mistakes: float  # How often it claims more than it has.
    conundrums: float  # How often it solves a medium one whose answer it knows.
    buzz: Span
    skulls: float  # How often it spots one.
    shout: Span
    false_shouts: float
    crashwords: float  # How often it notices that the dice spell CRASH or CRASHWORD.


LEVELS = {
    1: Level(
        vocabulary=10,
        cards_seen=5.2,
        dice_seen=4.5,
        sum_cards=(2, 3, 3),
        sum_effort=0.0,
        mistakes=0.10,
        conundrums=0.25,
        buzz=(15_000, 29_000),
        skulls=0.25,
        shout=(6000, 11_000),
        false_shouts=0.02,
        crashwords=0.02,
    ),
    2: Level(
        vocabulary=20,
        cards_seen=6.0,
        dice_seen=5.8,
        sum_cards=(3, 3, 4),
        sum_effort=1.0,
        mistakes=0.07,
        conundrums=0.35,
        buzz=(11_000, 28_000),
        skulls=0.45,
        shout=(4500, 8000),
        false_shouts=0.015,
        crashwords=0.05,
    ),
    3: Level(
        vocabulary=35,
        cards_seen=6.7,
        dice_seen=7.2,
        sum_cards=(3, 4, 4),
        sum_effort=2.0,
        mistakes=0.05,
        conundrums=0.45,
        buzz=(7000, 26_000),
        skulls=0.65,
        shout=(3200, 6000),
        false_shouts=0.01,
        crashwords=0.15,
    ),
    4: Level(
        vocabulary=50,
        cards_seen=7.5,
        dice_seen=8.8,
        sum_cards=(4, 4, 5),
        sum_effort=3.0,
        mistakes=0.02,
        conundrums=0.65,
        buzz=(4000, 20_000),
        skulls=0.82,
        shout=(2200, 4000),
        false_shouts=0.005,
        crashwords=0.35,
    ),
    5: Level(
        vocabulary=70,
        cards_seen=8.3,
        dice_seen=11.2,
        sum_cards=(5, 6, 6),
        sum_effort=5.0,
        mistakes=0.005,
        conundrums=0.88,
        buzz=(1800, 11_000),
        skulls=0.96,
        shout=(1200, 2500),
        false_shouts=0.002,
        crashwords=0.85,
    ),
}
