"""The table for the daily puzzle. Nothing on it can be overruled or taken back."""

from typing import Any

from countdown_desktop.host.countdown.daily import Try
from countdown_desktop.host.host import Host
from countdown_desktop.model.actions import Next
from countdown_desktop.model.recap import Answer
from countdown_desktop.storage.history.names import Names
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.clock import Dial
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.pieces.scenery import PrintedBoard
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.daily.scores import DailyScores, day_played, long_date
from countdown_desktop.ui.countdown.pieces.sheet import ScoreSheet
from countdown_desktop.ui.countdown.scenes.answer_rows import Control
from countdown_desktop.ui.countdown.scenes.around_the_clock import Ready
from countdown_desktop.ui.countdown.scenes.results import Results
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.countdown.table import CountdownTable
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table import places
from countdown_desktop.ui.theme import theme


class DailyTable(CountdownTable):
    def __init__(self, navigator: Navigator, host: Host, viewer: Viewer = Viewer.PLAYERS) -> None:
        super().__init__(navigator, host, viewer)
        self.bests.stop()  # The history never hears of this word, so it would be a best every day.

    @property
    def scene(self) -> Scene[Any]:
        scene = super().scene
        if own := _SCENES.get(type(scene)):
            scene = self._scene = own(self)
        return scene

    @property
    def shows_finale(self) -> bool:
        return False

    def compose(self) -> None:
        """The room may hold people who have yet to play, so the second window has only the clock."""
        if self.viewer is Viewer.PLAYERS:
            super().compose()
            return
        self.printed_board()
        self.put("dial", Dial, Box(440, 90, 400, 400)).show_clock(self.host.timer)
        news = translate("daily", "{name} is playing today’s puzzle").format(name=self.name(0))
        self.text("prompt", Box(80, 530, 1120, 100), news, 44, bold=True)

    def compose_side(self, box: Box) -> None:
        board, sheet = box.down(1, 2.6, gap=16)
        self.put("day", PrintedBoard, board).show_rays(False, (0.5, 0.3))
        title, day = board.inset(18, 22).down(1, 1)
        self.text("title", title, translate("home", "Daily puzzle"), 32, theme().gold, bold=True)
        self.text("date", day, long_date(day_played(self.game)))
        self.sheets.compose_sheet("sheet", sheet, 0)
        paper = self.put("sheet", ScoreSheet, sheet)
        paper.on_line = None
        paper.unsetCursor()

    def celebrate(self, news: str, token: str = "", *, confetti: bool = True) -> None:
        if self.viewer is Viewer.PLAYERS:
            super().celebrate(news, token, confetti=confetti)

    def explain(self, topic: str, box: Box, text: str) -> None:
        """There is no board to fill."""
        letters = translate("daily", "Make the longest word you can. Use each card only once.")
        super().explain(topic, box, letters if topic == "letters" else text)

    def undo_button(self, box: Box) -> None:
        """Its place goes to the way out. The try waits."""
        self.button(
            "leave", box, translate("daily", "Later", "leave, and carry on later"), self.navigator.show_daily
        )

    def sheet_of(self, seat: int) -> Press:
        """It is always on show."""
        return None

    def seat_note(self, seat: int) -> tuple[str, bool]:
        return "", False

    def show_scores(self) -> None:
        if not self.game.finished:
            self.do(Next())
        own = Try(Names(self.navigator.settings).today(self.game.seats[0]), self.host.record, self.host.game)
        self.navigator.turn_to(lambda navigator: DailyScores(navigator, own))


class _Ready(Ready):
    def compose_foot(self) -> None:
        advice = translate("daily", "The cards turn over when the clock starts. Your first answer counts.")
        self.table.status_line(places.FOOT, advice, align=LEFT)
        self.main(translate("countdown", "Start the clock"), self.start)


class _Results(Results):
    def main(self, label: str, press: Press) -> None:
        if isinstance(table := self.table, DailyTable) and not table.game.coming:
            label, press = translate("daily", "See today’s scores"), table.show_scores
        super().main(label, press)

    def _controls(self, seat: int, answer: Answer, row: Box) -> list[Control]:
        return []


_SCENES: dict[type[Scene[Any]], type[Scene[Any]]] = {
    Ready: _Ready,
    Results: _Results,
}
