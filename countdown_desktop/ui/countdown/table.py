"""The Countdown table: the rounds on top, the sheet at the side, and the round in the middle."""

from dataclasses import replace
from functools import partial
from typing import Any

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, Finish, Ruling
from countdown_desktop.model.countdown.actions import (
    Amend,
    CallLetter,
    CheckOnPaper,
    Declare,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    LastConundrum,
    PickNumber,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import Key
from countdown_desktop.ui.canvas.screen import Room
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.countdown.conundrum import ConundrumStage
from countdown_desktop.ui.countdown.corrections import amend, enter_by_hand
from countdown_desktop.ui.countdown.letters import LettersStage
from countdown_desktop.ui.countdown.numbers import NumbersStage
from countdown_desktop.ui.countdown.sheet import ScoreSheet, Standings
from countdown_desktop.ui.countdown.stage import Stage
from countdown_desktop.ui.countdown.strip import RoundStrip
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table.corner import share_notes
from countdown_desktop.ui.table.places import PLAY
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.widgets.button import Press
from countdown_desktop.ui.widgets.lettering import RIGHT

_MANY_SEATS = 7
_SHORT_GAME = 12  # With no more rounds and seats than this, the standings fit under the sheet.
_RESULT = Box(32, 88, 1216, 456)
_SHEETS_ABREAST = 4
_PAGE_KEYS = {"PgDown": 1, "PgUp": -1}


class CountdownTable(Table[CountdownGame]):
    def __init__(self, room: Room, host: Host, *, watched_only: bool = False) -> None:
        super().__init__(room, host, watched_only=watched_only)
        self._stages: dict[str, Stage[Any]] = {
            "letters": LettersStage(self),
            "numbers": NumbersStage(self),
            "conundrum": ConundrumStage(self),
        }
        self._sheet_of: int | None = None  # The seat whose sheet was asked for in this round.
        self._deal = self.game.deal

    @property
    def stage(self) -> Stage[Any]:
        return self._stages[self.game.round.KIND]

    def compose_play(self) -> None:
        self.printed_board(PLAY)
        self.stage.compose()
        self.compose_top()
        self.undo_button(places.UNDO)
        self.compose_side(places.SIDE)

    def compose_top(self) -> None:
        game = self.game
        self.put("strip", RoundStrip, places.STRIP).show_rounds(game.order, len(game.earlier))
        number = translate("countdown", "Round {number} of {count}").format(
            number=len(game.rounds), count=len(game.order)
        )
        self.text("round number", places.ROUND_NUMBER, number, align=RIGHT)

    def compose_side(self, box: Box) -> None:
        game = self.game
        if self._sheet_of is None and (len(game.seats) >= _MANY_SEATS or self.watched_only):
            if not self.watched_only:
                box, under = box.down(12, 1, gap=8)
                label = translate("countdown", "Score sheets")
                self.button("sheets", under, label, partial(self._turn_sheets, 1), "PgDown")
            self.put("standings", Standings, box).show_standings(game)
            return
        if len(game.order) + len(game.seats) <= _SHORT_GAME:
            box, under = box.down(len(game.order) + 2.2, len(game.seats) + 1.4, gap=12)
            self.put("standings", Standings, under).show_standings(game)
        self.compose_sheet(box)

    def compose_sheet(self, box: Box) -> None:
        whose = (self.stage.people or [self.game.round.chooser])[0]
        self._sheet("sheet", box, whose if self._sheet_of is None else self._sheet_of, len(self.game.earlier))

    def compose_result(self) -> None:
        game, notes = self.game, share_notes(self)
        ranked = [seat for _, seat in game.standings]
        boxes = _RESULT.row(min(len(ranked), _SHEETS_ABREAST), 14, widest=440)
        if len(ranked) > _SHEETS_ABREAST:
            self.put("standings", Standings, boxes.pop(0)).show_standings(game)
            first = 0 if self._sheet_of is None else ranked.index(self._sheet_of)
            ranked = ranked[first:] + ranked[:first]
        for place, (seat, box) in enumerate(zip(ranked, boxes, strict=False)):
            self._sheet(("sheet", place), box, seat, None, notes[seat])

    def seat_note(self, seat: int) -> tuple[str, bool]:
        round = self.game.round
        if self.game.finished:
            return "", False
        if isinstance(round, ConundrumRound) and not round.written:
            if seat in round.buzzed_at and (seat == round.buzzer or round.scores[seat]):
                seconds = self.locale().toString(round.buzzed_at[seat] / 1000, "f", 1)
                return translate("countdown", "buzzed at {seconds} s").format(seconds=seconds), True
            if seat not in round.waiting_for:
                return translate("countdown", "out of this round"), False
        elif round.done:
            return (f"+{round.scores[seat]}", True) if round.scores[seat] else ("", False)
        elif isinstance(round, NumbersRound) and round.owes_working is not None:
            if seat == round.owes_working:
                return translate("countdown", "shows working"), True
        elif self.stage.passing and round.phase is Phase.ANSWERING:
            if seat in round.waiting_for[:1]:
                return translate("countdown", "answers now"), True
        elif seat == round.chooser:
            return translate("countdown", "chooses"), round.phase is not Phase.TARGET
        elif seat == round.placer:
            return translate("countdown", "places"), round.phase is Phase.TARGET
        return super().seat_note(seat)

    @property
    def puzzle_open(self) -> bool:
        return not (self.game.finished or self.game.round.done)

    def sheet_of(self, seat: int) -> Press:
        return partial(self._show_sheet, seat)

    def _show_sheet(self, seat: int) -> None:
        self._sheet_of = seat
        self.refresh()

    def push_switch(self) -> None:
        self.stage.push_switch()
        super().push_switch()

    def key(self, key: Key) -> bool:
        if key.down and key.name in _PAGE_KEYS:
            self._turn_sheets(_PAGE_KEYS[key.name])
            return True
        return (not self.game.finished and self.stage.key(key)) or super().key(key)

    def menu_actions(self) -> dict[str, Press]:
        game, legal = self.game, self.game.legal_actions()
        latest = len(game.earlier) - (not game.round.done)
        return super().menu_actions() | {
            "amend": partial(amend, self, latest, self._sheet_of or 0) if Amend in legal else None,
            "by hand": partial(enter_by_hand, self) if legal & {EnterLetters, EnterNumbers} else None,
        }

    def finish(self) -> None:
        if LastConundrum not in self.game.legal_actions():
            super().finish()
            return
        answer = self.ask(
            translate("countdown", "Finish early? There is time for one last conundrum."),
            translate("countdown", "Play a last conundrum"),
            translate("table", "Finish now"),
        )
        if answer is not None:
            self.do((LastConundrum(), Finish())[answer])

    def cue(self, action: Action, before: CountdownGame) -> Cue | None:
        round = self.game.round
        if isinstance(action, CallLetter | PickNumber | TurnCard | EnterLetters | EnterNumbers):
            return Cue.CARD
        if isinstance(action, GiveWords | Declare | ShowWorking | CheckOnPaper | Ruling) and round.done:
            return Cue.RIGHT if any(round.scores) else Cue.WRONG
        wrong_buzz = before.answer_clock is not None and self.game.answer_clock is None
        return Cue.WRONG if wrong_buzz and not self.game.finished else None

    def on_action(self, action: Action | None) -> None:
        if self.game.deal != self._deal:
            self._deal, self._sheet_of = self.game.deal, None
        self.stage.on_action(action)

    def on_undo(self, undone: Action) -> None:
        self.stage.on_undo(undone)

    def _turn_sheets(self, step: int) -> None:
        shown = self.items.get("sheet") or self.items.get(("sheet", 0))
        seat = self.game.seats.index(shown.seat) if isinstance(shown, ScoreSheet) else -1
        self._sheet_of = (seat + step) % len(self.game.seats)
        self.refresh()

    def _sheet(self, name: object, box: Box, seat: int, current: int | None, foot: str = "") -> None:
        new = name not in self.items
        sheet = self.put(name, ScoreSheet, box)
        lines = score_sheet(self.game, seat)
        if current is not None and self.stage.puzzle_hidden:
            lines[current] = replace(lines[current], target=None)
        sheet.show_sheet(self.game.seats[seat], lines, current, foot)
        if new and not self.watched_only:
            sheet.line_pressed.connect(self._amend_line)

    def _amend_line(self, index: int) -> None:
        if isinstance(sheet := self.sender(), ScoreSheet):
            amend(self, index, self.game.seats.index(sheet.seat))
