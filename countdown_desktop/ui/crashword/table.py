"""The Crashword table: which stage of a turn is on show, and its sounds and celebrations."""

from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, CorrectTypo, Ruling
from countdown_desktop.model.crashword.actions import (
    AdjustCall,
    Build,
    CallLength,
    EnterDice,
    RollForStart,
    RollJokers,
    RollLetters,
    RuleOnShout,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import MIME_PHASES, Phase
from countdown_desktop.model.game import SeatKeys
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news, sheets
from countdown_desktop.ui.crashword.dice import Dice
from countdown_desktop.ui.crashword.mime import MimeStage
from countdown_desktop.ui.crashword.places import AUDIENCE, TABLE
from countdown_desktop.ui.crashword.real_dice import RealJokersStage, RealLettersStage, ShoutStage
from countdown_desktop.ui.crashword.result import ResultStage, RulingStage
from countdown_desktop.ui.crashword.revealing import LandingStage, ScoringStage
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
        self.places = AUDIENCE if viewer is Viewer.AUDIENCE else TABLE
        self.dice = Dice(self, self.places)
        self._result, self._paused = ResultStage(self), PauseStage(self)
        self._stages: dict[Phase, Stage] = {
            **dict.fromkeys((Phase.OPENING, Phase.JOKERS, Phase.LETTERS), RollingStage(self)),
            **dict.fromkeys((Phase.BUILDING, Phase.FINISHING, Phase.SPELLING), WordStage(self)),
            **dict.fromkeys((Phase.STAR_READY, Phase.CALLING), StarStage(self)),
            **dict.fromkeys(MIME_PHASES, MimeStage(self)),
            Phase.RULING: RulingStage(self),
        }
        self._landing, self._scoring, self._shouted = LandingStage(self), ScoringStage(self), ShoutStage(self)
        self._real_rolls: dict[Phase, Stage] = {
            **dict.fromkeys((Phase.OPENING, Phase.JOKERS), RealJokersStage(self)),
            Phase.LETTERS: RealLettersStage(self),
        }
        self.reveal.moved.connect(self._sound_the_beat)
        self._just_won = self._result_put_away = False
        self.marked_line: int | None = None  # On the score sheet, which turns to it.

    @property
    def stage(self) -> Stage:
        game, turn = self.game, self.game.turn
        ended = bool(turn and turn.over and turn.faces)
        if self.revealing:
            return self._scoring if ended else self._landing
        if ended and not self.players_table._result_put_away:
            return self._result
        if turn and turn.shouter is not None:
            return self._shouted
        if game.real_dice and game.phase in self._real_rolls:
            return self._real_rolls[game.phase]
        return self._paused if self.paused else self._stages[game.phase]

    @property
    def explaining_the_turn(self) -> bool:
        """Whether the first turn's note lies in the tray, between the jokers and the letter dice."""
        turn = self.game.turn
        return bool(turn and not (turn.over or turn.faces or self.revealing) and self.is_new("plain"))

    def compose_play(self) -> None:
        self.stage.compose()

    def compose_result(self) -> None:
        sheets.compose_sheets(self)

    def extra_for(self, handicap: float) -> str:
        return extra_for(handicap)

    def mark_line(self, line: int) -> None:
        self.marked_line = line
        self.refresh()

    def put_the_result_away(self) -> None:
        """Clear the tray, to ask what the next real jokers show."""
        self._result_put_away = True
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
                return translate("crashword", "CRASHWORD wins it for {name}!").format(
                    name=self.name(event.seat)
                )
        return ""

    @property
    def puzzle_open(self) -> bool:
        turn = self.game.turn
        return bool(turn and turn.faces and not (turn.over or self.game.finished))

    @property
    def seat_keys(self) -> SeatKeys:
        # Keys that came alive would tell that the jokers have given a wild.
        return SeatKeys.NONE if self._jokers_landing else self.game.seat_keys

    def seat_note(self, seat: int) -> tuple[str, bool]:
        game, turn = self.game, self.game.turn
        if self.revealing:
            return "", seat == (turn.attempts[-1].seat if turn and turn.attempts else self._landing.roller)
        if game.finished:
            return "", False
        in_turn = seat == game.seat_up and game.phase not in (Phase.STAR_READY, Phase.CALLING)
        # Never from whether a shout would count just now: that would tell of the skull.
        if game.silenced(seat):
            return translate("crashword", "keep quiet", "this player may not shout CRASH for now"), in_turn
        return news.signed(turn.scores[seat]) if turn and turn.over else "", in_turn

    def press_note(self, seat: int) -> str:
        call = self.game.seat_key(seat)
        return (
            translate(
                "crashword", "Call {length}", "a player's key: say that I have a word this long"
            ).format(length=call.length)
            if isinstance(call, CallLength)
            else ""
        )

    def cue(self, action: Action, before: CrashwordGame) -> Cue | None:
        turn = self.game.turn
        if isinstance(action, _ROLLS):
            return Cue.PEG if before.real_dice else Cue.DICE
        if isinstance(action, Build | EnterDice):
            return Cue.CARD
        if isinstance(action, AdjustCall):
            return Cue.PEG
        if not (turn and before.turn) or turn.stolen or turn.shouter is not None:
            return None
        if isinstance(action, Shout | RuleOnShout) or turn.attempts != before.turn.attempts:
            return Cue.RIGHT if sum(self.game.totals) > sum(before.totals) else Cue.WRONG
        return None

    def start_reveal(self, action: Action, before: CrashwordGame) -> None:
        if isinstance(action, _ROLLS):
            self.dice.just_rolled = not before.real_dice
            self._landing.start(action, before)
        else:
            self._scoring.start(before)

    def cost_of(self, action: Action, before: CrashwordGame) -> str:
        return news.cost(before, self.game) or super().cost_of(action, before)

    def on_action(self, action: Action | None) -> None:
        turn = self.game.turn
        self.marked_line, self._result_put_away = None, False
        if action or not self.game.finished:
            self._just_won = bool(turn and turn.winner is not None)
        if isinstance(action, RollLetters):
            self.cost = ""  # A computer's roll is no entry, but the cost is old news by now.
        for stage in {*self._stages.values(), *self._real_rolls.values(), self._shouted}:
            stage.on_action(action)
        if action:
            self._celebrate(action)

    @property
    def _jokers_landing(self) -> bool:
        return self.revealing and not (self.game.turn and self.game.turn.faces)

    def _sound_the_beat(self) -> None:
        if self.viewer is Viewer.PLAYERS and self.stage is self._scoring and self._scoring.spelling:
            self.navigator.sounds.play(Cue.CARD)

    def _celebrate(self, action: Action) -> None:
        turn = self.game.turn
        if not turn:
            return
        if isinstance(action, Shout | RuleOnShout) and turn.stolen:
            moment = translate("crashword", "{name} stole the turn!")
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
