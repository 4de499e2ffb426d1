"""The seats at a table: their plaques and keys, and sitting out and coming back."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from countdown_desktop.model.actions import Action, ComeBack, SitOut
from countdown_desktop.model.game import Game, SeatKeys
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.plaque import CONTROL_WIDTH, Plaque, PlaqueFace, SeatControl
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import PressTarget, RepeatPolicy
from countdown_desktop.ui.input.keys import key_label
from countdown_desktop.ui.table import places
from countdown_desktop.ui.table.menu import open_menu

if TYPE_CHECKING:
    from countdown_desktop.ui.table.table import Table

_MOST_IN_A_ROW = 6
_SHORT_NAME = 12
_KEYS_DEAD = (SeatKeys.NONE, SeatKeys.CLAIM_BY_PLAQUE)
_RACES = (SeatKeys.BUZZ, SeatKeys.CRASH)
# Names that agree for this many characters are told apart by their ends.
_SAME_START = 5


def press_means(keys: SeatKeys) -> str:
    mine = translate("table", "It’s mine", "what a seat's key does; very short")
    return {
        SeatKeys.BUZZ: translate("table", "Buzz", "what a seat's key does; one short word"),
        SeatKeys.CLAIM: mine,
        SeatKeys.CLAIM_BY_PLAQUE: mine,
        SeatKeys.CRASH: "CRASH",
        SeatKeys.CALL: translate("table", "Call", "a seat's key calls a longer word; one short word"),
        SeatKeys.GUESS: translate("table", "Guessed it", "what a seat's key does; very short"),
    }[keys]


def long_names(game: Game) -> bool:
    """Say whether some name needs more room than most, wherever names are written whole."""
    return any(len(seat.name) > _SHORT_NAME for seat in game.seats)


def shares_its_start(game: Game, seat: int) -> bool:
    """Say whether another name begins as this seat's does, so that its end must show when shortened."""
    start = game.seats[seat].name[:_SAME_START]
    return sum(other.name[:_SAME_START] == start for other in game.seats) > 1


class Seats:
    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self._keys = SeatKeys.NONE
        self._keys_changed: int | None = None  # When they went from one meaning straight to another.

    def compose(self) -> None:
        table, game = self._table, self._table.game
        self._keys = table.seat_keys
        for seat, box in zip(game.seating.order, _boxes(len(game.seats)), strict=True):
            plaque, has_control = table.put(("plaque", seat), Plaque, box), bool(self._choices(seat))
            plaque.on_press(self._press(seat), self._target(seat).repeats)
            plaque.leave_out_of_tab_order()  # It has its key.
            plaque.appeared = self._keys_changed
            plaque.show_seat(game.seats[seat], table.shown_totals[seat], self._face(seat, has_control))
            table.glide(("plaque", seat))
            if self._keys not in _KEYS_DEAD and not game.seats[seat].computer:
                table.reserve(game.seats[seat].key, self._target(seat), self._press(seat))
            if has_control:
                place = box._replace(x=box.right - CONTROL_WIDTH, width=CONTROL_WIDTH)
                control = table.put(("seat control", seat), SeatControl, place)
                control.on_press(partial(self._open_menu, seat))
                control.setAccessibleName(translate("table", "More for {name}").format(name=table.name(seat)))

    def on_change(self, action: Action | None, before: Game) -> None:
        """Note a change in what the keys mean, and flash a plaque whose key was pressed."""
        keys = (before.seat_keys, self._table.game.seat_keys)
        if keys[0] is not keys[1]:
            self._keys_changed = (
                None if set(keys) & set(_KEYS_DEAD) else self._table.navigator.time.monotonic()
            )
        seat = getattr(action, "seat", None)
        if seat is not None and type(before.seat_key(seat)) is type(action):
            if self._table.viewer is Viewer.PLAYERS:
                self._table.navigator.sounds.buzz(seat)
            if isinstance(plaque := self._table.items.get(("plaque", seat)), Plaque):
                plaque.flash()

    def change(self, kind: type[SitOut] | type[ComeBack], seat: int) -> Press:
        """Return the press that has the seat sit out or come back, if it may."""
        applies = (seat in self._table.game.seating.out) == (kind is ComeBack)
        return self._table.offer(kind(seat)) if applies else None

    def _target(self, seat: int) -> PressTarget:
        keys = self._keys
        return PressTarget(
            (keys, seat), RepeatPolicy.RACE if keys in _RACES else RepeatPolicy.ONCE, self._keys_changed
        )

    def _press(self, seat: int) -> Press:
        table, game = self._table, self._table.game
        dead = self._keys is SeatKeys.NONE or game.seats[seat].computer or seat not in game.present
        return None if dead or table.viewer is Viewer.AUDIENCE else partial(self._play, seat)

    def _play(self, seat: int) -> None:
        if action := self._table.host.game.seat_key(seat):
            self._table.do(action)

    def _face(self, seat: int, has_control: bool) -> PlaqueFace:
        table, game = self._table, self._table.game
        who, (note, in_turn), key = game.seats[seat], table.seat_note(seat), ""
        # A buzzer is marked before it is live, so that fingers are ready.
        ready = self._keys in _RACES and not note
        if seat in game.winners and not table.revealing:
            note, in_turn = translate("table", "winner"), True
        elif self._press(seat) and (ready or game.seat_key(seat)):
            note = table.press_note(seat) or press_means(self._keys)
            key = "" if self._keys in _KEYS_DEAD else key_label(who.key)
        elif not game.finished:
            note = (
                _seating_note(game, seat) or note or (translate("table", "computer") if who.computer else "")
            )
        out = seat not in game.present and not game.finished
        return PlaqueFace(note, key, in_turn, out, has_control, shares_its_start(game, seat))

    def _choices(self, seat: int) -> dict[str, Callable[[], object]]:
        table = self._table
        if table.viewer is Viewer.AUDIENCE:
            return {}
        choices = {
            translate("table", "Score sheet"): table.sheet_of(seat),
            translate("table", "Sit out"): self.change(SitOut, seat),
            translate("table", "Come back"): self.change(ComeBack, seat),
        }
        return {label: press for label, press in choices.items() if press}

    def _open_menu(self, seat: int) -> None:
        open_menu(self._table, ("seat control", seat), self._choices(seat))


def _boxes(count: int) -> list[Box]:
    if count <= _MOST_IN_A_ROW:
        return places.PLAQUES.row(count, 16 if count < 5 else 9, widest=440)
    across, rows = -(-count // 2), places.TWO_ROWS_OF_PLAQUES.down(1, 1, gap=5)
    return [box for row in rows for box in row.row(across, 7)][:count]


def _seating_note(game: Game, seat: int) -> str:
    if seat in game.seating.out:
        return (
            translate("table", "sits out next") if seat in game.present else translate("table", "sitting out")
        )
    return "" if seat in game.present else translate("table", "joins soon")
