"""What every stage of a turn has: a prompt, the timer, the peg board, and a line of news."""

from typing import TYPE_CHECKING

from countdown_desktop.model.actions import Action, MoreTime
from countdown_desktop.model.crashword.actions import Concede
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas import keypads
from countdown_desktop.ui.canvas.pieces.button import Press, Token
from countdown_desktop.ui.canvas.pieces.lettering import first_that_fits, trimmed
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.dice import SCORE_WIDTH
from countdown_desktop.ui.crashword.materials import materials
from countdown_desktop.ui.crashword.peg_board import compose_peg_board
from countdown_desktop.ui.crashword.places import GIVE_UP, HELP, MAIN
from countdown_desktop.ui.crashword.sand_timer import SandTimer, TimerHandle
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ESCAPE, SPACE, key_label
from countdown_desktop.ui.table.places import SIDE
from countdown_desktop.ui.table.table import UNDO_WIDTH
from countdown_desktop.ui.theme import theme

if TYPE_CHECKING:
    from countdown_desktop.ui.crashword.table import CrashwordTable


class Stage:
    def __init__(self, table: "CrashwordTable") -> None:
        self.table, self.places, self.dice = table, table.places, table.dice

    def compose(self) -> None:
        raise NotImplementedError

    def on_action(self, action: Action | None) -> None:
        """Take note that the game has moved, in this stage or another."""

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
        """Put down the prompt. `{name}` is the seat that is up."""
        table = self.table
        text = text.format(name=table.name(self.game.seat_up), **facts)
        table.say_prompt(self.places.prompt, text, size=self.places.prompt_size)

    def rack_note(self, text: str, box: Box | None = None) -> None:
        self.table.text("rack note", box or self.places.rack.inset(18, 12), text, 22, materials().burnt)
        self.table.speak("rack note", text)

    def timer(self, flip: Press = None) -> None:
        """Put down the sand timer. `flip` is what a press on it does before it runs."""
        table, timer = self.table, self.game.timer
        table.put("timer", SandTimer, self.places.timer)
        if push := table.clocks.push(flip):
            purpose = (
                translate("crashword", "Pause")
                if timer.running
                else translate("crashword", "Start the timer")
            )
            handle = table.put("timer handle", TimerHandle, self.places.timer)
            handle.on_press(push)
            handle.show_purpose(purpose, key_label(SPACE))
            table.bind(SPACE, handle)

    def peg_board(self) -> None:
        compose_peg_board(self.table, SIDE, self.game, self.table.shown_totals)

    def keyboard(self, heading: str, add: keypads.Add, delete: Press, put_away: Press = None) -> None:
        """Put down a keyboard in the peg board's place, so that no die has to move or be covered."""
        table, colours = self.table, theme()
        table.panel("keyboard", SIDE, colours.ground, colours.card_edge)
        title, keys = SIDE.inset(12).down(64, SIDE.height - 88, gap=6)
        table.text("keyboard heading", title, heading, 22, bold=True)
        if put_away:
            keys, button = keys.cut_foot(44, gap=10)
            table.button("no wild", button, translate("crashword", "Cancel"), put_away, ESCAPE)
        keypads.keyboard(table, keys, self.game.alphabet, add, delete)

    def line(self, text: str = "", box: Box | None = None) -> None:
        """Put down Undo and the text, or else as much of the latest news as can be read."""
        table, latest, box = self.table, news.latest(self.game), box or self.places.line
        if table.viewer is Viewer.AUDIENCE:
            table.text("news", self.places.line, trimmed(latest, self.places.line), 24, theme().on_wood)
        else:
            room = box._replace(width=box.width - UNDO_WIDTH - 12)
            table.undo_line(box, first_that_fits(room, text) or trimmed(latest, room))
            table.speak("news", "" if table.cost or not self.game.turn or not self.turn.events else latest)

    def quiet_line(self) -> None:
        """Put down Undo with no news beside it."""
        self.table.undo_line(self.places.line)

    def compose_points(self) -> None:
        """Put down, at the end of the rack, what the turn's last word or penalty came to."""
        table, rack, outcome = self.table, self.places.rack.inset(16, 12), self.turn.outcome
        if len({event.seat for event in outcome}) == 1 and (points := sum(event.points for event in outcome)):
            _, token, figure = rack.across(rack.width - SCORE_WIDTH, 38, SCORE_WIDTH - 42, gap=4)
            table.put("scorer", Token, token).show_colour(self.game.seats[outcome[0].seat].colour)
            table.text("scored", figure, news.signed(points), 48, materials().burnt, bold=True)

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
