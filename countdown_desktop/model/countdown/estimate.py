"""How long a game of Countdown is likely to last."""

from countdown_desktop.model.house_rules import HouseRules

# Choosing, reading out and scoring take this long beside the clock: a guess, for the estimate only.
_SECONDS_A_ROUND = {"L": 30, "N": 50, "C": 15}
_SECONDS_A_SEAT = 8


def estimated_minutes(seats: int, rules: HouseRules) -> int:
    thinking = sum(rules.seconds_for(kind) or 60 for kind in rules.rounds)
    seconds = thinking + sum(_SECONDS_A_ROUND[kind] + _SECONDS_A_SEAT * seats for kind in rules.rounds)
    return max(1, round(seconds / 60))
