"""The first page: two boxes on the table, the games to carry on with, and the way to all else."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMenu

from countdown_desktop.host.countdown.progress import day_of
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.countdown.progress import ProgressFile
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.unfinished import Unfinished, latest_unfinished, unfinished_among
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import OtherTable, Settings
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.pieces.lid import BAND, SIDE, Lid
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.keys import ENTER
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.parts.dialogs.style import menu_style
from countdown_desktop.ui.shell.boxes import BOXES

_PAGE = Box(56, 30, 1168, 644)
_NOTICE = Box(24, 677, 1232, 41)
_OFFER_HEIGHT, _LINKS_HEIGHT, _DAILY_WIDTH = 80, 106, 330
_LONGEST_LIST = 22  # Characters of names that fit on the daily puzzle's button.
# Home is shown once it has looked through so many saved games. Older ones are looked through meanwhile.
_RECENT = 30


class _Offer(NamedTuple):
    name: str
    label: str
    detail: str
    take: Callable[[], object]
    key: str


class Home(Page):
    painted = Signal()

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._unfinished: list[Unfinished] = []
        self._search: Job[list[Unfinished]] | None = None
        self._progress = ProgressFile()
        self._find_unfinished()
        if trouble := navigator.settings.trouble or self._progress.trouble:
            self.notice = say(trouble)

    def links(self) -> list[tuple[str, str, Press]]:
        """List each link's name, label and press. They lie in two rows beside the daily puzzle."""
        return [
            ("practice", translate("home", "Practice"), self.navigator.show_practice),
            ("starter", translate("home", "Board for the room"), self.navigator.show_starter),
            ("history", translate("home", "History"), self.navigator.show_history),
            ("league", translate("home", "Family league"), self.navigator.show_league),
            ("house rules", translate("home", "House rules"), self.navigator.edit_house_rules),
            ("print", translate("home", "Print"), self.navigator.print_out),
            ("rules", translate("home", "How to play"), self.navigator.show_rules),
            ("settings", translate("home", "Settings"), self.navigator.edit_settings),
        ]

    def compose(self) -> None:
        offers, links = self._offers(), self.links()
        room, link_box = _PAGE.cut_foot(_LINKS_HEIGHT, gap=24)
        room, offer_box = room.cut_foot(_OFFER_HEIGHT if offers else 0, gap=30 if offers else 12)

        for place, (game, box) in enumerate(zip(BOXES, room.row(len(BOXES), 44), strict=True)):
            self._compose_box(game, box, str(place + 1), main=not (offers or place))
        boxes = offer_box.row(len(offers), 44 if len(offers) <= len(BOXES) else 16, widest=562)
        for offer, box in zip(offers, boxes, strict=True):
            style = Style.MAIN if offer.key == ENTER else Style.PAPER
            self.button(
                offer.name, box, offer.label, partial(self._try, offer.take), offer.key, style, offer.detail
            )
        self.status_line(_NOTICE)
        daily, link_box = link_box.across(_DAILY_WIDTH, link_box.width - _DAILY_WIDTH, gap=16)
        label, detail = translate("home", "Daily puzzle"), self._daily_news()
        self.button("daily", daily, label, self.navigator.show_daily, "D", Style.BLUE, detail)
        rows = zip(link_box.down(1, 1, gap=10), (len(links) // 2, -(-len(links) // 2)), strict=True)
        boxes = [box for row, count in rows for box in row.row(count, 10)]
        for (name, label, press), box in zip(links, boxes, strict=True):
            self.button(name, box, label, press)
        self.speak("notice", self.notice)

    def leave(self) -> None:
        if self._search:
            self._search.cancel()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def _compose_box(self, game: str, box: Box, key: str, *, main: bool) -> None:
        art, set_up = BOXES[game], partial(self.navigator.set_up, game)
        lid = self.put(("lid", game), Lid, box)
        lid.on_press(set_up)
        lid.leave_out_of_tab_order()  # Its button does the same.
        lid.show_art(art.title, art.paint_lid, art.side_colour())
        band = Box(box.x, box.bottom - SIDE - BAND, box.width, BAND).inset(22, 13)
        about, play = band.across(5, 3, gap=12)
        self.text(("about", game), about, art.about(), 19, align=LEFT)
        key_shown, style = (ENTER, Style.MAIN) if main else (key, Style.PAPER)
        button = self.button(game, play, translate("home", "Play"), set_up, key_shown, style)
        button.setAccessibleName(translate("home", "Play {game}").format(game=art.title))
        self.bind(key, button)

    def _daily_news(self) -> str:
        """Say who has played today's puzzle."""
        today = day_of(self.navigator.time.wall() // 1000)
        people = People(self.navigator.settings).all
        names = [person.name for person in people if today in self._progress.of(person.id).daily]
        if not names:
            return translate("home", "Three new rounds every day")
        if len(names) == len(people) > 1:
            return translate("home", "Everyone has played today")
        if len(listed := QLocale().createSeparatedList(names)) > _LONGEST_LIST:
            text = translate("home", "Played today: {count} of {total}")
            return text.format(count=len(names), total=len(people))
        return translate("home", "Played today: {names}").format(names=listed)

    def _offers(self) -> list[_Offer]:
        settings, offers = self.navigator.settings.now, []
        carry_on = translate("home", "Carry on")
        for name, key, game in zip(
            ("carry on", "carry on another"), (ENTER, "C"), self._unfinished, strict=False
        ):
            if key == ENTER or len(self._unfinished) == 2:
                offers.append(
                    _Offer(name, carry_on, _table_of(game.header.setup), partial(self._reopen, game), key)
                )
            else:
                more = translate("home", "%n more to finish…", "games", len(self._unfinished) - 1)
                offers.append(_Offer(name, more, _table_of(game.header.setup), self._list_unfinished, key))
        keys = iter(("R", "A") if offers else (ENTER, "R"))
        if settings.seats:
            label = translate("home", "Same players again")
            offers.append(
                _Offer("again", label, _table_of(settings), partial(self._again, settings), next(keys))
            )
        if other := settings.other_table:
            label = translate("home", "The last game again")
            offers.append(
                _Offer("other again", label, _table_of(other), partial(self._again, other), next(keys))
            )
        return offers

    def _find_unfinished(self) -> None:
        paths = saved_games()
        try:
            self._unfinished += (
                latest_unfinished(paths[0], self.navigator.time.wall() // 1000) if paths else []
            )
        except Refusal as refusal:
            self.notice = say(refusal.reason)
        self._unfinished += unfinished_among(paths[1:_RECENT])
        if older := paths[_RECENT:]:
            self._search = Job(partial(unfinished_among, older))
            self._search.finished.connect(self._add_older)

    def _add_older(self) -> None:
        if self._search and (older := self._search.result()):
            self._unfinished += older
            self.refresh_unprompted(self.navigator.time.monotonic())

    def _list_unfinished(self) -> None:
        menu, button = QMenu(self), self.items["carry on another"]
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(menu_style() + "QMenu { menu-scrollable: 1 }")
        for game in self._unfinished[1:]:
            day = QLocale().toString(QDateTime.fromSecsSinceEpoch(game.header.started).date(), "d MMM yyyy")
            label = f"{_table_of(game.header.setup)} · {day}".replace("&", "&&")
            menu.addAction(label, partial(self._try, partial(self._reopen, game)))
        menu.setActiveAction(menu.actions()[0])
        menu.popup(button.mapToGlobal(QPoint(0, -menu.sizeHint().height() - 4)))

    def _reopen(self, game: Unfinished) -> None:
        self.navigator.reopen(game.path)

    def _again(self, table: Settings | OtherTable) -> None:
        self.navigator.play_again(table)

    def _try(self, take: Callable[[], object]) -> None:
        try:
            take()
        except Refusal as refusal:
            self.show_error(say(refusal.reason))


def _table_of(setup: Setup | Settings | OtherTable) -> str:
    names = [seat.name for seat in setup.seats]
    who = (
        QLocale().createSeparatedList(names)
        if len(names) <= 4
        else translate("home", "%n player(s)", "", len(names))
    )
    return f"{BOXES[setup.game].title}: {who}"
