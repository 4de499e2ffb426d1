"""What every stage of a turn has: a prompt, a row of buttons, and a share of the keys."""

from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import Concede
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ESCAPE, Key
from countdown_desktop.ui.crashword.board import Board
from countdown_desktop.ui.crashword.log import compose_log
from countdown_desktop.ui.crashword.places import Places
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.widgets.button import Press
from countdown_desktop.ui.widgets.clock import AnswerTime

_CLOCK_HEIGHT, _CLOCK_WIDTH = 168, 232
_ANSWER_TIME_HEIGHT = 36


class Stage:
    def __init__(self, table: Table[CrashwordGame], places: Places, board: Board) -> None:
        self.table, self.places, self.board = table, places, board

    def compose(self) -> None:
        raise NotImplementedError

    def key(self, key: Key) -> bool:
        return False

    def on_action(self, action: Action | None) -> None:
        """The game has moved, in this stage or another."""

    @property
    def turn(self) -> Turn:
        return self.table.game.turns[-1]

    @property
    def by_a_person(self) -> bool:
        return not self.table.game.seats[self.table.game.seat_up].computer

    def prompt(self, text: str, *also: str, **facts: object) -> None:
        """`{name}` is the seat that is up."""
        table = self.table
        table.say_prompt(self.places.prompt, text.format(name=table.name(table.game.seat_up), **facts), *also)

    def board_and_side(self) -> list[Box]:
        return self.places.board_and_side(self.places.top.bottom)

    def clock(self, side: Box) -> Box:
        """Puts the timer at the top of the side, and returns the room that is left under it."""
        table, rest = self.table, side._replace(y=side.y + _CLOCK_HEIGHT, height=side.height - _CLOCK_HEIGHT)
        if table.game.answer_clock:
            bar, rest = rest.down(_ANSWER_TIME_HEIGHT, rest.height - _ANSWER_TIME_HEIGHT)
            if self.by_a_person:
                table.clocks.answer_time(bar, self.places.right)
            else:
                table.put("answer time", AnswerTime, bar)
        face = side._replace(height=_CLOCK_HEIGHT).inset((side.width - _CLOCK_WIDTH) / 2, 0)
        table.clocks.dial(face.across(3, 1)[0], self.start_clock())
        return rest._replace(y=rest.y + 4, height=rest.height - 4)

    def start_clock(self) -> Press:
        """What the switch does before the timer has started."""
        return None

    def log(self, room: Box, topic: str = "", note: str = "") -> None:
        """The first turn of its kind has a note in place of the log."""
        table = self.table
        if topic and table.is_new(topic):
            table.explain(topic, room, note)
        else:
            compose_log(table, room)

    def give_up_button(self) -> None:
        label, give_up = translate("crashword", "Give up"), self.table.offer(Concede())
        self.table.button("give up", self.places.left, label, give_up, ESCAPE)

    def hint(self, text: str = "") -> None:
        self.table.hint(self.places.hint, text)


class PauseStage(Stage):
    def compose(self) -> None:
        board, side = self.board_and_side()
        self.prompt(translate("crashword", "Paused. Carry on when everyone is ready"))
        self.board.compose(board)
        self.board.compose_rack(self.places.rack)
        self.log(self.clock(side))
        self.table.carry_on(self.places.main)
        self.hint()
