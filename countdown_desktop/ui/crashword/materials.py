"""What Crashword's things are made of."""

from typing import NamedTuple

from countdown_desktop.ui.theme import theme


class Materials(NamedTuple):
    beech: str = "#efcf9d"
    beech_grain: str = "#d3a367"
    beech_side: str = "#8a5d2c"
    groove: str = "#dcb47c"
    burnt: str = "#2d1a08"  # What is written on the wood.
    ivory: str = "#fdf8ec"
    sand: str = "#f5b324"
    sand_light: str = "#ffdf85"


_HIGH_CONTRAST = Materials(
    beech="#ffffff",
    beech_grain="#ffffff",
    beech_side="#9a9a9a",
    groove="#ffffff",
    burnt="#000000",
    ivory="#ffffff",
    sand="#ffe600",
    sand_light="#ffe600",
)


def materials() -> Materials:
    return _HIGH_CONTRAST if theme().outlines else Materials()
