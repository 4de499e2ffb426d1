"""The first page: carry on, play again, or choose a game."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from countdown_desktop.model.game import Setup
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.saves import unfinished_game
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.keys import ENTER
from countdown_desktop.ui.screen import Room, Screen
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Style


class Home(Screen):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._unfinished: tuple[Path, Setup] | None = None
        try:
            self._unfinished = unfinished_game()
        except Refusal as refusal:
            self.notice = say(refusal.reason)
        if trouble := room.settings.trouble:
            self.notice = say(trouble)

    def compose(self) -> None:
        board = Box(150, 44, 980, 132)
        self.panel("board", board, theme().well, theme().card)
        for place, (letter, box) in enumerate(zip("COUNTDOWN", board.inset(14, 12).row(9, 10), strict=True)):
            self.card(("title", place), box, letter)
        self.text("motto", Box(150, 184, 980, 44), translate("home", "Two board games around one laptop"), 24)

        offered = self._compose_offers(Box(150, 246, 980, 100))
        countdown, crashword = (Box(150, 364, 980, 150) if offered else Box(150, 270, 980, 210)).row(2, 20)
        first = self.button(
            "countdown",
            countdown,
            translate("home", "New Countdown"),
            partial(self.room.set_up, "countdown"),
            "1" if offered else ENTER,
            Style.PAPER if offered else Style.MAIN,
            translate("home", "Letters, numbers and the conundrum, for 2 to 12"),
        )
        self.button(
            "crashword",
            crashword,
            translate("home", "New Crashword"),
            partial(self.room.set_up, "crashword"),
            "2",
            Style.PAPER,
            translate("home", "Dice, mimes and shouting, for 2 to 6"),
        )
        self.bind("1", first)

        errands = (
            ("practice", translate("home", "Practice"), self.room.show_practice),
            ("history", translate("home", "History"), self.room.show_history),
            ("house rules", translate("home", "House rules"), self.room.edit_house_rules),
            ("print", translate("home", "Print"), self.room.print_out),
            ("rules", translate("home", "How to play"), self.room.show_rules),
            ("settings", translate("home", "Settings"), self.room.edit_settings),
        )
        for (name, label, press), box in zip(
            errands, Box(150, 540, 980, 60).row(len(errands), 12), strict=True
        ):
            self.button(name, box, label, press)
        self.hint(Box(80, 616, 1120, 84))

    def _compose_offers(self, row: Box) -> bool:
        settings, offers = self.room.settings.now, []
        if self._unfinished:
            path, setup = self._unfinished
            offers.append(("carry on", translate("home", "Carry on"), partial(self._try, path), setup))
        if settings.seats:
            last = Setup(
                game=settings.game, seats=settings.seats, youngest=settings.youngest, rules=settings.rules
            )
            offers.append(
                ("again", translate("home", "Same table, new game"), partial(self._try, last), last)
            )
        for place, ((name, label, press, setup), box) in enumerate(
            zip(offers, row.row(len(offers), 20), strict=True)
        ):
            key, style = ("R", Style.PAPER) if place else (ENTER, Style.MAIN)
            self.button(name, box, label, press, key, style, _table_of(setup))
        return bool(offers)

    def _try(self, game: Path | Setup) -> None:
        try:
            if isinstance(game, Path):
                self.room.reopen(game)
            else:
                self.room.play(game)
        except Refusal as refusal:
            self.complain(say(refusal.reason))


def _table_of(setup: Setup) -> str:
    names = [seat.name for seat in setup.seats]
    who = (
        QLocale().createSeparatedList(names)
        if len(names) <= 4
        else translate("home", "%n player(s)", "", len(names))
    )
    return f"{setup.game.title()}: {who}"
