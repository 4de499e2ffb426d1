from countdown_desktop.model.game import Setup
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import COLOURS, Seat, default_keys

NAMES = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jo", "Kit", "Lou"]


def seats(count=2, levels=()):
    levels = [*levels, *[0] * count]
    return tuple(
        Seat(NAMES[place].lower(), NAMES[place], key, COLOURS[place], levels[place])
        for place, key in enumerate(default_keys(count))
    )


def setup_for(game="countdown", count=2, seed=1, levels=(), **rules):
    return Setup(game=game, seats=seats(count, levels), rules=HouseRules(**rules), seed=seed)
