"""Set-up: who sits where, who is youngest, and each seat's key."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from countdown_desktop.host.games import game_class
from countdown_desktop.model.game import Setup
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import COLOURS, Help, Seat, default_keys
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.hand import Pace
from countdown_desktop.ui.canvas.keys import ENTER, ESCAPE, Key, key_label
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.setup.rules_panel import RulesPanel
from countdown_desktop.ui.setup.seat_dialog import edit_seat, level_names
from countdown_desktop.ui.widgets.button import Style, Token
from countdown_desktop.ui.widgets.entry import Entry
from countdown_desktop.ui.widgets.lettering import LEFT

_ROWS = Box(32, 116, 860, 452)
_COLUMNS = (0.55, 3.6, 1.25, 1.25, 2.3, 0.55)
_FEWEST = 2
_COMPUTER_LEVEL = 2


class SetupScreen(Screen):
    def __init__(self, room: Room, game: str) -> None:
        super().__init__(room)
        self.game = game
        self._most = game_class(game).MOST_SEATS
        self._rules = RulesPanel(self, game)
        # A row is named by its seat's id, so that its box keeps its text when a row above it goes.
        self._made = 0
        self.seats: list[Seat] = []
        last = room.settings.now
        for seat in last.seats[: self._most]:
            self._add(seat)
        while len(self.seats) < _FEWEST:
            self._add(Seat("", ""))
        if len(last.seats) != len(self.seats):
            self._spread_keys()
        self.youngest = last.youngest if 0 <= last.youngest < len(self.seats) else 0
        self._rebinding: int | None = None
        self._tried: int | None = None

    @property
    def names(self) -> list[str]:
        """As typed; a seat left blank is named by its place."""
        return [seat.name.strip() or _nameless(place) for place, seat in enumerate(self.seats)]

    def compose(self) -> None:
        self.printed_board(Box(8, 6, 1264, 704))
        prompt = translate("setup", "Who is playing {game}?").format(game=self.game.title())
        self.text("prompt", Box(32, 18, 860, 58), prompt, 36, bold=True, align=LEFT)
        _, name, youngest, key, who, _ = Box(_ROWS.x, 82, _ROWS.width, 30).across(*_COLUMNS, gap=8)
        self.text("names", name, translate("setup", "Names, clockwise round the table"), 16, align=LEFT)
        if self.game == "countdown":
            self.text("youngest", youngest, translate("setup", "Youngest"), 16)
        self.text("keys", key, translate("setup", "Buzzer key"), 16)
        self.text("who", who, translate("setup", "Player and help"), 16)

        count = len(self.seats)
        rows = _ROWS.grid(count, count, 10 if count <= 6 else 4, tallest=62)
        for place, row in enumerate(rows):
            self._compose_row(place, row)

        room_left = count < self._most
        person, computer, keys = Box(32, rows[-1].bottom + 14, 860, 48).row(3, 12)
        add_person, add_computer = partial(self._join, 0), partial(self._join, _COMPUTER_LEVEL)
        self.button(
            "add",
            person,
            translate("setup", "Add a player"),
            add_person if room_left else None,
            pace=Pace.REPEATS,
        )
        self.button(
            "add computer",
            computer,
            translate("setup", "Add a computer"),
            add_computer if room_left else None,
        )
        self.button("try", keys, translate("setup", "Try the keys"), self._try_keys)
        self.button("back", Box(32, 648, 150, 52), translate("setup", "Back"), self.room.go_home, ESCAPE)
        self.hint(Box(198, 640, 694, 68), self._advice())

        people = [name for name, seat in zip(self.names, self.seats, strict=True) if not seat.computer]
        self._rules.compose(Box(920, 22, 328, 596), len(self.seats), people)
        self.main_button(Box(920, 634, 328, 68), translate("setup", "Start the game"), self._start)

    def key(self, key: Key) -> bool:
        focused = self.window().focusWidget()
        if not key.down or key.repeat:
            return super().key(key)
        if self._rebinding is not None:
            self._rebind(self._rebinding, key)
            return True
        if isinstance(focused, Entry):
            following = self._entries()[self._entries().index(focused) + 1 :]
            if key.name == ENTER and (blank := next((box for box in following if not box.text()), None)):
                blank.setFocus()
                return True
        elif key.name in (keys := [seat.key for seat in self.seats]):
            self._tried, self.notice = keys.index(key.name), ""
            self.room.sounds.buzz(self._tried)
            self.refresh()
            return True
        return super().key(key)

    def _compose_row(self, place: int, row: Box) -> None:
        seat = self.seats[place]
        colour, name, youngest, key, who, remove = row.across(*_COLUMNS, gap=8)
        token = self.put(("colour", seat.id), Token, colour)
        token.on_press(partial(self._next_colour, place))
        token.show_colour(seat.colour)

        new = ("name", seat.id) not in self.items
        entry = self.entry(("name", seat.id), name, _nameless(place), text=seat.name)
        entry.show_placeholder(_nameless(place))
        if new:
            entry.textChanged.connect(partial(self._rename, seat.id))

        shown = self.names[place]
        if self.game == "countdown":
            chosen = place == self.youngest
            press = partial(self._make_youngest, place)
            button = self.button(
                ("youngest", seat.id), youngest, "✓" if chosen else "", press, style=_lit(chosen)
            )
            spoken = (
                translate("setup", "{name} is youngest")
                if chosen
                else translate("setup", "Make {name} youngest")
            )
            button.setAccessibleName(spoken.format(name=shown))

        label = "?" if place == self._rebinding else "–" if seat.computer else key_label(seat.key)
        rebind = None if seat.computer else partial(self._begin_rebinding, place)
        button = self.button(
            ("key", seat.id), key, label, rebind, style=_lit(place in (self._rebinding, self._tried))
        )
        button.setAccessibleName(translate("setup", "Key of {name}: {key}").format(name=shown, key=label))

        label = level_names()[seat.level]
        label = (
            translate("setup", "{player}, with help").format(player=label) if seat.help != Help() else label
        )
        self.button(("who", seat.id), who, label, partial(self._edit, place))
        leave = partial(self._remove, place) if len(self.seats) > _FEWEST else None
        button = self.button(("remove", seat.id), remove, "×", leave)
        button.setAccessibleName(translate("setup", "Remove {name}").format(name=shown))

    def _advice(self) -> str:
        if self._rebinding is not None:
            advice = translate("setup", "{name}, press the key that you want. Esc keeps the old one.")
            return advice.format(name=self.names[self._rebinding])
        if self._tried is None:
            return translate("setup", "Click a key to change it, or a colour to take another.")
        if self._tried < 0:
            return translate("setup", "Everyone, press your buzzer key.")
        return translate("setup", "That is the key of {name}.").format(name=self.names[self._tried])

    def _entries(self) -> list[Entry]:
        boxes: list[QWidget] = [self.items["name", seat.id] for seat in self.seats]
        return [box for box in boxes if isinstance(box, Entry)]

    def _add(self, seat: Seat) -> None:
        self._made += 1
        free = [
            colour for colour in COLOURS[: self._most] if all(colour != other.colour for other in self.seats)
        ]
        self.seats.append(
            replace(seat, id=str(self._made), colour=seat.colour if seat.colour in free else free[0])
        )

    def _join(self, level: int) -> None:
        keys_were_default = self._keys_are_default()
        taken = {seat.key for seat in self.seats}
        key = next(key for key in default_keys(len(COLOURS)) if key not in taken)
        robots = sum(seat.computer for seat in self.seats)
        name = translate("setup", "Robot {number}").format(number=robots + 1) if level else ""
        self._add(Seat("", name, key, level=level))
        self._seats_changed(keys_were_default)
        self._entries()[-1].setFocus()

    def _remove(self, place: int) -> None:
        keys_were_default = self._keys_are_default()
        del self.seats[place]
        self.youngest = 0 if self.youngest == place else self.youngest - (self.youngest > place)
        self._seats_changed(keys_were_default)

    def _default_keys(self) -> list[str]:
        """People get the keys that lie far apart; a computer's is only kept in case a person takes over."""
        apart = default_keys(sum(not seat.computer for seat in self.seats))
        spare = [key for key in default_keys(len(COLOURS)) if key not in apart]
        return [spare.pop() if seat.computer else apart.pop(0) for seat in self.seats]

    def _keys_are_default(self) -> bool:
        return [seat.key for seat in self.seats] == self._default_keys()

    def _spread_keys(self) -> None:
        keys = self._default_keys()
        self.seats = [replace(seat, key=key) for seat, key in zip(self.seats, keys, strict=True)]

    def _seats_changed(self, spread_keys: bool = False) -> None:
        if spread_keys:
            self._spread_keys()
        self.notice, self._rebinding, self._tried = "", None, None
        self.refresh()

    def _rename(self, id: str, name: str) -> None:
        self.seats = [replace(seat, name=name) if seat.id == id else seat for seat in self.seats]
        self._seats_changed()

    def _make_youngest(self, place: int) -> None:
        self.youngest = place
        self._seats_changed()

    def _next_colour(self, place: int) -> None:
        """Whoever had the next colour gets this one in exchange."""
        old = self.seats[place].colour
        new = COLOURS[(COLOURS.index(old) + 1) % self._most]
        self.seats = [
            replace(seat, colour={old: new, new: old}.get(seat.colour, seat.colour)) for seat in self.seats
        ]
        self._seats_changed()

    def _edit(self, place: int) -> None:
        keys_were_default = self._keys_are_default()
        self.seats[place] = edit_seat(self, self.seats[place])
        self._seats_changed(keys_were_default)

    def _try_keys(self) -> None:
        self.notice, self._rebinding, self._tried = "", None, -1
        self.refresh()
        self.setFocus()

    def _begin_rebinding(self, place: int) -> None:
        self.notice, self._rebinding, self._tried = "", place, None
        self.refresh()

    def _rebind(self, place: int, key: Key) -> None:
        if key.may_be_seat_key:
            swap = {self.seats[place].key: key.name, key.name: self.seats[place].key}
            self.seats = [replace(seat, key=swap.get(seat.key, seat.key)) for seat in self.seats]
        elif key.name != ESCAPE:
            letter = len(key.name) == 1
            self.complain(
                say(because("key_is_letter")) if letter else translate("setup", "Choose a digit or a sign.")
            )
            return
        self._seats_changed()
        self.setFocus()  # Out of the name boxes, so that the new key can be tried at once.

    def _start(self) -> None:
        settings = self.room.settings
        seats = tuple(
            replace(seat, id=settings.player_id(name), name=name)
            for seat, name in zip(self.seats, self.names, strict=True)
        )
        try:
            self.room.play(
                Setup(game=self.game, seats=seats, youngest=self.youngest, rules=settings.now.rules)
            )
        except Refusal as refusal:
            self.complain(say(refusal.reason))


def _nameless(place: int) -> str:
    return translate("setup", "Player {number}").format(number=place + 1)


def _lit(lit: bool) -> Style:
    return Style.PAPER if lit else Style.QUIET
