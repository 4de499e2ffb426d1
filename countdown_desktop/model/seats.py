"""Who sits at the table. Everywhere else a seat is its number, in the order of sitting down."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from countdown_desktop.model.refusal import Refusal

LONGEST_NAME = 30
LONGEST_KEY = 30
LARGEST_HEAD_START = 99
LARGEST_HANDICAP = 15
COMPUTER_LEVELS = 5
FEWEST_SEATS = 2

# The first six are the faces of a joker die.
COLOURS = (
    *("yellow", "blue", "red", "black", "green", "pink"),
    *("orange", "purple", "teal", "brown", "lime", "white"),
)

# The keys after 0 bear other signs on French, German and Spanish keyboards, so seats 11 and 12 have these.
_KEY_ROW = "1234567890,."


class Help(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Help that the table gives one seat by hand, in a fair game or any other."""

    head_start: int = 0
    every_answer_scores: bool = False
    no_penalties: bool = False
    extra_wild: bool = False
    hints: bool = False


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    name: str
    key: str = ""
    colour: str = COLOURS[0]
    level: int = 0  # 0 is a person or a team; a computer plays at 1 to COMPUTER_LEVELS.
    help: Help = Help()
    child: bool = False
    handicap: float = 0.0  # In a fair game: extra letters a round, or extra points a word.
    team: bool = False  # Several people under one name.

    @property
    def computer(self) -> bool:
        return self.level > 0

    @property
    def has_hints(self) -> bool:
        return self.child or self.help.hints


def default_keys(count: int) -> list[str]:
    """Return seat keys along the digit row, as far apart as they can lie."""
    last = max(9, count - 1)
    return [_KEY_ROW[round(place * last / max(1, count - 1))] for place in range(count)]


def name_key(name: str) -> str:
    """Fold a name for comparing: case, spacing and invisible marks make no difference."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def is_printable(name: str) -> bool:
    """Return whether a name can be shown. Unlike str.isprintable, it passes joiners and direction marks."""
    return not any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name)


def check_name(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", longest=LONGEST_NAME)
    if not name_key(name):
        raise Refusal("name_missing")
    if not is_printable(name):
        raise Refusal("name_unprintable")


def check_seat_count(count: int, fewest: int, most: int) -> None:
    if not fewest <= count <= most:
        raise Refusal("seat_count", fewest=fewest, most=most)


def check_seats(seats: Sequence[Seat], fewest: int, most: int) -> None:
    check_seat_count(len(seats), fewest, most)
    for place, seat in enumerate(seats):
        check_name(seat.name)
        before = seats[:place]
        if any(name_key(other.name) == name_key(seat.name) or other.id == seat.id for other in before):
            raise Refusal("name_twice", name=seat.name)
        if len(seat.key) > LONGEST_KEY:
            raise Refusal("no_such_key", name=seat.name)
        if len(seat.key) == 1 and seat.key.isalpha():
            raise Refusal("key_is_letter")
        if seat.key and any(other.key == seat.key for other in before):
            raise Refusal("key_twice", key=seat.key)
        if seat.colour not in COLOURS[:most] or any(other.colour == seat.colour for other in before):
            raise Refusal("colour_taken", name=seat.name)
        if not 0 <= seat.level <= COMPUTER_LEVELS:
            raise Refusal("no_such_level", levels=COMPUTER_LEVELS)
        if not 0 <= seat.help.head_start <= LARGEST_HEAD_START:
            raise Refusal("head_start_range", most=LARGEST_HEAD_START)
        if not 0 <= seat.handicap <= LARGEST_HANDICAP:
            raise Refusal("handicap_range", most=LARGEST_HANDICAP)
