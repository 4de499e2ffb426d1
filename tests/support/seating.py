from countdown_desktop.model.actions import ComeBack, Join, SetHandicaps, SitOut
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import COLOURS, Seat, default_keys
from countdown_desktop.model.setup import Setup

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jo", "Kit", "Lou"]


def seats(count=2, levels=()):
    levels = [*levels, *[0] * count]
    return tuple(
        Seat(NAMES[place].lower(), NAMES[place], key, COLOURS[place], levels[place])
        for place, key in enumerate(default_keys(count))
    )


SEAT_CHANGES = (SitOut, ComeBack, Join, SetHandicaps)


def newcomer(game, level=0):
    colour = next(colour for colour in COLOURS if all(colour != seat.colour for seat in game.seats))
    name = NAMES[len(game.seats)]
    return Seat(name.lower(), name, f"F{len(game.seats)}", colour, level)


def some_seat_change(kind, game, rng):
    if kind is SetHandicaps:
        return SetHandicaps(tuple(rng.randrange(40) / 10 for _ in game.seats))
    if kind is Join:
        return Join(newcomer(game, rng.choice([0, 0, 2])), rng.choice(game.seating.order), rng.random() < 0.5)
    return kind(rng.choice(game.seating.playing if kind is SitOut else sorted(game.seating.out)))


def setup_for(game="countdown", count=2, seed=1, levels=(), **rules):
    return Setup(game=game, seats=seats(count, levels), rules=HouseRules(**rules), seed=seed)
