"""Asks which one person is at the laptop."""

from collections.abc import Callable

from countdown_desktop.model.clashes import rarest_colour
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.people.card import CardFace
from countdown_desktop.ui.people.cards import Cards
from countdown_desktop.ui.people.household import people_of

_GUEST = ""


class PersonPicker:
    """Everyone's card and a guest's, one of them face up."""

    def __init__(self, page: Screen, chosen: str = _GUEST) -> None:
        self._page, self._cards = page, Cards(page)
        self._people, self._chosen = people_of(page, page.room.settings), chosen
        if self.person:
            self._cards.turn_to(self._people.all.index(self.person))

    @property
    def person(self) -> Seat | None:
        """None is the guest."""
        return self._people.get(self._chosen)

    def compose(self, box: Box, note: Callable[[Seat], str] = lambda person: "") -> None:
        """A box 125 high suits five people, and one 260 high any number."""
        people = self._people.all
        faces = {
            each.id: CardFace(each.name, each.colour, note(each), each == self.person) for each in people
        }
        faces[_GUEST] = CardFace(translate("people", "Guest"), rarest_colour(people), chosen=not self.person)
        self._cards.compose(box, faces, self._choose)

    def _choose(self, id: str) -> None:
        self._chosen = id
        self._page.refresh()
