"""Every colour of the window, and the three settings that change how all of it is drawn."""

from typing import NamedTuple


class Stock(NamedTuple):
    """What a raised thing is made of: its face from top to foot, its side, and the ink that shows on it."""

    top: str
    foot: str
    side: str
    ink: str


class Theme(NamedTuple):
    wood: str = "#2c190d"
    wood_light: str = "#6d4629"
    on_wood: str = "#f4e6cf"

    board_light: str = "#1d47a8"
    board: str = "#12306f"
    ground: str = "#0b1d4a"  # The board's dark corners.
    panel: str = "#17316b"
    well: str = "#0a1840"
    text: str = "#ffffff"
    soft_text: str = "#ccd8f3"
    faint_text: str = "#8c9cc8"  # Only in a well, or on a control that is dead.
    alert: str = "#ffc9bf"

    card: str = "#1f56d0"
    card_back: str = "#173f94"
    card_edge: str = "#7f9fe8"
    gold: str = "#ffc53d"
    focus: str = "#5ff2ff"

    blue_stock: Stock = Stock("#3775ee", "#1a4bc0", "#112f78", "#ffffff")
    paper_stock: Stock = Stock("#ffffff", "#efe6cf", "#b5a987", "#14203a")
    gold_stock: Stock = Stock("#ffe08a", "#ffb81f", "#a87100", "#14203a")
    plaque_stock: Stock = Stock("#1c356f", "#0e1f4a", "#060f28", "#ffffff")

    paper: str = "#fbf6e9"
    paper_shade: str = "#f1e7cb"
    paper_line: str = "#8b93a7"
    highlight: str = "#ffe7a3"
    ink: str = "#14203a"
    soft_ink: str = "#4d5873"
    pen: str = "#1c43a8"
    right: str = "#14663c"
    wrong: str = "#ad2222"
    binding: str = "#1b5a4a"  # The dictionary's.

    switch_on: str = "#2fa866"
    switch_off: str = "#5b6b96"
    felt: str = "#1a7343"
    felt_rim: str = "#0e4d2b"
    filter: str = "#f04a45"
    filter_ink: str = "#240000"

    outlines: bool = False  # High contrast: flat colours with edges, and no grain, rays or shadows.
    text_scale: float = 1.0
    motion: bool = True


HIGH_CONTRAST = Theme(
    wood="#000000",
    wood_light="#000000",
    on_wood="#ffffff",
    board_light="#000000",
    board="#000000",
    ground="#000000",
    panel="#1c1c1c",
    well="#000000",
    soft_text="#ffffff",
    faint_text="#b4b4b4",
    alert="#ffd0c8",
    card="#002a8f",
    card_back="#001547",
    card_edge="#ffffff",
    gold="#ffe600",
    blue_stock=Stock("#002a8f", "#002a8f", "#ffffff", "#ffffff"),
    paper_stock=Stock("#ffffff", "#ffffff", "#9a9a9a", "#000000"),
    gold_stock=Stock("#ffe600", "#ffe600", "#9a8b00", "#000000"),
    plaque_stock=Stock("#101010", "#101010", "#ffffff", "#ffffff"),
    paper="#ffffff",
    paper_shade="#e6e6e6",
    paper_line="#000000",
    highlight="#fff59a",
    ink="#000000",
    soft_ink="#000000",
    pen="#001f7a",
    right="#004521",
    wrong="#850000",
    binding="#00382b",
    switch_off="#4a4a4a",
    felt="#00381b",
    felt_rim="#ffffff",
    filter="#ff7a75",
    filter_ink="#000000",
    outlines=True,
)

LARGER_TEXT = 1.25

# Each seat's colour, and what can be read on it.
SEAT_COLOURS = {
    "yellow": ("#f5c518", "#14203a"),
    "blue": ("#4d94ff", "#0a1226"),
    "red": ("#cf2b2b", "#ffffff"),
    "black": ("#2a2e38", "#ffffff"),
    "green": ("#43c878", "#14203a"),
    "pink": ("#ff8fc7", "#14203a"),
    "orange": ("#ff9433", "#14203a"),
    "purple": ("#7d45c9", "#ffffff"),
    "teal": ("#2fd0cf", "#14203a"),
    "brown": ("#86552b", "#ffffff"),
    "lime": ("#c3ec52", "#14203a"),
    "white": ("#ffffff", "#14203a"),
}

_in_use = Theme()


def theme() -> Theme:
    return _in_use


def use_theme(*, high_contrast: bool, larger_text: bool, reduced_motion: bool) -> None:
    global _in_use
    colours = HIGH_CONTRAST if high_contrast else Theme()
    _in_use = colours._replace(text_scale=LARGER_TEXT if larger_text else 1.0, motion=not reduced_motion)
