"""The view of set-up where names are given, one after another."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QLocale, QTimer

from countdown_desktop.model.clashes import rarest_colour
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Token
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ESCAPE
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.pages.setup.whole_class import seat_pasted, seat_teams
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.fields import name_box, token_choice
from countdown_desktop.ui.parts.people.household import unnamed_guest, who_is

_TOKEN = Box(240, 136, 84, 84)
_MOST_NAMED = 110  # Characters; a longer line of names would be too small to read.


class NewPeople:
    def __init__(self, page: Page, line_up: LineUp, done: Callable[[], object]) -> None:
        self._page, self._line_up, self._done = page, line_up, done
        self._name = self._colour = ""
        self.added: list[str] = []  # The ids of those who have got a card here.

    def compose(self) -> None:
        page, seats = self._page, self._line_up.seats
        prompt = translate("setup", "Who is next?") if seats else translate("setup", "What is your name?")
        page.say_prompt(places.PROMPT, prompt, size=42)
        page.status_line(
            places.STATUS_LINE,
            translate("setup", "Type a name and pick a token. The laptop will remember you."),
        )
        page.put("own token", Token, _TOKEN).show_colour(self._token)
        self._entry = name_box(page, Box(340, 138, 700, 80), Box(240, 310, 800, 186), self._name, self._typed)
        token_choice(page, Box(240, 232, 800, 66), 12, self._token, self._choose)

        for seat, slot in zip(seats, self._rack(), strict=False):
            token = page.put(("seated", seat.id), Token, slot.inset(3))
            token.show_colour(seat.colour)
            token.setAccessibleName(seat.name)
            if page.is_newly_put(("seated", seat.id)) and page.box_before("own token"):
                page.fly(("seated", seat.id), _TOKEN)
        names = QLocale().createSeparatedList([seat.name for seat in seats])
        names = names if len(names) <= _MOST_NAMED else translate("setup", "%n player(s)", "", len(seats))
        at_the_table = translate("setup", "Playing: {names}").format(names=names) if seats else ""
        page.text("at the table", Box(56, 584, 1168, 34), at_the_table)
        page.speak("at the table", at_the_table)

        page.button("back", places.BACK, translate("setup", "Back"), self._done, ESCAPE)
        guest, detail = translate("setup", "Only a guest"), translate("setup", "not remembered")
        teams, _, visitor = places.BUTTONS.row(3, 12)
        label, about = translate("setup", "Teams"), translate("setup", "of a class or a family")
        page.button("teams", teams, label, self.seat_class, detail=about)
        page.button("guest", visitor, guest, lambda: self._add(keep=False), detail=detail)
        if self._name.strip():
            page.main_button(places.MAIN, translate("setup", "Join in"), lambda: self._add(keep=True))
        else:
            label = translate("setup", "That is everyone") if seats else translate("setup", "Done")
            page.main_button(places.MAIN, label, self._done)

    def seat_class(self, pasted: str = "") -> None:
        """Seat the names in the pasted text, or else teams."""
        page, line_up = self._page, self._line_up
        try:
            if seat_pasted(page, line_up, pasted) if pasted else seat_teams(page, line_up):
                self._done()
        except Refusal as refusal:
            page.show_error(say(refusal.reason))

    @property
    def _token(self) -> str:
        return self._colour or rarest_colour(list(self._line_up.everyone.values()))

    def _rack(self) -> list[Box]:
        most = self._line_up.most
        return self._page.rack("table", Box(0, 512, 1280, 68).centred(62 * most + 8, 68), most)

    def _typed(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1:
            self._entry.clear()
            # Not at once, since the box is still in the middle of pasting.
            QTimer.singleShot(0, self._page, lambda: self.seat_class(text))
            return
        self._name, self._page.notice = text, ""
        self._page.refresh()

    def _choose(self, colour: str) -> None:
        self._colour = colour
        self._page.refresh()

    def _add(self, *, keep: bool) -> None:
        line_up = self._line_up
        try:
            if not (seat := self._who()):
                return
            if seat.id not in line_up.everyone:
                seat = replace(seat, colour=self._token)
                self.added.append(seat.id)
            self._colour = ""
            self._entry.clear()
            line_up.add([seat], keep=keep)
            line_up.sit(seat.id)
        except Refusal as refusal:
            self._page.show_error(say(refusal.reason))
        else:
            self._page.refresh()

    def _who(self) -> Seat | None:
        """Return whoever the typed name means, or None if the question about that is cancelled."""
        line_up, name = self._line_up, self._name.strip()
        everyone = list(line_up.everyone.values())
        if not name:
            return unnamed_guest(everyone)
        card = line_up.card_called(name)
        if card and not line_up.is_kept(card.id):
            seat: Seat | None = card
        else:
            seat = who_is(self._page, line_up.people, name, everyone)
        if seat and seat.id in line_up.seated:
            raise Refusal("name_twice", name=seat.name)
        return seat
