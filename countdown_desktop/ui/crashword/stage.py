"""What every stage of a turn has: a prompt, the timer, the peg board, and a line of news."""

from typing import TYPE_CHECKING

from countdown_desktop.model.actions import Action, MoreTime
from countdown_desktop.model.crashword.actions import Concede
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas import keypads
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.crashword.peg_board import compose_peg_board
from countdown_desktop.ui.crashword.places import GIVE_UP, HELP, MAIN
from countdown_desktop.ui.crashword.sand_timer import SandTimer, TimerHandle
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE, SPACE, key_label
from countdown_desktop.ui.table.places import SIDE
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.crashword.table import CrashwordTable


class Stage:
    def __init__(self, table: "CrashwordTable") -> None:
        self.table, self.places, self.dice = table, table.places, table.dice

    def compose(self) -> None:
        raise NotImplementedError

    def on_action(self, action: Action | None) -> None:
        """The game has moved, in this stage or another."""

    @property
    def game(self) -> CrashwordGame:
        return self.table.game

    @property
    def turn(self) -> Turn:
        assert self.game.turn, "only the rolls come before the first turn"
        return self.game.turn

    @property
    def by_a_person(self) -> bool:
        return not self.game.seats[self.game.seat_up].computer

    @property
    def has_controls(self) -> bool:
        """Whether a person is up, and this is the window that they play in."""
        return self.by_a_person and self.table.viewer is Viewer.PLAYERS

    def prompt(self, text: str, **facts: object) -> None:
        """`{name}` is the seat that is up."""
        table = self.table
        text = text.format(name=table.name(self.game.seat_up), **facts)
        table.say_prompt(self.places.prompt, text, size=44 if table.viewer is Viewer.AUDIENCE else 35)

    def rack_note(self, text: str, box: Box | None = None) -> None:
        self.table.text("rack note", box or self.places.rack.inset(18, 12), text, 22, materials().burnt)
        self.table.speak("rack note", text)

    def timer(self, flip: Press = None) -> None:
        """`flip` is what a press on it does before it runs."""
        table, timer = self.table, self.game.timer
        table.put("timer", SandTimer, self.places.timer)
        if push := table.clocks.push(flip):
            job = (
                translate("crashword", "Pause")
                if timer.running
                else translate("crashword", "Start the timer")
            )
            handle = table.put("timer handle", TimerHandle, self.places.timer)
            handle.on_press(push)
            handle.show_job(job, key_label(SPACE))
            table.bind(SPACE, handle)

    def peg_board(self) -> None:
        compose_peg_board(self.table, SIDE, self.game)

    def keyboard(self, heading: str, add: keypads.Add, delete: Press, put_away: Press = None) -> None:
        """It takes the peg board's place, so that no die has to move or be covered."""
        table, colours = self.table, theme()
        table.panel("keyboard", SIDE, colours.ground, colours.card_edge)
        title, keys = SIDE.inset(12).down(56, SIDE.height - 80, gap=6)
        table.text("keyboard heading", title, heading, 22, bold=True)
        if put_away:
            keys, button = keys.cut_foot(44, gap=10)
            table.button("no wild", button, translate("crashword", "Cancel"), put_away, ESCAPE)
        keypads.keyboard(table, keys, self.game.alphabet, add, delete)

    def line(self, text: str = "", box: Box | None = None) -> None:
        """The text, or else the latest news."""
        table, latest = self.table, news.latest(self.game)
        if table.viewer is Viewer.AUDIENCE:
            table.text("news", self.places.line, latest, 24, theme().on_wood)
        else:
            table.undo_line(box or self.places.line, text or latest)
            table.speak("news", "" if table.cost or not self.game.turn or not self.turn.events else latest)

    def more_time_button(self) -> None:
        if press := self.has_controls and self.table.offer(MoreTime()):
            self.table.button("more time", HELP, translate("table", "More time"), press, "Up")

    def give_up_button(self) -> None:
        if press := self.table.offer(Concede()):
            self.table.button("give up", GIVE_UP, translate("crashword", "Give up"), press)


class PauseStage(Stage):
    def compose(self) -> None:
        self.prompt(translate("crashword", "Paused"))
        self.dice.compose()
        self.timer()
        self.peg_board()
        self.more_time_button()
        self.line()
        self.table.carry_on(MAIN)
