"""The view of set-up that asks which people are children."""

from collections.abc import Callable, Sequence

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.card import CardFace
from countdown_desktop.ui.parts.people.cards import Cards

_CARDS = Box(56, 190, 1168, 290)
_WHY = Box(156, 510, 968, 76)


class ChildrenQuestion:
    """Asks once, for all who have just been added, or who were kept before the question was."""

    def __init__(self, page: Page, line_up: LineUp, ids: Sequence[str], done: Callable[[], object]) -> None:
        self._page, self._line_up, self._done, self._cards = page, line_up, done, Cards(page)
        self._seats = [seat for id, seat in line_up.everyone.items() if id in ids]
        self._children = {seat.id: seat.child for seat in self._seats}

    def compose(self) -> None:
        page = self._page
        page.say_prompt(places.PROMPT, translate("setup", "Who is a child?"), size=42)
        page.status_line(places.STATUS_LINE, translate("setup", "Tap each child."))
        notes = {True: translate("setup", "child"), False: translate("setup", "grown-up")}
        faces = {
            seat.id: CardFace(seat.name, seat.colour, notes[self._children[seat.id]], self._children[seat.id])
            for seat in self._seats
        }
        self._cards.compose(_CARDS, faces, self._tap)
        why = translate(
            "setup", "A child has hints, and gets help in games with grown-ups, so that anyone can win."
        )
        page.text("why", _WHY, why, 24)
        page.speak("why", why)
        label = (
            translate("setup", "Done") if any(self._children.values()) else translate("setup", "No children")
        )
        page.bind(ESCAPE, page.main_button(places.MAIN, label, self._finish))

    def _tap(self, id: str) -> None:
        self._children[id] = not self._children[id]
        self._page.refresh()

    def _finish(self) -> None:
        self._line_up.mark_children(self._children)
        self._line_up.people.settings.set(children_asked=True)
        self._done()
