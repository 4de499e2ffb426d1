"""One day's puzzle."""

from msgspec import Struct


class Daily(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One day's cards. A view of the game has only the day."""

    day: str  # As 2027-01-15.
    letters: str = ""
    numbers: tuple[int, ...] = ()
    target: int = 0
    scramble: str = ""
    answer: str = ""
    child: bool = False  # A child's puzzle has other cards, and a shorter word to aim for.
