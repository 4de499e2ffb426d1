"""The parts of Countdown's table round the scene. The base class is an ordinary game."""

from typing import TYPE_CHECKING

from countdown_desktop.model.actions import Action, Next
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press
from countdown_desktop.ui.canvas.pieces.lettering import RIGHT
from countdown_desktop.ui.countdown.pieces.strip import RoundStrip
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table import places

if TYPE_CHECKING:
    from countdown_desktop.ui.countdown.table import CountdownTable

STRIP, ROUND_NUMBER = places.TOP._replace(width=places.UNDO.x - 10 - places.TOP.x).across(3.2, 1, gap=6)
_AUDIENCE_ROUND, AUDIENCE_PROMPT = (
    Box(48, 40, 130, 60),
    places.AUDIENCE_PROMPT.inset(136, 0)._replace(height=66),
)


class Way:
    """A way of playing. What is allowed is the model's to say; this only frames the scenes."""

    def __init__(self, table: "CountdownTable") -> None:
        self.table = table

    @property
    def round_number(self) -> str:
        game = self.table.game
        text = translate("countdown", "Round {number} of {count}")
        return text.format(number=len(game.rounds), count=len(game.order))

    @property
    def onward(self) -> tuple[str, Press]:
        """The label and the press of the gold button under a round's result."""
        game = self.table.game
        if not game.coming and len(game.seats) == 1:
            label = translate("countdown", "See your score")
        elif not game.coming:
            label = translate("countdown", "See who won")
        elif len(game.rounds) == len(game.order):
            label = translate("countdown", "Sudden death")
        else:
            label = translate("countdown", "Next round")
        return label, self.table.offer(Next())

    def compose(self) -> None:
        table, scene = self.table, self.table.scene
        table.printed_board(places.PLAY, golden=scene.golden)
        table.say_prompt(places.PROMPT, scene.prompt, *scene.spoken)
        if table.revealing:
            table.speak("prompt")  # It changes faster than it can be said. Each answer is among `spoken`.
        scene.compose()
        self.compose_top(STRIP)
        table.text("round number", ROUND_NUMBER, self.round_number, 18, align=RIGHT)
        if table.game.allows_undo:
            table.undo_button(places.UNDO)
        self.compose_side(places.SIDE)

    def compose_top(self, box: Box) -> None:
        game = self.table.game
        self.table.put("strip", RoundStrip, box).show_rounds(game.order, len(game.earlier))

    def compose_side(self, box: Box) -> None:
        self.table.sheets.compose_side(box)

    def compose_for_audience(self) -> None:
        table, scene = self.table, self.table.scene
        table.printed_board(places.AUDIENCE, golden=scene.golden)
        table.text("round number", _AUDIENCE_ROUND, self.round_number, 20)
        table.say_prompt(AUDIENCE_PROMPT, scene.prompt, size=48)
        scene.compose_for_audience()

    def menu_actions(self) -> dict[str, Press]:
        """Return the items of the Game menu that do something else here."""
        return {}

    def on_action(self, action: Action | None) -> None:
        """Take note that the game has moved. Only the players' table calls this."""

    def leave(self) -> None:
        """Finish up as the players' table is left."""
