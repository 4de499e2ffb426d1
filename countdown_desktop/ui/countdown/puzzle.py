"""Lays a puzzle on any page. Nothing here knows of seats or of a game."""

from collections.abc import Sequence

from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.countdown.pieces.conundrum_card import ConundrumCard
from countdown_desktop.ui.countdown.pieces.target import TargetDisplay

# Three digits need a wider card than a letter does.
NUMBER_CARD = 1.25
_TARGET_SHAPE = 1.75


def lay_cards(
    page: Canvas,
    box: Box,
    faces: Sequence[object],
    spaces: int,
    *,
    covered: bool = False,
    widest: float = 1.0,
    piles: Sequence[Box | None] = (),
    press: Press = None,
) -> None:
    """Lay cards in a rack, from the left. A card that is new flies in from its pile, if it has one."""
    slots, state = page.rack("board", box, spaces, widest=widest), CardState.DOWN if covered else CardState.UP
    for place, face in enumerate(faces):
        pile = piles[place] if piles else None
        page.card(
            ("card", place), slots[place], str(face), state, press, dealt_from=pile
        ).leave_out_of_tab_order()


def lay_number_cards(
    page: Canvas, box: Box, cards: Sequence[int], *, covered: bool = False, piles: Sequence[Box | None] = ()
) -> None:
    lay_cards(page, box, cards, BOARD_NUMBERS, covered=covered, widest=NUMBER_CARD, piles=piles)


def lay_target(
    page: Canvas, room: Box, target: int | None, name: str = "target", title: str = ""
) -> TargetDisplay:
    """Put down the target's display, as large as there is room for."""
    width = min(room.width, room.height * _TARGET_SHAPE * 1.2)
    display = page.put(name, TargetDisplay, room.centred(width, min(room.height, width / _TARGET_SHAPE)))
    display.show_target(target, title)
    page.glide(name)
    return display


def beside_target(row: Box) -> list[Box]:
    """Return a row's room for the six cards, and for the target."""
    target = row.height * _TARGET_SHAPE
    return row.across(row.width - target, target, gap=14)


def lay_numbers(
    page: Canvas, row: Box, cards: Sequence[int], target: int | None, *, covered: bool = False
) -> None:
    board, display = beside_target(row)
    lay_number_cards(page, board, cards, covered=covered)
    lay_target(page, display, target)


def lay_conundrum(page: Canvas, box: Box, letters: str = "", answer: str = "", clue: str = "") -> None:
    """Lay the conundrum: its back up if it has no letters, and under the filter if it has the answer."""
    page.put("conundrum", ConundrumCard, box).show_card(letters, answer, clue)
    page.glide("conundrum")
