"""The three rolls: for who starts, of the jokers, and of the letter dice."""

from countdown_desktop.model.actions import Action
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers, RollLetters, Shout
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.ui.crashword import news
from countdown_desktop.ui.crashword.places import MAIN
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.crashword.tray import Burst
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import TIME_TO_LOOK
from countdown_desktop.ui.input.keys import SPACE


class RollingStage(Stage):
    _stolen_at: int | None = None

    def compose(self) -> None:
        table, turn = self.table, self.game.turn
        explaining = table.explaining_the_turn
        self.dice.compose(pushed_back=explaining)
        if turn and turn.stolen:
            table.put("burst", Burst, self.places.tray.centred(470, 310))
        elif not (turn and turn.faces):
            self._compose_caption(explaining)
        self.timer()
        self.peg_board()
        self.rack_note(self._advice())
        self.line()
        self.compose_roll()

    def compose_roll(self) -> None:
        roll: Action
        if self.game.phase is Phase.OPENING:
            roll, label = RollForStart(), translate("crashword", "Roll")
            asked = translate("crashword", "{name}, roll to see who starts")
            text = translate("crashword", "{name} rolls to see who starts")
        elif self.game.phase is Phase.JOKERS:
            roll, label = RollJokers(), translate("crashword", "Roll the jokers")
            asked = translate("crashword", "{name}, roll the jokers")
            text = translate("crashword", "{name} rolls the jokers")
        else:
            roll, label = RollLetters(), translate("crashword", "Roll the letters")
            asked = translate("crashword", "{name}, roll the letter dice")
            text = translate("crashword", "{name} rolls the letter dice")
        self.prompt(asked if self.by_a_person else text)
        if self.has_controls:
            button = self.table.main_button(MAIN, label, self.table.offer(roll))
            self.table.bind(SPACE, button)
            if self._stolen_at is not None:
                # The robbed roller's Enter, which was to end the word, must not roll for the thief.
                button.appeared = self._stolen_at + TIME_TO_LOOK

    def on_action(self, action: Action | None) -> None:
        stolen = isinstance(action, Shout) and self.turn.stolen
        self._stolen_at = self.table.navigator.time.monotonic() if stolen else None

    def _compose_caption(self, explaining: bool) -> None:
        table, front = self.table, self.dice.front
        (above, note), text = front.cut_foot(132, gap=2), self._caption()
        table.text("caption", above if explaining else front.cut_foot(84)[1], text, 32, bold=True)
        table.speak("caption", text, aloud=True)
        if explaining:
            # The same whatever is rolled, so that it gives no skull away.
            rule = translate(
                "crashword",
                "Make one word from the dice and your wilds: a point a letter. "
                "See a skull? The first to press their key steals the turn!",
            )
            table.explain("plain", note, rule)

    def _caption(self) -> str:
        game, turn = self.game, self.game.turn
        if not game.start_roll:
            return translate("crashword", "The first to %n point(s) wins", "", game.rules.winning_score)
        if not turn:
            return translate("crashword", "First to go: {name}").format(name=self.table.name(game.seat_up))
        return news.wilds_rolled(game)

    def _advice(self) -> str:
        if self.game.turn and self.turn.stolen:
            return translate("crashword", "You keep the same wilds")
        if self.game.phase is Phase.LETTERS:
            watch = translate("crashword", "Watch the dice as they land, and be ready to shout CRASH")
            return news.extra_on_offer(self.game, self.game.seat_up) or watch
        return news.about_wilds()
