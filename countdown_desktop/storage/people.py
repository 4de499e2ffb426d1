"""The people whom the laptop keeps, and the tables that they last sat at."""

from collections.abc import Sequence
from itertools import chain, count

from msgspec.structs import replace

from countdown_desktop.model.clashes import rarest_colour, without_clashes
from countdown_desktop.model.fair_game import child_meets_grown_up
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import FEWEST_SEATS, LONGEST_NAME, Seat, check_name, name_key
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.player_ids import COMPUTER, is_unnamed_guest, new_id
from countdown_desktop.storage.settings import OtherTable, Person, Settings, SettingsFile

_MOST_FAIR_TABLES = 50


class People:
    """Hands out each person as the seat that they would like. `without_clashes` fits several to a table."""

    def __init__(self, settings: SettingsFile) -> None:
        self.settings = settings

    @property
    def all(self) -> list[Seat]:
        """Everyone who is kept, in the order that they were added."""
        return list(kept_in(self.settings.now).values())

    def get(self, id: str) -> Seat | None:
        return kept_in(self.settings.now).get(id)

    def namesake(self, name: str) -> Seat | None:
        """Return the kept person with that name or, failing one, the latest past player who had it."""
        kept, key = self.all, name_key(name)
        past = (
            Seat(id, known, colour=rarest_colour(kept))
            for id, known in reversed(self.settings.now.players.items())
            if name_key(known) == key and not id.startswith(COMPUTER)
        )
        return next(chain((person for person in kept if name_key(person.name) == key), past), None)

    def newcomer(self, name: str, others: Sequence[Seat] = ()) -> Seat:
        """Return someone new, with a token that few have. A name that a person here has gets a number."""
        check_name(name := " ".join(name.split()))
        everyone = [*self.all, *others]
        taken = {name_key(seat.name) for seat in everyone if not seat.computer}
        names = chain([name], (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2)))
        return Seat(
            new_id(),
            next(each for each in names if name_key(each) not in taken),
            colour=rarest_colour(everyone),
        )

    def called(self, name: str) -> Seat:
        """Return the name's namesake or else a newcomer, where there is nobody to ask which is meant."""
        return self.namesake(name) or self.newcomer(name)

    def keep(self, *seats: Seat) -> None:
        """Keep new people, or a change to known ones. Only `Names` changes a name."""
        self.settings.change(lambda old: with_people(old, seats))

    def remove(self, id: str) -> None:
        """Stop keeping a person. Their games and streaks stay, for if they come back."""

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
        """Note the table of a game that has begun. Whoever had no key keeps the one that they were given."""
        seats = [replace(seat, handicap=0.0) for seat in seats]

        def remembered(old: Settings) -> Settings:
            kept = kept_in(old)
            own = tuple(replace(seat, name=kept[seat.id].name) for seat in seats if seat.id in kept)
            is_family = len(own) >= FEWEST_SEATS and not any(seat.computer for seat in seats)
            new = with_people(
                old, [replace(kept[seat.id], key=kept[seat.id].key or seat.key) for seat in own]
            )
            if is_family or (len(own) >= FEWEST_SEATS and not old.seats):
                new = replace(new, game=game, seats=own)
            other = None if is_family else OtherTable(game, tuple(seats))
            return with_names(replace(new, other_table=other), seats)

        self.settings.change(remembered)

    def keep_table(self, game: str, seats: Sequence[Seat]) -> None:
        """Keep a table that was named outside the window, the youngest first, and its new people."""
        new: list[Seat] = []
        for seat in seats:
            if not self.get(seat.id):
                new.append(replace(seat, colour=rarest_colour([*self.all, *new])))
        self.keep(*new)
        self.call_youngest(seats[0].id, seats)
        self.remember_table(game, seats)

    def usual_seats(self) -> list[Seat]:
        """Return who sits down at first: the family or, before it has played, the last game's seats."""
        now, kept = self.settings.now, kept_in(self.settings.now)
        seats = now.seats or (now.other_table.seats if now.other_table else ())
        return [kept.get(seat.id, seat) for seat in seats if seat.id in kept or seat.computer]

    def again(self, table: Settings | OtherTable, most_seats: int) -> Setup:
        """Set up a new game at a remembered table, with everyone as they are today."""
        kept = kept_in(self.settings.now)
        seats = without_clashes([kept.get(seat.id, seat) for seat in table.seats], most_seats)
        youngest = self.youngest(seats) or 0
        return Setup(game=table.game, seats=seats, youngest=youngest, rules=self.rules_for(seats))

    def rules_for(self, seats: Sequence[Seat]) -> HouseRules:
        """Return the rules in force, as a fair game or not: as this table last chose, or else as is usual."""
        now = self.settings.now
        fair = now.fair_tables.get(_table_key(seats, now.rules), _is_usually_fair(seats, now.rules))
        return replace(now.rules, fair_game=fair and len(seats) >= FEWEST_SEATS)

    def choose_fair_game(self, seats: Sequence[Seat], fair: bool) -> None:
        """Remember whether these seats want a fair game when they play together."""

        def chosen(old: Settings) -> Settings:
            key = _table_key(seats, old.rules)
            others = [(other, was) for other, was in old.fair_tables.items() if other != key]
            return replace(old, fair_tables=dict([*others, (key, fair)][-_MOST_FAIR_TABLES:]))

        self.settings.change(chosen)

    def youngest(self, seats: Sequence[Seat]) -> int | None:
        """Return the place of whoever was called the youngest, or else of the first child."""
        ids, children = [seat.id for seat in seats], (seat.id for seat in seats if seat.child)
        return next(
            (ids.index(id) for id in (*self.settings.now.youngest_first, *children) if id in ids), None
        )

    def call_youngest(self, id: str, seats: Sequence[Seat]) -> None:
        """Make someone the youngest of these seats. Someone younger who is away stays younger."""

        def moved_up(old: Settings) -> Settings:
            order, here = old.youngest_first, {seat.id for seat in seats}
            place = next((place for place, other in enumerate(order) if other in here), len(order))
            return replace(old, youngest_first=tuple(dict.fromkeys((*order[:place], id, *order[place:]))))

        self.settings.change(moved_up)


