"""The Crashword table: which stage of a turn is on show, and its sounds and moments."""

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, CorrectTypo, Ruling
from countdown_desktop.model.crashword.actions import (
    AdjustCall,
    Build,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import MIME_PHASES, Phase
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news, sheets
from countdown_desktop.ui.crashword.dice import Dice
from countdown_desktop.ui.crashword.mime import MimeStage
from countdown_desktop.ui.crashword.places import ROOM, TABLE
from countdown_desktop.ui.crashword.result import ResultStage, RulingStage
from countdown_desktop.ui.crashword.rolling import RollingStage
from countdown_desktop.ui.crashword.setting_up import extra_for
from countdown_desktop.ui.crashword.stage import PauseStage, Stage
from countdown_desktop.ui.crashword.star import StarStage
from countdown_desktop.ui.crashword.word import WordStage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.sound.music import Tune
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table.table import Table

_ROLLS = (RollForStart, RollJokers, RollLetters)


class CrashwordTable(Table[CrashwordGame]):
    tune = Tune.SAND

    def __init__(self, navigator: Navigator, host: Host, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__(navigator, host, viewer)
        self.places = ROOM if viewer is Viewer.AUDIENCE else TABLE
        self.dice = Dice(self, self.places)
        self._result, self._paused = ResultStage(self), PauseStage(self)
        self._stages: dict[Phase, Stage] = {
            **dict.fromkeys((Phase.OPENING, Phase.JOKERS, Phase.LETTERS), RollingStage(self)),
            **dict.fromkeys((Phase.BUILDING, Phase.FINISHING, Phase.SPELLING), WordStage(self)),
            **dict.fromkeys((Phase.STAR_READY, Phase.CALLING), StarStage(self)),
            **dict.fromkeys(MIME_PHASES, MimeStage(self)),
            Phase.RULING: RulingStage(self),
        }
        self._just_won = False
        self.marked_line: int | None = None  # On the score sheet, which turns to it.

    @property
    def stage(self) -> Stage:
        turn = self.game.turn
        if turn and turn.over and turn.faces:
            return self._result
        return self._paused if self.paused else self._stages[self.game.phase]

    def extra_for(self, handicap: float) -> str:
        return extra_for(handicap)

    def compose_play(self) -> None:
        self.stage.compose()

    def compose_result(self) -> None:
        sheets.compose_sheets(self)

    def mark_line(self, line: int) -> None:
        self.marked_line = line
        self.refresh()

    def go_to_the_podium(self) -> None:
        self._just_won = False
        self.end_celebrations()
        self.refresh()

    @property
    def shows_finale(self) -> bool:
        return self.game.finished and not self.players_table._just_won

    @property
    def winning_news(self) -> str:
        for event in self.game.turn.outcome if self.game.turn else ():
            if event.reason.code == "spelled_crashword":
                return translate("crashword", "{name} wins with CRASHWORD!").format(
                    name=self.name(event.seat)
                )
        return ""

    @property
    def puzzle_open(self) -> bool:
        turn = self.game.turn
        return bool(turn and turn.faces and not (turn.over or self.game.finished))

    def seat_note(self, seat: int) -> tuple[str, bool]:
        game = self.game
        if game.finished:
            return "", False
        in_turn = seat == game.seat_up and game.phase not in (Phase.STAR_READY, Phase.CALLING)
        # Never from whether a shout would count just now: that would tell of the skull.
        if game.silenced(seat):
            return translate("crashword", "must keep quiet"), in_turn
        return news.signed(game.turn.scores[seat]) if game.turn and game.turn.over else "", in_turn

    def cue(self, action: Action, before: CrashwordGame) -> Cue | None:
        turn = self.game.turn
        if isinstance(action, _ROLLS):
            return Cue.DICE
        if isinstance(action, Build):
            return Cue.CARD
        if isinstance(action, AdjustCall):
            return Cue.PEG
        if not (turn and before.turn) or turn.stolen:
            return None
        if isinstance(action, Shout) or turn.attempts != before.turn.attempts:
            return Cue.RIGHT if sum(self.game.totals) > sum(before.totals) else Cue.WRONG
        return None

    def cost_of(self, action: Action, before: CrashwordGame) -> str:
        return news.cost(before, self.game) or super().cost_of(action, before)

    def on_action(self, action: Action | None) -> None:
        turn = self.game.turn
        self.dice.just_rolled, self.marked_line = isinstance(action, _ROLLS), None
        if action or not self.game.finished:
            self._just_won = bool(turn and turn.winner is not None)
        if isinstance(action, RollLetters):
            self.cost = ""  # A computer's roll is no entry, but the cost is old news by now.
        for stage in set(self._stages.values()):
            stage.on_action(action)
        if action:
            self._celebrate(action)

    def _celebrate(self, action: Action) -> None:
        turn = self.game.turn
        if not turn:
            return
        if isinstance(action, Shout) and turn.stolen:
            moment = translate("crashword", "{name} steals the turn!")
        elif isinstance(action, RollJokers) and turn.wilds == len(turn.jokers):
            moment = translate("crashword", "Four wilds for {name}!")
        elif (
            isinstance(action, Spell | Ruling | CorrectTypo)
            and turn.extra_turn is not None
            and not self.game.finished
        ):
            moment = translate("crashword", "CRASH! Another turn for {name}")
        else:
            return
        seat = self.game.seats[self.game.seat_up]
        self.celebrate(moment.format(name=seat.name), seat.colour, confetti=False)
