"""A seat's name and colour, for a piece that shows whose it is."""

from typing import NamedTuple, Self

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.model.game import Game
from countdown_desktop.ui.canvas.pieces.lettering import CENTRE, legible_size, shortened, write
from countdown_desktop.ui.canvas.pieces.paint import Colour
from countdown_desktop.ui.canvas.pieces.plaque import SMALLEST_NAME
from countdown_desktop.ui.table.seats import shares_its_start


class Badge(NamedTuple):
    name: str = ""
    colour: str = "yellow"
    keep_end: bool = False
    level: int = 0  # A computer's, which has a face of its own.

    @classmethod
    def of(cls, game: Game, seat: int) -> Self:
        who = game.seats[seat]
        return cls(who.name, who.colour, shares_its_start(game, seat), who.level)

    def write_name(
        self, painter: QPainter, rect: QRectF, size: float, ink: Colour, align: float = CENTRE
    ) -> None:
        """Write the name, shortened rather than too small to read from a sofa."""
        smallest = max(SMALLEST_NAME, legible_size())
        name = shortened(self.name, rect.width() - 1, smallest, keep_end=self.keep_end)
        write(painter, rect, name, size, ink, bold=True, align=align, smallest=smallest)
