"""One view of the history page, and the places that the views share."""

from typing import TYPE_CHECKING

from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.history.page import HistoryPage

BODY = Box(32, 88, 1216, 500)
HINT = Box(32, 592, 1216, 48)
BACK = Box(32, 648, 150, 52)
MAIN = Box(968, 642, 280, 62)
BUTTONS = Box(198, 648, 754, 52)


class View:
    def __init__(self, page: "HistoryPage") -> None:
        self.page = page
        self.spoken = ""  # What a screen reader says on turning to it.

    def compose(self) -> None:
        raise NotImplementedError

    def key(self, name: str) -> bool:
        """Whether a key that may be held down was taken."""
        raise NotImplementedError

    def nothing_here(self, cards: str, news: str, advice: str) -> None:
        page, board = self.page, Box(190, 170, 900, 124)
        page.panel("empty board", board, theme().well, theme().card)
        for place, box in enumerate(board.inset(14, 12).row(len(cards), 10)):
            page.card(("empty card", place), box, cards[place])
        self.spoken = f"{news}. {advice}"
        page.text("news", Box(140, 330, 1000, 60), news, 36, bold=True)
        page.text("advice", Box(190, 396, 900, 80), advice, 24)
