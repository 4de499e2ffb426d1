"""Lays out any number of people's cards, a dozen at a time."""

from collections.abc import Callable, Mapping
from functools import partial

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.parts.people.card import PENCIL, CardFace, Pencil, PersonCard

_ACROSS, _AT_A_TIME, _PLACES_MARKED = 6, 12, 5
_GAP, _WIDEST, _TURNER = 12, 200, 46

ById = Callable[[str], object]


class Cards:
    """A page's cards. Its items are ("person", id), ("change", id), "earlier people" and "more people"."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._first = 0

    @property
    def paged(self) -> bool:
        """Whether there are more cards than fit. Ask while composing, once they are down."""
        return "more people" in self._page.boxes

    def turn_to(self, place: int) -> None:
        self._first = place - place % _AT_A_TIME

    def compose(
        self,
        box: Box,
        faces: Mapping[str, CardFace],
        tap: ById,
        change: ById | None = None,
        add: Press = None,
    ) -> None:
        """Lay a card for each id. With `add`, empty places fill a short row, and the first adds someone."""
        page, count = self._page, len(faces)
        slots = _PLACES_MARKED if add else 0
        self.turn_to(max(0, min(self._first, count - 1)))
        if count > _AT_A_TIME:
            before, box, after = box.across(_TURNER, box.width - 2 * _TURNER, _TURNER, gap=_GAP)
            self._turner("earlier people", before, "‹", "PgUp", self._first - _AT_A_TIME, count)
            self._turner("more people", after, "›", "PgDown", self._first + _AT_A_TIME, count)
        places = box.rows(min(max(count, slots, 1), _AT_A_TIME), _ACROSS, _GAP, _WIDEST)
        shown = list(faces)[self._first : self._first + _AT_A_TIME]
        for id, place in zip(shown, places, strict=False):
            card = page.put(("person", id), PersonCard, place)
            card.on_press(partial(tap, id))
            card.show_face(faces[id])
            if change:
                pencil = page.put(
                    ("change", id), Pencil, Box(place.right - PENCIL - 1, place.y + 1, PENCIL, PENCIL)
                )
                pencil.on_press(partial(change, id))
                pencil.show_on(faces[id])
        for number, place in enumerate(places[count:slots]):
            page.well(("empty place", number), place)
            if not number:
                plus = page.button("add", place.centred(76, 76), "+", add, style=Style.BLUE)
                plus.setAccessibleName(translate("people", "Add someone"))

    def _turner(self, name: str, box: Box, sign: str, key: str, first: int, count: int) -> None:
        press = partial(self._turn, first) if 0 <= first < count else None
        button = self._page.button(name, box, sign, press, style=Style.BLUE, repeats=RepeatPolicy.REPEATS)
        earlier, more = translate("people", "Earlier people"), translate("people", "More people")
        button.setAccessibleName(earlier if first < self._first else more)
        self._page.bind(key, button)

    def _turn(self, first: int) -> None:
        self.turn_to(first)
        self._page.refresh()
