"""How long a game of Countdown is likely to last."""

# Choosing, reading out and scoring take this long beside the clock: a guess, for the estimate only.
_SECONDS_A_ROUND = {"L": 30, "N": 50, "C": 15}
_SECONDS_A_SEAT = 8


def estimated_minutes(order: str, clock_seconds: int, seats: int) -> int:
    thinking = clock_seconds or 60
    seconds = sum(_SECONDS_A_ROUND[kind] + thinking + _SECONDS_A_SEAT * seats for kind in order)
    return max(1, round(seconds / 60))
