"""Who is on offer at set-up, and who has sat down."""

from collections.abc import Sequence

from msgspec.structs import replace

from countdown_desktop.model.clashes import rarest_colour, without_clashes
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat, check_name, name_key
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People


class LineUp:
    def __init__(self, people: People, most: int) -> None:
        self.people, self.most = people, most
        usual = people.usual_seats()
        self.seated = [seat.id for seat in usual[:most]]
        # Computers, guests and teams, which last only as long as the page.
        self._visitors = {seat.id: seat for seat in usual if seat.computer}
        # The cards never change places, or a second tap would land on someone else.
        by_name = sorted(people.all, key=lambda person: name_key(person.name))
        self._order = list(dict.fromkeys(seat.id for seat in (*usual, *by_name)))
        self._youngest = ""

    @property
    def everyone(self) -> dict[str, Seat]:
        """By id, in the order of their cards, each as they would like to sit."""
        known = self._visitors | {person.id: person for person in self.people.all}
        return {id: known[id] for id in (*self._order, *known) if id in known}

    @property
    def seats(self) -> tuple[Seat, ...]:
        everyone = self.everyone
        return without_clashes(
            [everyone[id] for id in self.seated if id in everyone], self.most, (), self.people.all
        )

    @property
    def youngest(self) -> int | None:
        """Its place, if anyone at the table has been called that."""
        ids = [seat.id for seat in self.seats]
        return ids.index(self._youngest) if self._youngest in ids else self.people.youngest(self.seats)

    def is_kept(self, id: str) -> bool:
        return self.people.get(id) is not None

    def tap(self, id: str) -> None:
        if id in self.seated:
            self.seated.remove(id)
        else:
            self.sit(id)

    def sit(self, id: str) -> None:
        if id not in self.seated:
            if len(self.seated) >= self.most:
                raise Refusal("table_full", most=self.most)
            self.seated.append(id)

    def called(self, name: str) -> Seat:
        """Whoever has a card by that name, or else someone new."""
        seat = self.people.called(name, list(self._visitors.values()))
        return self.everyone.get(seat.id, seat)

    def visitor(self, name: str, level: int = 0) -> Seat:
        """With a token that this game has."""
        colour = rarest_colour([*self.everyone.values(), *self.seats], self.most)
        return Seat(self.people.settings.player_id(name), name, colour=colour, level=level)

    def add(self, seats: Sequence[Seat], *, keep: bool) -> None:
        """They get cards, but do not sit down yet."""
        if keep:
            self.people.keep(*(seat for seat in seats if not seat.computer))
        self._visitors |= {seat.id: seat for seat in seats if not self.is_kept(seat.id)}
        self._order += [seat.id for seat in seats if seat.id not in self._order]

    def change(self, old: Seat, new: Seat) -> None:
        """Whoever at the table had the new token or key gets the old one in exchange."""
        new = self._renamed(old, new)
        had = next((seat for seat in self.seats if seat.id == new.id), None)
        changed = [new]
        for other in (seat for seat in self.seats if had and seat.id != new.id):
            taken = [part for part in ("colour", "key") if _takes(part, old, new, other)]
            if taken:
                changed.append(
                    replace(self.everyone[other.id], **{part: getattr(had, part) for part in taken})
                )
        self.people.keep(*(seat for seat in changed if self.is_kept(seat.id)))
        self.add(changed, keep=False)

    def remove(self, id: str) -> None:
        self.people.remove(id)
        self._visitors.pop(id, None)
        self.seated = [other for other in self.seated if other != id]

    def pass_youngest_on(self) -> None:
        seats = self.seats
        self._youngest = seats[((self.youngest or 0) + 1) % len(seats)].id

    def remember_youngest(self) -> None:
        if self._youngest in self.seated:
            self.people.call_youngest(self._youngest, self.seats)

    def _renamed(self, old: Seat, new: Seat) -> Seat:
        """A person takes their games with them. A visitor is known only by its name."""
        check_name(new.name)
        if self.is_kept(old.id):
            Names(self.people.settings).rename(old.id, old.name, new.name, games=())
            return new
        if any(
            name_key(each.name) == name_key(new.name) and id != old.id for id, each in self.everyone.items()
        ):
            raise Refusal("player_name_taken", name=new.name)
        if name_key(new.name) == name_key(old.name):
            return new
        id = self.people.settings.player_id(new.name)
        self._visitors[id] = replace(self._visitors.pop(old.id), id=id)
        for ids in (self._order, self.seated):
            ids[:] = [id if each == old.id else each for each in ids]
        return replace(new, id=id)


def _takes(part: str, old: Seat, new: Seat, other: Seat) -> bool:
    return bool(getattr(old, part) != getattr(new, part) == getattr(other, part))
