"""A number pad and a keyboard on the screen, so that a game needs no real one."""

from collections.abc import Callable
from functools import partial

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy

Add = Callable[[str], object]

_DELETE = "⌫"
_GAP = 6
# A box at least this many times as wide as it is high gets the digits in one row, or in two.
_ONE_ROW, _TWO_ROWS = 7, 2


def number_pad(page: Canvas, box: Box, add: Add, delete: Press, *, signs: str = "") -> None:
    """Lay out a number pad to suit the box. Its items are ("key", character) and ("key", "delete")."""
    keys, shape = "1234567890" + signs, box.width / box.height
    if shape >= _TWO_ROWS:
        across = -(-(len(keys) + 1) // (1 if shape >= _ONE_ROW else 2))
        _keys(page, box, keys, across, add, delete)
    else:
        digits, beside = box.across(3, 1, gap=_GAP) if signs else (box, box)
        _keys(page, digits, keys[:10], 3, add, delete)
        for sign, place in zip(signs, beside.down(*[1] * max(1, len(signs)), gap=_GAP), strict=False):
            _key(page, sign, place, sign, partial(add, sign), Style.BLUE)


def keyboard(page: Canvas, box: Box, alphabet: Alphabet, add: Add, delete: Press) -> None:
    """Lay out a keyboard in alphabetical order, which a child knows. Its items are as the number pad's."""
    count = len(alphabet.letters) + 1
    rows = max(range(1, 7), key=lambda rows: min(box.width / -(-count // rows), box.height / rows))
    _keys(page, box, alphabet.letters, -(-count // rows), add, delete)


def _keys(page: Canvas, box: Box, keys: str, across: int, add: Add, delete: Press) -> None:
    rows = box.down(*[1] * (len(keys) // across + 1), gap=_GAP)
    places = [place for row in rows for place in row.row(across, _GAP)]
    for key, place in zip(keys, places, strict=False):
        _key(page, key, place, key, partial(add, key), Style.PAPER if key.isalnum() else Style.BLUE)
    rest = places[len(keys)]
    _key(page, "delete", rest._replace(width=box.right - rest.x), _DELETE, delete, Style.BLUE)
    page.items["key", "delete"].setAccessibleName(translate("keys", "Delete the last one"))


def _key(page: Canvas, name: str, box: Box, face: str, press: Press, style: Style) -> None:
    # Whoever can press Tab can type.
    page.button(
        ("key", name), box, face, press, style=style, repeats=RepeatPolicy.REPEATS
    ).leave_out_of_tab_order()
