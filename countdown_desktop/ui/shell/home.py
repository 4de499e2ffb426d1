"""The first page: carry on, play again, or choose a game."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from countdown_desktop.model.game import Setup
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games.saves import unfinished_game
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ENTER
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Button, Style

_CARDS = ("A", "B", "C", "25", "7")
_BUTTON_HEIGHT = 104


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

        offered = self._compose_offers(Box(150, 240, 980, 92))
        countdown, crashword = (Box(150, 348, 980, 190) if offered else Box(150, 250, 980, 270)).row(2, 20)
        for place, (face, box) in enumerate(
            zip(_CARDS, self._lid("countdown", countdown, None), strict=True)
        ):
            self.card(("lid card", place), box, face)
        about = translate("home", "Letters, numbers and a conundrum, for 2 to 12")
        first = self._new_game(
            "countdown", countdown, translate("home", "New Countdown"), about, "1", not offered
        )
        self.bind("1", first)
        for place, box in enumerate(self._lid("crashword", crashword, theme().felt)):
            die = box.inset(max(0, (box.width - box.height) / 2), max(0, (box.height - box.width) / 2))
            self.panel(("lid die", place), die, theme().paper)
            self.text(("lid face", place), die, "CRASH"[place], die.height * 0.6, theme().ink, bold=True)
        about = translate("home", "Dice, mimes and shouting, for 2 to 6")
        self._new_game("crashword", crashword, translate("home", "New Crashword"), about, "2", False)

        links = (
            ("practice", translate("home", "Practice"), self.room.show_practice),
            ("history", translate("home", "History"), self.room.show_history),
            ("house rules", translate("home", "House rules"), self.room.edit_house_rules),
            ("print", translate("home", "Print"), self.room.print_out),
            ("rules", translate("home", "How to play"), self.room.show_rules),
            ("settings", translate("home", "Settings"), self.room.edit_settings),
        )
        for (name, label, press), box in zip(links, Box(150, 556, 980, 56).row(len(links), 12), strict=True):
            self.button(name, box, label, press)
        self.hint(Box(80, 622, 1120, 84))

    def _lid(self, game: str, box: Box, fill: str | None) -> list[Box]:
        """A picture of the game above its button. Returns the places for five pieces."""
        self.panel(("lid", game), box, fill or theme().well, theme().felt_rim if fill else theme().card)
        picture = box._replace(height=box.height - _BUTTON_HEIGHT)
        return picture.inset(20, max(12, (picture.height - 88) / 2)).row(5, 10)

    def _new_game(self, game: str, box: Box, label: str, about: str, key: str, main: bool) -> Button:
        place = Box(box.x, box.bottom - _BUTTON_HEIGHT, box.width, _BUTTON_HEIGHT - 12).inset(14, 0)
        key, style = (ENTER, Style.MAIN) if main else (key, Style.PAPER)
        return self.button(game, place, label, partial(self.room.set_up, game), key, style, about)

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
