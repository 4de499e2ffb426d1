"""The Crashword table: the green board, the timer and the log, the word, and the peg track."""

from PySide6.QtCore import QTimer

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import (
    Build,
    CallLength,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Event, Phase
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import Key
from countdown_desktop.ui.canvas.screen import Room
from countdown_desktop.ui.crashword.board import Board
from countdown_desktop.ui.crashword.log import signed, told
from countdown_desktop.ui.crashword.mime import MimeStage
from countdown_desktop.ui.crashword.places import GAP, Places
from countdown_desktop.ui.crashword.rolling import RollingStage, RulingStage
from countdown_desktop.ui.crashword.stage import PauseStage, Stage
from countdown_desktop.ui.crashword.stamp import Stamp
from countdown_desktop.ui.crashword.star import StarStage
from countdown_desktop.ui.crashword.track import compose_track
from countdown_desktop.ui.crashword.word import WordStage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table.corner import share_notes
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Token
from countdown_desktop.ui.widgets.lettering import LEFT, RIGHT

# Clear of the dice, the word and the dial, because the roller plays on.
_FALSE_SHOUT = Box(826, 168, 450, 290)
_FALSE_SHOUT_SHOWN = 2400
_RESULT_TOP, _RESULT_HEIGHT = 88, 456
_ROLLS = (RollForStart, RollJokers, RollLetters)


class CrashwordTable(Table[CrashwordGame]):
    def __init__(self, room: Room, host: Host, *, watched_only: bool = False) -> None:
        super().__init__(room, host, watched_only=watched_only)
        self._places, self._board = Places(len(self.game.seats)), Board(self)
        parts = (self, self._places, self._board)
        self._rolling, self._paused = RollingStage(*parts), PauseStage(*parts)
        self._stages: dict[Phase, Stage] = {
            **dict.fromkeys((Phase.OPENING, Phase.JOKERS, Phase.LETTERS), self._rolling),
            **dict.fromkeys((Phase.BUILDING, Phase.FINISHING, Phase.SPELLING), WordStage(*parts)),
            **dict.fromkeys((Phase.CHOOSING, Phase.MIME_READY, Phase.MIMING), MimeStage(*parts)),
            Phase.STAR_READY: self._rolling,
            Phase.CALLING: StarStage(*parts),
            Phase.RULING: RulingStage(*parts),
        }
        self._false_shout: Event | None = None
        self._stamp_timer = QTimer(self, singleShot=True, interval=_FALSE_SHOUT_SHOWN)
        self._stamp_timer.timeout.connect(self._lift_stamp)

    @property
    def stage(self) -> Stage:
        return self._paused if self.paused else self._stages[self.game.phase]

    def compose_play(self) -> None:
        compose_track(self, self._places.track)
        self.stage.compose()
        self.undo_button(self._places.undo)
        if self._false_shout:
            self._stamp_false_shout(self._false_shout)

    def compose_result(self) -> None:
        game, places = self.game, self._places
        compose_track(self, places.track._replace(y=_RESULT_TOP, height=_RESULT_HEIGHT))
        standings = places.top._replace(y=_RESULT_TOP, height=_RESULT_HEIGHT)
        if game.turn and game.turn.winner is not None:
            last, standings = standings.down(places.rack.height, _RESULT_HEIGHT - places.rack.height, gap=GAP)
            rack, ruling = last.across(3, 1, gap=GAP)
            self._rolling.compose_last_word(rack, ruling.inset(0, 16))
        self._standings(standings)

    @property
    def puzzle_open(self) -> bool:
        turn = self.game.turn
        return bool(turn and turn.faces and not (turn.over or self.game.finished))

    def seat_note(self, seat: int) -> tuple[str, bool]:
        game = self.game
        if game.finished:
            return "", False
        # Never from whether a shout would count just now: that would tell of the skull.
        note = translate("crashword", "silenced") if game.silenced(seat) else ""
        return note, seat == game.seat_up and game.phase is not Phase.CALLING

    def key(self, key: Key) -> bool:
        return (not self.game.finished and self.stage.key(key)) or super().key(key)

    def cue(self, action: Action, before: CrashwordGame) -> Cue | None:
        if isinstance(action, _ROLLS):
            return Cue.DICE
        if isinstance(action, Shout):
            return Cue.WRONG if self._false_shout else None
        if isinstance(action, Build):
            return Cue.CARD
        if isinstance(action, CallLength):
            return Cue.PEG
        turn = self.game.turn
        if turn and before.turn and turn.attempts and turn.attempts != before.turn.attempts:
            return Cue.RIGHT if sum(self.game.totals) > sum(before.totals) else Cue.WRONG
        return None

    def on_action(self, action: Action | None) -> None:
        self._board.just_rolled = isinstance(action, _ROLLS)
        for stage in set(self._stages.values()):
            stage.on_action(action)
        if isinstance(action, Shout):
            self._hear(action)
        elif action is None or isinstance(action, _ROLLS):
            self._false_shout = None
            self._stamp_timer.stop()

    def _hear(self, shout: Shout) -> None:
        event = self.game.events[-1]
        self._false_shout = event if event.reason.code == "false_crash" else None
        if self._false_shout:
            self._stamp_timer.start()
            self.announce(told(event))

    def _stamp_false_shout(self, event: Event) -> None:
        seat = self.game.seats[event.seat]
        shout = translate("crashword", "Oops! {points}").format(points=signed(event.points)).strip()
        news = translate("crashword", "No skull! {name} is silenced").format(name=seat.name)
        self.put("false shout", Stamp, _FALSE_SHOUT).show_stamp(shout, news, seat.colour)

    def _lift_stamp(self) -> None:
        self._false_shout = None
        self.refresh()

    def _standings(self, box: Box) -> None:
        game, notes, colours = self.game, share_notes(self), theme()
        ranked = [seat for _, seat in game.standings]
        for seat, row in zip(ranked, box.grid(len(ranked), len(ranked), 6, tallest=130), strict=True):
            self.panel(("standing", seat), row, colours.highlight if seat in game.winners else colours.paper)
            token, name, note, total = row.inset(14, 5).across(1, 7, 5, 2, gap=12)
            size = min(44, row.height * 0.5)
            self.put(("standing token", seat), Token, token).show_colour(game.seats[seat].colour)
            self.text(
                ("standing name", seat), name, self.name(seat), size, colours.ink, bold=True, align=LEFT
            )
            self.text(("standing note", seat), note, notes[seat], 20, colours.soft_ink, align=RIGHT)
            points = str(game.totals[seat])
            self.text(
                ("standing total", seat), total, points, size * 1.3, colours.pen, bold=True, align=RIGHT
            )
