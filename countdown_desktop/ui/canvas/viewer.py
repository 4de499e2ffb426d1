"""Who a page is drawn for."""

from enum import Enum, auto


class Viewer(Enum):
    PLAYERS = auto()  # At the laptop.
    AUDIENCE = auto()  # At the second window, which shows no control, and so nothing that is typed.
