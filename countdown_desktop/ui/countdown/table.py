"""The Countdown table: the rounds along the top, the pad at the side, and a scene in the middle."""

from functools import partial
from typing import Any

from countdown_desktop.host.countdown.maximum import maximum_so_far
from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Action, Finish, PushSwitch, Resume, StartClock
from countdown_desktop.model.countdown.actions import (
    AskEveryone,
    CorrectAnswer,
    DealByHand,
    LastConundrum,
    Write,
)
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.setup import Setup
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown import news
from countdown_desktop.ui.countdown.corrections import amend
from countdown_desktop.ui.countdown.fair_game import shut_buzzers, wait_note
from countdown_desktop.ui.countdown.prefetch import SolverPrefetch
from countdown_desktop.ui.countdown.scenes.choosing import scene_for
from countdown_desktop.ui.countdown.scenes.result.beats import BeatKind, beats_of
from countdown_desktop.ui.countdown.scenes.results import Results
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.countdown.setting_up import extra_for
from countdown_desktop.ui.countdown.sheets import BACK_KEY, Sheets
from countdown_desktop.ui.countdown.ways.daily import DailyWay
from countdown_desktop.ui.countdown.ways.practice import PracticeWay
from countdown_desktop.ui.countdown.ways.room import RoomWay
from countdown_desktop.ui.countdown.ways.way import Way
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import Key
from countdown_desktop.ui.sound.sounds import Cue
from countdown_desktop.ui.table import places
from countdown_desktop.ui.table.finale.wording import headline
from countdown_desktop.ui.table.table import Table


