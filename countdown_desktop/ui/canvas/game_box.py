"""A game as it shows before it is opened: its box on the home page, and its line in the File menu."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


@dataclass(frozen=True, kw_only=True)
class GameBox:
    title: str  # Never translated.
    about: Callable[[], str]
    paint_lid: Callable[[QPainter, QRectF, QRectF], None]
    side_colour: Callable[[], str]
    menu_label: Callable[[], str]
    shortcut: str
