"""What the five computers are called. They are parts of machines, so that nobody takes one for a person."""

from collections.abc import Iterable
from itertools import count

from countdown_desktop.model.seats import Seat, name_key

# By level, and the same in every language.
COMPUTER_NAMES = ("Bleep", "Rivet", "Piston", "Dynamo", "Gigawatt")


def computer_name(level: int, others: Iterable[Seat] = ()) -> str:
    """Return the name of that level's computer, with a number if one of the others has it."""
    name, taken = COMPUTER_NAMES[level - 1], {name_key(seat.name) for seat in others}
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if name_key(each) not in taken)
