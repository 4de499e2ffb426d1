"""A name and a token, which can both be given with the pointer alone."""

from collections.abc import Callable
from functools import partial

from countdown_desktop.model.alphabet import EVERY_LETTER, Alphabet
from countdown_desktop.model.seats import COLOURS
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import keyboard
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.entry import Entry
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_SPACE = "␣"
_KEYS = Alphabet("names", f"{EVERY_LETTER}É-{_SPACE}", "")


def name_box(page: Page, box: Box, keys: Box, text: str, changed: Callable[[str], object]) -> Entry:
    """Put down the item "name", and a keyboard for it that sees to the capitals."""
    new = "name" not in page.items
    entry = page.entry("name", box, translate("people", "Name"), text=text)
    if new:
        entry.textChanged.connect(lambda text: changed(text))
    keyboard(page, keys, _KEYS, partial(_add, entry), entry.backspace if entry.text() else None)
    page.items["key", _SPACE].setAccessibleName(translate("keys", "Space"))
    return entry


def token_choice(page: Page, box: Box, across: int, chosen: str, choose: Callable[[str], object]) -> None:
    """Put down the items ("token", colour), in a well."""
    page.well("tokens", box)
    for colour, cell in zip(COLOURS, box.inset(8, 5).rows(len(COLOURS), across, 2), strict=True):
        side = min(cell.width, cell.height)
        if colour == chosen:
            page.panel("chosen token", cell.centred(side, side), theme().gold)
        token = page.put(("token", colour), Token, cell.centred(side - 12, side - 12))
        token.on_press(partial(choose, colour))
        token.show_colour(colour)
        token.setAccessibleDescription(translate("people", "Chosen") if colour == chosen else "")


def _add(entry: Entry, key: str) -> None:
    before = entry.text()[: entry.selectionStart() if entry.hasSelectedText() else entry.cursorPosition()]
    entry.insert(" " if key == _SPACE else key if before[-1:] in ("", " ", "-") else key.lower())
