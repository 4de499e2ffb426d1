"""The view of set-up for one seat: its name, token, key or level, and help."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from countdown_desktop.model.clashes import DIGIT_ROW
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import (
    COLOURS,
    COMPUTER_LEVELS,
    LARGEST_HEAD_START,
    Help,
    Seat,
    check_name,
    name_key,
)
from countdown_desktop.opponents.names import COMPUTER_NAMES, computer_name
from countdown_desktop.storage.player_ids import is_unnamed_guest, new_id
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style, Token
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.pieces.tick import Tick
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import ESCAPE, MOUSE, Key, key_label
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.setup.line_up import LineUp
from countdown_desktop.ui.parts.dialogs.ask import ask
from countdown_desktop.ui.parts.people import places
from countdown_desktop.ui.parts.people.fields import name_box, token_choice
from countdown_desktop.ui.parts.people.household import computer, level_name, who_is
from countdown_desktop.ui.theme import theme

_CHOICES = Box(664, 168, 560, 100)
_AGE = Box(664, 282, 560, 52)
_HELP = Box(664, 348, 560, 264)


class SeatSheet:
    """Edits a copy of the seat, so that nothing changes until Done."""

    def __init__(
        self, page: Page, games: Games, line_up: LineUp, seat: Seat, done: Callable[[], object]
    ) -> None:
        self._page, self._games, self._line_up, self._done = page, games, line_up, done
        self._was = self.seat = seat
        self._listening = False
        self._help_shown = seat.help != Help()

    def compose(self) -> None:
        page, seat = self._page, self.seat
        page.say_prompt(
            places.PROMPT, seat.name if seat.computer and seat.name.strip() else self._was.name, size=42
        )
        page.status_line(places.STATUS_LINE, self._advice())
        page.put("own token", Token, Box(56, 138, 72, 72)).show_colour(seat.colour)
        self._name_box = name_box(
            page, Box(142, 140, 490, 68), Box(56, 222, 576, 192), seat.name, lambda name: self._set(name=name)
        )
        self._heading(
            "token", Box(56, 426, 576, 30), translate("setup", "Token", "a player's coloured shape")
        )
        token_choice(page, Box(56, 458, 576, 150), 6, seat.colour, lambda colour: self._set(colour=colour))
        if seat.computer:
            self._compose_levels()
        else:
            self._compose_keys()
        if not seat.computer:
            self._compose_age()
        if self._help_shown:
            self._compose_help()
        else:
            label, detail = (
                translate("setup", "More kinds of help…"),
                translate("setup", "hints, a head start and more"),
            )
            page.button("more help", _HELP._replace(height=64), label, self._show_help, detail=detail)

        page.button("back", places.BACK, translate("dialogs", "Cancel"), self._done, ESCAPE)
        remove, keep, _ = places.BUTTONS.row(3, 12)
        page.button("remove", remove, translate("setup", "Remove"), self._remove)
        if not (seat.computer or self._line_up.is_kept(seat.id)):
            page.button(
                "keep", keep, translate("setup", "Remember this guest"), partial(self._finish, keep=True)
            )
        page.main_button(places.MAIN, translate("setup", "Done"), self._finish)

    def key(self, key: Key) -> bool:
        """Take a key as the answer to "Another key", and return whether it was one."""
        if not (self._listening and key.down):
            return False
        if key.may_be_seat_key:
            self._set(key=key.name)
        elif key.name == ESCAPE:
            self._set()
        elif len(key.name) == 1:
            self._page.show_error(say(because("key_is_letter")))
        else:
            self._page.show_error(translate("setup", "Choose a digit or a sign."))
        return True

    def _heading(self, name: str, box: Box, text: str) -> None:
        self._page.text(("heading", name), box, text, 20, bold=True, align=LEFT)

    def _compose_keys(self) -> None:
        page, own = self._page, self.seat.key or self._as_seated().key
        self._heading("key", Box(664, 136, 560, 30), translate("setup", "Buzzer key"))
        row, second_row = _CHOICES.down(1, 1, gap=8)
        other, mouse = second_row.row(2, 8)
        for key, box in zip(DIGIT_ROW, row.row(len(DIGIT_ROW), 4), strict=True):
            self._choice(("buzzer", key), box, key, partial(self._set, key=key), key == own)
        unusual = bool(own) and own not in (*DIGIT_ROW, MOUSE)
        label = translate("setup", "Another key…")
        label = translate("setup", "Another key: {key}").format(key=key_label(own)) if unusual else label
        label = translate("setup", "Press it now") if self._listening else label
        style = Style.MAIN if unusual or self._listening else Style.QUIET
        page.button("another key", other, label, self._listen, style=style)
        label = translate("setup", "The right mouse button")
        self._choice(("buzzer", MOUSE), mouse, label, partial(self._set, key=MOUSE), own == MOUSE)

    def _compose_age(self) -> None:
        labels = {True: translate("setup", "A child"), False: translate("setup", "A grown-up")}
        for (child, label), box in zip(labels.items(), _AGE.row(2, 8), strict=True):
            self._choice(
                ("child", child), box, label, partial(self._set, child=child), child == self.seat.child
            )

    def _show_help(self) -> None:
        self._help_shown = True
        self._page.refresh()

    def _choose_level(self, level: int) -> None:
        """Change a computer's level, and with it a name that nobody has typed."""
        if self.seat.name.rstrip("0123456789 ") in COMPUTER_NAMES:
            others = [seat for id, seat in self._line_up.everyone.items() if id != self._was.id]
            self._name_box.setText(computer_name(level, others))
        self._set(level=level)

    def _compose_levels(self) -> None:
        self._heading("key", Box(664, 136, 560, 30), translate("setup", "How well it plays"))
        for level, box in enumerate(_CHOICES.row(COMPUTER_LEVELS, 8), start=1):
            choose = partial(self._choose_level, level)
            self._choice(
                ("level", level), box, str(level), choose, level == self.seat.level, level_name(level)
            )

    def _choice(
        self, name: object, box: Box, label: str, choose: Callable[[], object], chosen: bool, detail: str = ""
    ) -> None:
        button = self._page.button(
            name, box, label, choose, "", Style.MAIN if chosen else Style.PAPER, detail
        )
        if chosen:
            button.setAccessibleDescription(", ".join(filter(None, (detail, translate("people", "Chosen")))))

    def _compose_help(self) -> None:
        page, help = self._page, self.seat.help
        page.note("help", _HELP)
        helps = [("hints", translate("setup", "Hints: a first letter, or a first step"), "")]
        for screens in self._games.values():
            helps += [(name, label, screens.title) for name, label in screens.setting_up.helps().items()]
        *lines, last = _HELP.inset(10).down(*[1] * (len(helps) + 1), gap=2)
        for (name, label, game), line in zip(helps, lines, strict=True):
            tick = page.put(("help", name), Tick, line)
            given = name == "hints" and self.seat.child  # A child has them anyway.
            switch = partial(self._set, help=replace(help, **{name: not getattr(help, name)}))
            tick.on_press(None if given else switch)
            tick.show_tick(label, given or getattr(help, name), game)

        words, fewer, points, more = last.inset(10, 3).across(5, 1, 1, 1, gap=6)
        page.text(
            "head start", words, translate("setup", "Head start, in points"), 19, theme().ink, align=LEFT
        )
        page.text("points", points, str(help.head_start), 30, handwritten=True)
        page.speak("head start", translate("setup", "Head start: %n point(s)", "", help.head_start))
        for name, box, sign, step, spoken in (
            ("fewer points", fewer, "−", -1, translate("setup", "A smaller head start")),
            ("more points", more, "+", 1, translate("setup", "A larger head start")),
        ):
            wanted = help.head_start + step
            press = partial(self._set, help=replace(help, head_start=wanted))
            allowed = 0 <= wanted <= LARGEST_HEAD_START
            button = page.button(
                name, box, sign, press if allowed else None, style=Style.PEN, repeats=RepeatPolicy.REPEATS
            )
            button.setAccessibleName(spoken)
            button.setAutoRepeat(True)

    def _as_seated(self) -> Seat:
        return next((seat for seat in self._line_up.seats if seat.id == self._was.id), self._was)

    def _advice(self) -> str:
        seat, line_up = self.seat, self._line_up
        if self._listening:
            return translate(
                "setup", "Press the key that you want: a digit or a sign. Esc keeps the old one."
            )
        for other in line_up.seats if seat.id in line_up.seated else ():
            if other.id != seat.id and self._was.key != seat.key == other.key:
                return translate("setup", "{name} has that key, so you will swap.").format(name=other.name)
            if other.id != seat.id and self._was.colour != seat.colour == other.colour:
                return translate("setup", "{name} has that token, so you will swap.").format(name=other.name)
        if seat.colour not in COLOURS[: line_up.most]:
            return translate("setup", "This game does not have that token, so it will lend you another.")
        return ""

    def _set(self, **changes: object) -> None:
        self.seat, self._listening, self._page.notice = replace(self.seat, **changes), False, ""
        self._page.refresh()

    def _listen(self) -> None:
        self._listening = not self._listening
        self._page.refresh()
        self._page.announce(self._advice())

    def _remove(self) -> None:
        question = translate("setup", "Remove {name} from the people here? Their games stay in the history.")
        kept = self._line_up.is_kept(self._was.id)
        if (
            not kept
            or ask(self._page, question.format(name=self._was.name), translate("setup", "Remove")) == 0
        ):
            self._line_up.remove(self._was.id)
            self._done()

    def _finish(self, *, keep: bool = False) -> None:
        line_up, seat = self._line_up, replace(self.seat, name=" ".join(self.seat.name.split()))
        try:
            if not (who := self._who(seat, keep)):
                return
            if who.id != seat.id and line_up.is_kept(who.id):
                line_up.put_in_place_of(seat.id, who)
            else:
                line_up.change(self._was, seat := replace(seat, id=who.id, name=who.name))
                line_up.add([seat], keep=keep)
        except Refusal as refusal:
            self._page.show_error(say(refusal.reason))
        else:
            self._done()

    def _who(self, seat: Seat, keep: bool) -> Seat | None:
        """Return whose card this is: a visitor with a new name is someone else. None if that is cancelled."""
        check_name(seat.name)
        line_up, renamed = self._line_up, name_key(seat.name) != name_key(self._was.name)
        if seat.computer:
            return computer(seat.level, (), seat.name)
        if line_up.is_kept(seat.id) or seat.team:
            return seat
        if not renamed:
            return replace(seat, id=new_id()) if keep and is_unnamed_guest(seat.id) else seat
        who = who_is(self._page, line_up.people, seat.name)
        if who and who.id in line_up.seated:
            raise Refusal("name_twice", name=who.name)
        return who
