"""The people whom the laptop keeps, and the tables that they last sat at."""

from collections.abc import Sequence

from msgspec.structs import replace

from countdown_desktop.host.games import game_class
from countdown_desktop.model.clashes import rarest_colour, without_clashes
from countdown_desktop.model.seats import FEWEST_SEATS, Seat, check_name, name_key
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.settings import OtherTable, Person, Settings, SettingsFile


class People:
    """A person is handed out as the seat that they would like. `without_clashes` fits several to a table."""

    def __init__(self, settings: SettingsFile) -> None:
        self.settings = settings

    @property
    def all(self) -> list[Seat]:
        """In the order that they were first kept."""
        return list(kept_in(self.settings.now).values())

    def get(self, id: str) -> Seat | None:
        return kept_in(self.settings.now).get(id)

    def called(self, name: str, others: Sequence[Seat] = ()) -> Seat:
        """Whoever is kept under that name, or else someone new, with a token that few of all these have."""
        check_name(name := " ".join(name.split()))
        known = next((person for person in self.all if name_key(person.name) == name_key(name)), None)
        return known or Seat(self.settings.player_id(name), name, colour=rarest_colour([*self.all, *others]))

    def keep(self, *seats: Seat) -> None:
        """New people, or a change of token, key or help. `Names` renames."""
        self.settings.change(lambda old: with_people(old, seats))

    def remove(self, id: str) -> None:
        """Their games and streaks stay, and are theirs again if the name is ever kept again."""

        def without(old: Settings) -> Settings:
            seats, other = tuple(seat for seat in old.seats if seat.id != id), old.other_table
            return replace(
                old,
                people=tuple(person for person in old.people if person.id != id),
                seats=seats if len(seats) >= FEWEST_SEATS else (),
                other_table=None if other and any(seat.id == id for seat in other.seats) else other,
            )

        self.settings.change(without)

    # Tables.

    def remember_table(self, game: str, seats: Sequence[Seat]) -> None:
        """A game has begun. Whoever had no key keeps the one that they were given."""

        def remembered(old: Settings) -> Settings:
            kept = kept_in(old)
            own = tuple(seat for seat in seats if seat.id in kept)
            is_family = len(own) >= FEWEST_SEATS and not any(seat.computer for seat in seats)
            new = with_people(
                old, [replace(kept[seat.id], key=kept[seat.id].key or seat.key) for seat in own]
            )
            if is_family or (len(own) >= FEWEST_SEATS and not old.seats):
                new = replace(new, game=game, seats=own)
            other = None if is_family else OtherTable(game, tuple(seats))
            return replace(
                new, other_table=other, players=new.players | {seat.id: seat.name for seat in seats}
            )

        self.settings.change(remembered)

    def keep_table(self, game: str, seats: Sequence[Seat]) -> None:
        """For a table that was named outside the window, the youngest first. Its new names are kept."""
        new: list[Seat] = []
        for seat in seats:
            if not self.get(seat.id):
                new.append(replace(seat, colour=rarest_colour([*self.all, *new])))
        self.keep(*new)
        self.call_youngest(seats[0].id, seats)
        self.remember_table(game, seats)

    def usual_seats(self) -> list[Seat]:
        """Who sits down unless told otherwise: the family or, before it has played, the last game's seats."""
        now, kept = self.settings.now, kept_in(self.settings.now)
        seats = now.seats or (now.other_table.seats if now.other_table else ())
        return [kept.get(seat.id, seat) for seat in seats if seat.id in kept or seat.computer]

    def again(self, table: Settings | OtherTable) -> Setup:
        """A new game at a remembered table, with everyone as they are today."""
        kept, most = kept_in(self.settings.now), game_class(table.game).MOST_SEATS
        seats = without_clashes([kept.get(seat.id, seat) for seat in table.seats], most)
        youngest = self.youngest(seats) or 0
        return Setup(game=table.game, seats=seats, youngest=youngest, rules=self.settings.now.rules)

    def youngest(self, seats: Sequence[Seat]) -> int | None:
        """Return the place of whoever was called the youngest, or else of the first child."""
        ids, children = [seat.id for seat in seats], (seat.id for seat in seats if seat.child)
        return next(
            (ids.index(id) for id in (*self.settings.now.youngest_first, *children) if id in ids), None
        )

    def call_youngest(self, id: str, seats: Sequence[Seat]) -> None:
        """Of these seats. Someone younger who is not among them stays younger."""

        def moved_up(old: Settings) -> Settings:
            order, here = old.youngest_first, {seat.id for seat in seats}
            place = next((place for place, other in enumerate(order) if other in here), len(order))
            return replace(old, youngest_first=tuple(dict.fromkeys((*order[:place], id, *order[place:]))))

        self.settings.change(moved_up)

    # Practice.

    def best_streak(self, id: str | None, kind: str) -> int:
        """With no id, the best of those that are nobody's: a guest's, or from before people were kept."""
        now = self.settings.now
        if id is None:
            return now.best_streaks.get(kind, 0)
        # Imported here so that the home page does not wait for the statistics.
        from countdown_desktop.storage.history.names import Names

        names = Names(self.settings)
        theirs = (kinds for whose, kinds in now.streaks.items() if names.id_today(whose) == id)
        return max((kinds.get(kind, 0) for kinds in theirs), default=0)

    def note_streak(self, id: str | None, kind: str, streak: int) -> None:
        """Only a new best is written."""

        def noted(old: Settings) -> Settings:
            kinds = old.best_streaks if id is None else old.streaks.get(id, {})
            kinds = kinds | {kind: max(streak, kinds.get(kind, 0))}
            return (
                replace(old, best_streaks=kinds)
                if id is None
                else replace(old, streaks=old.streaks | {id: kinds})
            )

        if streak > self.best_streak(id, kind):
            self.settings.change(noted)


def kept_in(settings: Settings) -> dict[str, Seat]:
    names = settings.players
    return {person.id: person.seat(names[person.id]) for person in settings.people if person.id in names}


def with_people(settings: Settings, seats: Sequence[Seat]) -> Settings:
    people = {person.id: person for person in settings.people}
    people |= {seat.id: Person(seat.id, seat.colour, seat.key, seat.help, seat.child) for seat in seats}
    names = {seat.id: seat.name for seat in seats}
    return replace(settings, people=tuple(people.values()), players=settings.players | names)
