"""Finds the people who played before people were kept."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from countdown_desktop.model.clashes import rarest_colour
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import FEWEST_SEATS, Seat, check_name, name_key
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.games.headers import SaveHeader, read_header, saved_games
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import kept_in, with_people
from countdown_desktop.storage.settings import Settings, SettingsFile
from countdown_desktop.storage.settings_migration import is_nameless


def past_headers(progress: Callable[[float], None] = lambda share: None) -> list[SaveHeader]:
    """Read the header of every saved game, the latest first. It may run on any thread."""
    headers, paths = [], saved_games()
    for done, path in enumerate(paths):
        progress(done / len(paths))
        with suppress(Refusal):  # The history tells of damage.
            headers.append(read_header(path))
    return sorted(headers, key=lambda header: header.started, reverse=True)


def gather(settings: SettingsFile, headers: Sequence[SaveHeader]) -> None:
    """Add the players of past games to the household's people, as they last played.

    Computers, blank seats and names that never played are left out.
    """
    names = Names(settings)
    played = [each.setup for each in headers if each.clock_ran]
    played = [replace(setup, seats=tuple(map(names.today, setup.seats))) for setup in played]
    seen = {names.id_today(seat.id) for each in headers for seat in each.setup.seats}

    def gathered(old: Settings) -> Settings:
        kept = kept_in(old)
        for seat in _candidates(old, played, seen):
            if seat.id not in kept and _may_be_kept(seat, others := list(kept.values())):
                taken = any(other.colour == seat.colour for other in others)
                key = "" if any(other.key == seat.key for other in others) else seat.key
                kept[seat.id] = replace(seat, colour=rarest_colour(others) if taken else seat.colour, key=key)
        new = replace(with_people(old, list(kept.values())), people_gathered=True)
        # Version 1 forgot the family's table at each game against a computer.
        family = next((setup for setup in played if _is_family(setup, kept)), None)
        if old.seats or not family:
            return new
        youngest = [seat.id for seat in family.seats[family.youngest :][:1] if not old.youngest_first]
        return replace(
            new, game=family.game, seats=family.seats, youngest_first=(*old.youngest_first, *youngest)
        )

    settings.change(gathered)


def _candidates(settings: Settings, played: Sequence[Setup], seen: Collection[str]) -> Iterable[Seat]:
    """Return each player's latest seat. One named only in the settings has had their games deleted."""
    latest: dict[str, Seat] = {}
    last = settings.other_table.seats if settings.other_table else ()
    for seat in chain(last, *(setup.seats for setup in played)):
        latest.setdefault(seat.id, seat)
    for id, name in settings.players.items():
        if id not in seen:
            latest.setdefault(id, Seat(id, name))
    return latest.values()


def _may_be_kept(seat: Seat, kept: list[Seat]) -> bool:
    try:
        check_name(seat.name)
    except Refusal:
        return False
    name_taken = any(name_key(other.name) == name_key(seat.name) for other in kept)
    return not (seat.computer or is_nameless(seat.name) or name_taken)


def _is_family(setup: Setup, kept: dict[str, Seat]) -> bool:
    ids = {seat.id for seat in setup.seats if not seat.computer}
    return FEWEST_SEATS <= len(ids) == len(setup.seats) and ids <= kept.keys()
