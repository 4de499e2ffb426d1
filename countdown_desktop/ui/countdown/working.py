"""Showing working: by tapping cards, by typing, or by the table's word that it is right on paper."""

from functools import partial

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import CheckOnPaper, ShowWorking
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.steps import SIGNS
from countdown_desktop.model.countdown.tapping import Tapping
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.numbers import can_make
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.card import Lie
from countdown_desktop.ui.widgets.entry import Entry

_BOARD = Box(32, 128, 900, 140)
_SIGNS = Box(32, 282, 900, 76)
_ENTRY = Box(32, 372, 900, 72)
_NEWS = Box(32, 448, 900, 50)


class WorkingDesk:
    def __init__(self, stage: Stage[NumbersRound]) -> None:
        self._stage, self._table = stage, stage.table
        self._begun: object = None
        self._taps: list[Tapping] = []
        self._chosen: int | None = None
        self._sign = ""
        self._impossible = False

    def compose(self) -> None:
        table, round = self._table, self._stage.round
        seat = round.owes_working
        assert seat is not None, "this phase lasts only while working is owed"
        number = round.declared[seat] or 0
        if self._begun != (begun := (seat, number, round.cards)):
            self._begun = begun
            self._begin(number)
        person = not table.game.seats[seat].computer
        if person:
            prompt = translate("countdown", "{name}, show how you made {number}")
        else:
            prompt = translate("countdown", "{name} shows how it made {number}")
        self._stage.prompt(prompt, seat=seat, number=number)
        self._compose_tiles(person)
        self._compose_news(number)
        if person:
            self._compose_controls(seat)

    def on_undo(self, undone: Action) -> None:
        if isinstance(undone, ShowWorking) and (entry := self._entry()):
            entry.setText(undone.text)

    def _begin(self, number: int) -> None:
        round, fractions = self._stage.round, self._table.game.rules.fractions_allowed
        self._taps, self._chosen, self._sign = [Tapping.start(round.cards, fractions)], None, ""
        corner_on = self._table.room.settings.now.dictionary_corner
        self._impossible = corner_on and not can_make(round.cards, number, fractions=fractions)

    def _entry(self) -> Entry | None:
        entry = self._table.items.get(("working", self._stage.round.owes_working))
        return entry if isinstance(entry, Entry) else None

    def _compose_tiles(self, person: bool) -> None:
        self._table.panel("board", _BOARD, theme().well, theme().card)
        tiles = self._taps[-1].tiles
        for place, (tile, box) in enumerate(zip(tiles, _BOARD.inset(14).row(len(tiles), 10), strict=True)):
            lie = Lie.SPACE if tile is None else Lie.GOLD if place == self._chosen else Lie.UP
            press = partial(self._tap, place) if person and tile is not None else None
            self._table.card(("card", place), box, str(tile), lie, press)

    def _compose_news(self, number: int) -> None:
        table, round = self._table, self._stage.round
        news = [
            f"{table.name(seat)}: {phrase(answer.reason)}"
            for seat in list(round.shown)[-1:]
            if (answer := round.answer(seat)) and answer.reason and not answer.valid
        ]
        if self._impossible:
            warning = translate("countdown", "Dictionary Corner: these cards cannot make {number}")
            news.append(warning.format(number=number))
        if news:
            table.text("working news", _NEWS, "  ·  ".join(news), 21, theme().alert, bold=True)

    def _compose_controls(self, seat: int) -> None:
        table = self._table
        target, *signs, back = _SIGNS.across(2.2, 1, 1, 1, 1, 2.2, gap=14)
        aim = translate("countdown", "Target {target}").format(target=self._stage.round.target)
        table.text("target", target, aim, 28, theme().gold, bold=True)
        for sign, box in zip(SIGNS, signs, strict=True):
            lie = Lie.GOLD if sign == self._sign else Lie.UP
            table.card(("sign", sign), box, sign, lie, partial(self._choose_sign, sign))
        begun = len(self._taps) > 1 or self._chosen is not None
        table.button(
            "step back",
            back.inset(0, 12),
            translate("countdown", "Take back a step"),
            self._back if begun else None,
        )

        entry = table.entry(("working", seat), _ENTRY, translate("countdown", "Working"))
        entry.show_placeholder(translate("countdown", "or type it, like (25 + 1) x 4"))
        wrong, check, paper = places.BUTTONS.across(3, 4, 3, gap=16)
        table.main_button(
            check, translate("countdown", "Check it"), lambda: table.do(ShowWorking(seat, entry.text()))
        )
        table.button(
            "on paper",
            paper.inset(0, 8),
            translate("countdown", "Checked on paper"),
            table.offer(CheckOnPaper(seat)),
        )
        table.button(
            "went wrong",
            wrong.inset(0, 8),
            translate("countdown", "I went wrong"),
            table.offer(CheckOnPaper(seat, False)),
        )
        table.hint(places.HINT, translate("countdown", "Tap a card, then a sign, then another card"))

    def _tap(self, place: int) -> None:
        if self._chosen is not None and self._sign and place != self._chosen:
            try:
                self._taps.append(self._taps[-1].combine(self._chosen, self._sign, place))
            except Refusal as refusal:
                self._table.complain(say(refusal.reason))
                return
        self._chosen, self._sign = place, ""
        self._tapped()

    def _choose_sign(self, sign: str) -> None:
        if self._chosen is None:
            self._table.complain(translate("countdown", "Tap a card first"))
        else:
            self._sign = sign
            self._tapped()

    def _back(self) -> None:
        if len(self._taps) > 1:
            self._taps.pop()
        self._chosen, self._sign = None, ""
        self._tapped()

    def _tapped(self) -> None:
        tapping = self._taps[-1]
        if entry := self._entry():
            entry.setText(tapping.text or ("" if self._chosen is None else str(tapping.tiles[self._chosen])))
        self._table.notice = ""
        self._table.refresh()
