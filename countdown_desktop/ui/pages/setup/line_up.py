"""Who is on offer at set-up, and who has sat down."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from countdown_desktop.model.clashes import rarest_colour, without_clashes
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat, check_name, name_key
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People
from countdown_desktop.ui.parts.people.household import computer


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
        self._rename_clashing_computers()

    @property
    def everyone(self) -> dict[str, Seat]:
        """Everyone with a card, by id, in the order of the cards, each as they would like to sit."""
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
        """The youngest's place at the table, if one is marked or is a child."""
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

    def card_called(self, name: str) -> Seat | None:
        """Return the person, guest or team that has a card by that name."""
        people = (seat for seat in self.everyone.values() if not seat.computer)
        return next((seat for seat in people if name_key(seat.name) == name_key(name)), None)

    def with_free_token(self, seat: Seat) -> Seat:
        """Return a visitor's seat with the rarest of the tokens that this game has."""
        return replace(seat, colour=rarest_colour([*self.everyone.values(), *self.seats], self.most))

    def add(self, seats: Sequence[Seat], *, keep: bool) -> None:
        """Give these seats cards, without sitting them down. A computer gives up its name to a person."""
        if keep:
            self.people.keep(*(seat for seat in seats if not seat.computer))
        self._visitors |= {seat.id: seat for seat in seats if not self.is_kept(seat.id)}
        self._order += [seat.id for seat in seats if seat.id not in self._order]
        self._rename_clashing_computers()

    def change(self, old: Seat, new: Seat) -> None:
        """Change a card. Whoever at the table had the new token or key gets the old one in exchange."""
        self._rename(old, new)
        had = next((seat for seat in self.seats if seat.id == new.id), None)
        changed = [new]
        for other in (seat for seat in self.seats if had and seat.id != new.id):
            taken = [part for part in ("colour", "key") if _takes(part, old, new, other)]
            if taken:
                changed.append(
                    replace(self.everyone[other.id], **{part: getattr(had, part) for part in taken})
                )
        self._update(changed)

    def mark_children(self, children: Mapping[str, bool]) -> None:
        """Say, by id, who is a child."""
        everyone = self.everyone
        self._update([replace(everyone[id], child=child) for id, child in children.items() if id in everyone])

    def put_in_place_of(self, visitor: str, seat: Seat) -> None:
        """Give a visitor's card and seat to someone with another id, who may have a card already."""
        del self._visitors[visitor]
        if not self.is_kept(seat.id):
            self._visitors[seat.id] = seat
        for ids in (self._order, self.seated):
            ids[:] = dict.fromkeys(seat.id if each == visitor else each for each in ids)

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

    def _update(self, seats: Sequence[Seat]) -> None:
        self.people.keep(*(seat for seat in seats if self.is_kept(seat.id)))
        self.add(seats, keep=False)

    def _rename(self, old: Seat, new: Seat) -> None:
        """Rename a person, who takes their games with them, or give a visitor's card its new id."""
        check_name(new.name)
        others = (
            seat for id, seat in self.everyone.items() if id != old.id and (new.computer or not seat.computer)
        )
        if any(name_key(seat.name) == name_key(new.name) for seat in others):
            raise Refusal("player_name_taken", name=new.name)
        if self.is_kept(old.id):
            Names(self.people.settings).rename(old.id, old.name, new.name)
        elif new.id != old.id:
            self.put_in_place_of(old.id, new)

    def _rename_clashing_computers(self) -> None:
        for seat in list(self._visitors.values()):
            if seat.computer and self.card_called(seat.name):
                own = computer(seat.level, list(self.everyone.values()))
                self.put_in_place_of(seat.id, replace(seat, id=own.id, name=own.name))


def _takes(part: str, old: Seat, new: Seat, other: Seat) -> bool:
    return bool(getattr(old, part) != getattr(new, part) == getattr(other, part))