def kept_in(settings: Settings) -> dict[str, Seat]:
    names = settings.players
    return {person.id: person.seat(names[person.id]) for person in settings.people if person.id in names}


def with_people(settings: Settings, seats: Sequence[Seat]) -> Settings:
    people = {person.id: person for person in settings.people}
    new_child = any(seat.child and not (seat.id in people and people[seat.id].child) for seat in seats)
    people |= {seat.id: Person(seat.id, seat.colour, seat.key, seat.help, seat.child) for seat in seats}
    names = {seat.id: seat.name for seat in seats if seat.id not in settings.players}
    # A grown-up who was the youngest until now gives way.
    youngest = tuple(
        id for id in settings.youngest_first if not new_child or (id in people and people[id].child)
    )
    return replace(
        settings, people=tuple(people.values()), players=settings.players | names, youngest_first=youngest
    )


def with_names(settings: Settings, seats: Sequence[Seat]) -> Settings:
    """Note the names of guests and teams. A known id keeps its name, which may be newer than the seat's."""
    known = settings.players.keys() | {person.id for person in settings.people}
    named = (seat for seat in seats if not (seat.computer or is_unnamed_guest(seat.id)))
    return replace(
        settings,
        players=settings.players
        | {seat.id: seat.name for seat in named if seat.team or seat.id not in known},
    )


def _is_usually_fair(seats: Sequence[Seat], rules: HouseRules) -> bool:
    return rules.fair_game or child_meets_grown_up(seats)


def _table_key(seats: Sequence[Seat], rules: HouseRules) -> str:
    """Name a table. Its choice lapses when the house rule, or who is a child, changes what is usual."""
    ids = sorted("guest" if is_unnamed_guest(seat.id) else seat.id for seat in seats)
    return " ".join(("on" if _is_usually_fair(seats, rules) else "off", *ids))