class CountdownTable(Table[CountdownGame]):
    def __init__(self, navigator: Navigator, host: Host, viewer: Viewer = Viewer.PLAYERS) -> None:
        just_begun = not host.record.log and AskEveryone in host.game.legal_actions()
        if just_begun and navigator.settings.now.answer_form:
            host.do(AskEveryone(True, auto=True))
        super().__init__(navigator, host, viewer)
        self._shut: list[int] = []  # The seats whose buzzers have yet to open.
        self.sheets = Sheets(self)
        self._scene: Scene[Any] | None = None
        self._scene_of: object = None
        self._switch_pushed = False
        self._deal, self._was_perfect = self.game.deal, self.game.round.perfect
        self.way = _way_of(self.game.setup)(self)
        if self.game.setup.practice:
            self.bests.stop()  # The history never hears of these words, so one would be a best every time.
        self._prefetch = SolverPrefetch(self)
        if viewer is Viewer.PLAYERS:
            self._prefetch.prefetch_targets()
            self.reveal.moved.connect(self._sound_beat)
            self._prefetch.solve(self.game.earlier)  # Of a game that is carried on.

    @property
    def scene(self) -> Scene[Any]:
        kind = scene_for(self.game.round, switch_pushed=self._switch_pushed)
        if self._scene is None or self._scene_of != (kind, self.game.deal, self.game.seat_up):
            self._scene, self._scene_of = kind(self), (kind, self.game.deal, self.game.seat_up)
        return self._scene

    @property
    def onward(self) -> tuple[str, Press]:
        return self.way.onward

    @property
    def shows_finale(self) -> bool:
        return self.game.finished and not self.game.setup.practice

    @property
    def board_letters(self) -> str:
        round = self.game.round
        return round.letters if isinstance(round, WordRound) and not self.game.seats else ""

    def extra_for(self, handicap: float) -> str:
        return extra_for(handicap)

    def compose_play(self) -> None:
        self.way.compose()

    def compose_for_audience(self) -> None:
        self.way.compose_for_audience()

    def compose_result(self) -> None:
        self.sheets.compose_final(places.RESULT, self.players_table.sheets.whose)

    @property
    def puzzle_open(self) -> bool:
        return not (self.game.finished or self.game.round.done)

    def seat_note(self, seat: int) -> tuple[str, bool]:
        if self.game.finished or self.game.setup.practice or self.revealing:
            return "", False
        if maximum := self._maximum_to_beat():
            return translate("countdown", "out of {maximum} so far").format(maximum=maximum), False
        return news.seat_note(self.game.round, seat)

    def press_note(self, seat: int) -> str:
        return wait_note(self, seat)

    def show_time(self) -> None:
        super().show_time()
        shut = shut_buzzers(self.game.round, self.host.timer.elapsed)
        if shut != self._shut:
            self._shut = shut
            self.refresh()

    @property
    def winning_news(self) -> str:
        return headline(self.game, self._maximum_to_beat())

    def _maximum_to_beat(self) -> int | None:
        """Return the maximum so far, for one person who plays a whole game alone."""
        alone = len(self.game.seats) == 1 and not self.game.setup.practice
        return maximum_so_far(self.game, self.host.officials.referee) if alone else None

    def sheet_of(self, seat: int) -> Press:
        return None if self.game.setup.practice else partial(self.sheets.show, seat)

    def key(self, key: Key) -> bool:
        if key.down and not self.game.finished:
            if key.name == BACK_KEY and "next sheet" in self.items:
                self.sheets.turn(-1)
                return True
            if self.scene.key(key):
                return True
        return super().key(key)

    def menu_actions(self) -> dict[str, Press]:
        game, legal = self.game, self.game.legal_actions()
        latest = len(game.earlier) - (not game.round.done)
        own: dict[str, Press] = {
            "amend": partial(amend, self, latest, self.sheets.whose) if CorrectAnswer in legal else None,
            "by hand": partial(self.do, DealByHand()) if DealByHand in legal else None,
        }
        return super().menu_actions() | own | self.way.menu_actions()

    def finish(self) -> None:
        if LastConundrum not in self.game.legal_actions():
            super().finish()
            return
        question, round = (
            translate("countdown", "Finish early? There is time for one last conundrum."),
            self.game.round,
        )
        if round.heard and not round.done:
            question += "\n\n" + translate(
                "countdown", "This round has not been scored, so its answers will not count."
            )
        answer = self.ask(
            question,
            translate("countdown", "Play a last conundrum"),
            translate("table", "Finish now"),
        )
        if answer is not None:
            self.do((LastConundrum(), Finish())[answer])

    def cue(self, action: Action, before: CountdownGame) -> Cue | None:
        return Cue.CARD if self.revealing else news.cue(action, before, self.game)

    def start_reveal(self, action: Action, before: CountdownGame) -> None:
        if self.game.round.done and not before.round.done:
            self.reveal.start([beat.milliseconds for beat in beats_of(self.game.round)], before.totals)

    def _sound_beat(self) -> None:
        beat = self.scene.beat if isinstance(self.scene, Results) else None
        if beat and beat.kind is not BeatKind.POINTS:
            self.navigator.sounds.play(Cue.RIGHT if beat.kind is BeatKind.WINNER else Cue.CARD)

    def cost_of(self, action: Action, before: CountdownGame) -> str:
        return news.cost_of(action, before, self.game) or super().cost_of(action, before)

    def on_action(self, action: Action | None) -> None:
        game = self.game
        self._switch_pushed = isinstance(action, PushSwitch) and action.seat is None and not action.auto
        if isinstance(action, AskEveryone) and self.viewer is Viewer.PLAYERS:
            self.navigator.settings.set(answer_form=action.on)
        if isinstance(action, Write):
            self.cost = ""  # Whoever has begun an answer needs the advice that it covers.
        if game.deal != self._deal:
            self._deal, self.sheets.whose = game.deal, None
        if (
            action
            and game.round.perfect
            and not self._was_perfect
            and isinstance(scene := self.scene, Results)
        ):
            first, *others = scene.best_seats
            self.celebrate(scene.headline, "" if others else game.seats[first].colour)
        self._was_perfect = game.round.perfect
        if self.viewer is Viewer.PLAYERS:
            self.way.on_action(action)
            self._prefetch.prefetch_targets()
            if isinstance(action, StartClock | Resume):
                self._prefetch.solve([game.round])

    def celebrate(self, news: str, token: str = "", *, confetti: bool = True) -> None:
        """Show the banner, unless it would give the daily puzzle away to the audience."""
        if self.viewer is Viewer.PLAYERS or not self.game.setup.daily:
            super().celebrate(news, token, confetti=confetti)

    def leave(self) -> None:
        self._prefetch.stop()
        if self.viewer is Viewer.PLAYERS:
            self.way.leave()
        super().leave()


def _way_of(setup: Setup) -> type[Way]:
    if not setup.practice:
        return Way
    return DailyWay if setup.daily else PracticeWay if setup.seats else RoomWay
