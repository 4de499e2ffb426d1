"""Gives each seat at one table a token and a key that nobody else there has."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from countdown_desktop.model.seats import COLOURS, Seat, default_keys

DIGIT_ROW = tuple(default_keys(len(COLOURS)))


def without_clashes(
    seats: Sequence[Seat], most: int, seated: Sequence[Seat] = (), household: Sequence[Seat] = ()
) -> tuple[Seat, ...]:
    """Return the seats, each with a colour and a key of its own.

    Whoever sat down first keeps theirs, people before computers, and the rest borrow a free one.

    A game for `most` seats has that many colours. Those who are `seated` already keep what they have.
    The keys of others in the `household` are given out last, since a first key is kept.
    """
    colours = _colours(seats, COLOURS[:most], {seat.colour for seat in seated})
    keys = _keys(seats, seated, {person.key for person in household} - {""})
    return tuple(
        replace(seat, colour=colours[place], key=keys.get(place, "")) for place, seat in enumerate(seats)
    )


def rarest_colour(seats: Sequence[Seat], most: int = len(COLOURS)) -> str:
    """Return the first of the colours that the fewest seats have."""
    return min(COLOURS[:most], key=[seat.colour for seat in seats].count)


def _colours(seats: Sequence[Seat], in_the_box: Sequence[str], taken: Collection[str]) -> dict[int, str]:
    free, given = [colour for colour in in_the_box if colour not in taken], {}
    for place, seat in sorted(enumerate(seats), key=lambda each: each[1].computer):
        if seat.colour in free:
            free.remove(seat.colour)
            given[place] = seat.colour
    return given | dict(zip((place for place in range(len(seats)) if place not in given), free, strict=False))


def _keys(seats: Sequence[Seat], seated: Sequence[Seat], owned: Collection[str]) -> dict[int, str]:
    people = {place: seat.key for place, seat in enumerate(seats) if not seat.computer}
    if not (seated or owned or any(people.values())):
        return dict(zip(people, default_keys(len(people)), strict=True))
    given: dict[int, str] = {}
    free = [key for key in DIGIT_ROW if all(seat.key != key for seat in seated)]
    for place, key in people.items():
        if key and key not in {*(seat.key for seat in seated), *given.values()}:
            given[place] = key
    for place in people:
        if place not in given:
            in_use = {*(seat.key for seat in seated if not seat.computer), *given.values()}
            given[place] = _furthest_key([key for key in free if key not in in_use], in_use, owned)
    return given


def _furthest_key(free: Sequence[str], in_use: Collection[str], owned: Collection[str]) -> str:
    used = [place for place, key in enumerate(DIGIT_ROW) if key in in_use]

    def merit(key: str) -> tuple[bool, bool, int]:
        """Rank a free key. A digit comes first, since it is easier to find than a sign."""
        gap = min((abs(DIGIT_ROW.index(key) - place) for place in used), default=0)
        return key.isdigit(), key not in owned, gap

    return max(free, key=merit)
