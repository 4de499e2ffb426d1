"""Asks which one person is at the laptop."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from countdown_desktop.model.clashes import rarest_colour
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.canvas.pieces.tick import Tick
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.card import CardFace
from countdown_desktop.ui.parts.people.cards import Cards
from countdown_desktop.ui.parts.people.fields import name_box, token_choice
from countdown_desktop.ui.parts.people.household import people_of, unsaved_people, who_is

_GUEST = ""
_CHILD = Box(490, 626, 300, 52)
_NEW_PERSON = Box(228, 626, 240, 52)


class PersonPicker:
    """Everyone's card, one of them face up, and a view where someone new gives a name."""

    def __init__(self, page: Page, chosen: str = _GUEST, *, with_guest: bool = True) -> None:
        self._page, self._cards, self._with_guest = page, Cards(page), with_guest
        self.people, self._chosen = people_of(page, page.navigator.settings), chosen
        self.naming = not self._ids
        self._name = self._colour = ""
        self._child = False
        self._turn_to_the_chosen()

    @property
    def person(self) -> Seat | None:
        """The chosen person. None is the guest, or nobody yet where there is no guest."""
        return self.people.get(self._chosen)

    @property
    def guest(self) -> Seat:
        return Seat(_GUEST, translate("people", "Guest"), colour=rarest_colour(self.people.all))

    def compose(self, box: Box, note: Callable[[Seat], str] = lambda person: "") -> None:
        """Put down the cards, in a box about 260 high, and the first two buttons of the page's foot."""
        page, person = self._page, self.person
        faces = {
            each.id: CardFace(each.name, each.colour, note(each), each == person) for each in self.people.all
        }
        if self._with_guest:
            faces[_GUEST] = CardFace(self.guest.name, self.guest.colour, chosen=not person)
        ask = partial(self._show_naming, True)
        self._cards.compose(box, faces, self._choose, add=ask)
        for key, step in (("Left", -1), ("Right", 1)):
            page.reserve(key, PressTarget(key, RepeatPolicy.REPEATS), partial(self._step, step))
        page.speak("chosen", *(f"{face.name} {face.note}" for face in faces.values() if face.chosen))
        page.button("back", places.BACK, translate("setup", "Back"), page.navigator.go_home, ESCAPE)
        page.button("new person", _NEW_PERSON, translate("setup", "New person"), ask, "P")

    def compose_naming(self) -> None:
        """Fill the page with the view where someone new gives a name."""
        page, colour = self._page, self._colour or rarest_colour(self.people.all)
        page.say_prompt(places.PROMPT, translate("setup", "What is your name?"), size=42)
        page.status_line(
            places.STATUS_LINE,
            translate("setup", "Type a name and pick a token. The laptop will remember you."),
        )
        page.put("own token", Token, Box(240, 166, 84, 84)).show_colour(colour)
        name_box(page, Box(340, 168, 700, 80), Box(240, 360, 800, 210), self._name, self._typed)
        token_choice(page, Box(240, 272, 800, 66), 12, colour, self._take_token)
        back = partial(self._show_naming, False) if self._ids else page.navigator.go_home
        page.button("back", places.BACK, translate("setup", "Back"), back, ESCAPE)
        page.note("child note", _CHILD)
        tick = page.put("child", Tick, _CHILD.inset(4))
        tick.on_press(self._switch_child)
        tick.show_tick(translate("people", "I am a child"), self._child)
        keep = partial(self._keep, colour) if self._name.strip() else None
        page.main_button(places.MAIN, translate("setup", "Done"), keep)

    @property
    def _ids(self) -> list[str]:
        return [person.id for person in self.people.all] + [_GUEST] * self._with_guest

    def _turn_to_the_chosen(self) -> None:
        if (id := self._chosen if self.person else _GUEST) in self._ids:
            self._cards.turn_to(self._ids.index(id))

    def _choose(self, id: str) -> None:
        self._chosen = id
        self._turn_to_the_chosen()
        self._show_naming(False)

    def _step(self, step: int) -> None:
        ids = self._ids
        place = ids.index(self._chosen) if self._chosen in ids else -1 if step > 0 else 0
        self._choose(ids[(place + step) % len(ids)])

    def _show_naming(self, naming: bool) -> None:
        self.naming, self._colour, self._child = naming, "", False
        self._typed("")

    def _typed(self, text: str) -> None:
        self._name, self._page.notice = text, ""
        self._page.refresh()

    def _take_token(self, colour: str) -> None:
        self._colour = colour
        self._page.refresh()

    def _switch_child(self) -> None:
        self._child = not self._child
        self._page.refresh()

    def _keep(self, colour: str) -> None:
        try:
            person = who_is(self._page, self.people, self._name)
        except Refusal as refusal:
            self._page.show_error(say(refusal.reason))
            return
        if not person:
            return
        if not self.people.get(person.id):
            self.people.keep(replace(person, colour=colour, child=self._child))
        self._choose(person.id)
        if warning := unsaved_people(self.people.settings):
            self._page.show_error(warning)
