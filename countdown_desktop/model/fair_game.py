"""What the fair game means in both games. Each game says what a handicap is worth in it."""

from collections.abc import Sequence

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Seat


def spread(handicap: float, number: int) -> int:
    """Return the whole extra for the round or word with that number, from 0. So 1.5 gives 2, 1, 2, 1."""
    tenths = round(handicap * 10)
    return (tenths * (number + 1) + 5) // 10 - (tenths * number + 5) // 10


def is_helped_child(seat: Seat, rules: HouseRules) -> bool:
    """Return whether the fair game's rules for a child apply to this seat."""
    return rules.fair_game and seat.child


def child_meets_grown_up(seats: Sequence[Seat]) -> bool:
    """Return whether the people at a table include both a child and a grown-up."""
    return len({seat.child for seat in seats if not seat.computer}) > 1
