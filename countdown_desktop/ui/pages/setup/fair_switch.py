"""The line of set-up that turns the fair game on or off, and says who gets what."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QLocale

from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.model.seats import FEWEST_SEATS, Seat
from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.pieces.tick import Tick
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.people.fair_game import ExtraWording, HandicapForm, read_strengths
from countdown_desktop.ui.theme import theme

# With more seats helped than this, the line has room only for their names, and then only for their number.
_MOST_IN_FULL, _MOST_NAMED = 2, 4


class FairSwitch:
    """Set-up's switch for a fair game. Its items are "fair game" and "change help"."""

    def __init__(self, page: Page, people: People, game: str, wording: ExtraWording) -> None:
        self._page, self._people, self._game, self._wording = page, people, game, wording
        self.strengths: Strengths | None = None  # Until the history has been read.
        self._by_hand: dict[str, float] = {}

    def by_hand(self, seats: Sequence[Seat]) -> dict[str, float]:
        """Return the handicaps that were set by hand, by id, unless that was for other seats."""
        return self._by_hand if self._by_hand.keys() == {seat.id for seat in seats} else {}

    def compose(self, box: Box, seats: Sequence[Seat]) -> None:
        page, on = self._page, self._people.rules_for(seats).fair_game
        page.note("fair note", box, theme().highlight if on else "")
        switch, words, change = box.inset(6, 5).across(21, 71, 24, gap=8)
        tick = page.put("fair game", Tick, switch)
        possible = len(seats) >= FEWEST_SEATS
        tick.on_press(partial(self._people.choose_fair_game, seats, not on) if possible else None)
        tick.show_tick(translate("setup", "Fair game"), on)
        page.bind("F", tick)
        text = (
            self._who_gets_what(seats)
            if on
            else translate("setup", "Off. Turn it on to help whoever needs it, so that anyone can win.")
        )
        page.text("fair text", words, text, 19, theme().ink, align=LEFT)
        page.speak("fair game", f"{tick.accessibleName()}: {text}" if on else "")
        if on:
            label = translate("setup", "Change the help…")
            page.button("change help", change, label, partial(self._change, seats), style=Style.PEN)

    def _seated(self, seats: Sequence[Seat], strengths: Strengths) -> list[Seat]:
        by_hand = self.by_hand(seats)
        return [
            replace(seat, handicap=by_hand.get(seat.id, seat.handicap)) for seat in strengths.seated(seats)
        ]

    def _who_gets_what(self, seats: Sequence[Seat]) -> str:
        helped = (
            [seat for seat in self._seated(seats, self.strengths) if seat.handicap] if self.strengths else []
        )
        if not helped:
            return translate("setup", "On. It learns from your games who needs help.")
        if len(helped) <= _MOST_IN_FULL:
            gets = translate("setup", "{name} gets {extra}.")
            return " ".join(
                gets.format(name=seat.name, extra=self._wording(seat.handicap)) for seat in helped
            )
        if len(helped) <= _MOST_NAMED:
            names = QLocale().createSeparatedList([seat.name for seat in helped])
            return translate("setup", "{names} get help, so that anyone can win.").format(names=names)
        return translate("setup", "%n player(s) get help, so that anyone can win.", "", len(helped))

    def _change(self, seats: Sequence[Seat]) -> None:
        page = self._page
        self.strengths = self.strengths or read_strengths(page, self._game, self._people.settings)
        advice = translate(
            "setup", "The next game starts with this help. After that it follows how everyone plays."
        )
        form = HandicapForm(page, self._game, self._seated(seats, self.strengths), self._wording, advice)
        if form.fill_in(lambda: None):
            self._by_hand = {seat.id: each for seat, each in zip(seats, form.handicaps, strict=True)}
        page.refresh()
