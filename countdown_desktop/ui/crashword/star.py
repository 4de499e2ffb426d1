"""The star: flipping the timer, and calling lengths until it runs out."""

from countdown_desktop.model.actions import EndClock, StartClock
from countdown_desktop.model.crashword.actions import AdjustCall
from countdown_desktop.model.crashword.turn import Call, Phase
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.lettering import first_that_fits
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.crashword.die import Look
from countdown_desktop.ui.crashword.places import GIVE_UP, HELP, MAIN
from countdown_desktop.ui.crashword.stage import Stage
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.double_press import RepeatPolicy

# The digit row is bound by position, so its plus is called "=". The arrows do for any keyboard.
_ADJUSTING = {-1: ("−", ("-", "Num+-", "Down", "Left")), 1: ("+", ("+", "=", "Num++", "Up", "Right"))}


class StarStage(Stage):
    def compose(self) -> None:
        self.dice.compose()
        if self.turn.phase is Phase.STAR_READY:
            self._compose_ready()
        else:
            self._compose_calls()

    def _compose_ready(self) -> None:
        flip = self.table.offer(StartClock())
        self.prompt(translate("crashword", "A star! Flip the timer, then everyone plays"))
        self.rack_note(translate("crashword", "Then call how long your word is. The longest goes first"))
        self.timer(flip)
        self.peg_board()
        self.line()
        self.table.main_button(MAIN, translate("crashword", "Flip the timer"), flip)

    def _compose_calls(self) -> None:
        table, game, top = self.table, self.game, self.turn.top_call
        if top:
            asked = translate("crashword", "{caller} called {length}. Who can beat it?")
            self.prompt(asked, caller=table.name(top.seat), length=self._written(top))
        else:
            self.prompt(translate("crashword", "Who has a word? Call its length"))
        self._compose_rack()
        self.timer()
        self.peg_board()
        self._compose_adjusting()
        helped = [seat for seat in game.present if game.seats[seat].help.extra_wild]
        extra = translate("crashword", "One more wild for {names}").format(names=table.names(helped))
        fair = any(map(game.extra_points_for, game.present))
        self.line(
            translate("crashword", "Extra points count in your call") if fair else extra if helped else ""
        )
        end = table.offer(EndClock())
        # With no call, to stop costs the roller points, so Enter does not do it.
        table.main_button(MAIN, translate("crashword", "No more calls"), end if top else None)
        if end and not top:
            table.button(
                "give up",
                GIVE_UP,
                translate("crashword", "Nobody has one", "a button: nobody has an answer"),
                end,
            )
        table.typing(self._refuse_typing, None)

    def _compose_rack(self) -> None:
        """Put down each call as a die in its seat's colour, the highest first."""
        table, calls, rack = self.table, self.turn.calls, self.places.rack.inset(18, 12)
        slots = self.dice.slots(len(calls))
        for call, slot in zip(calls, slots, strict=True):
            text = translate("crashword", "{name} called {length}").format(
                name=table.name(call.seat), length=self._written(call)
            )
            self.dice.put(
                ("call", call.seat), slot, Look(self._written(call), self.game.seats[call.seat].colour), text
            )
        if table.viewer is Viewer.AUDIENCE:
            return
        if calls:
            advice = translate("crashword", "Press to call higher")
            rack = rack._replace(x=slots[-1].right + 10, width=rack.right - slots[-1].right - 10)
        else:
            advice = translate("crashword", "Press your key or name to call, then + and − to set the length")
        self.rack_note(advice, rack)

    def _written(self, call: Call) -> str:
        extra = self.game.extra_points_for(call.seat)
        return f"{call.length}+{extra}" if extra else str(call.length)

    def _compose_adjusting(self) -> None:
        table, seat = self.table, self.turn.last_caller
        if seat is None or table.viewer is Viewer.AUDIENCE:
            return
        text = {
            -1: translate("crashword", "One letter fewer for {name}"),
            1: translate("crashword", "One letter more for {name}"),
        }
        whose = translate("crashword", "{name}’s call").format(name=table.name(seat))
        heading, buttons = HELP._replace(height=GIVE_UP.bottom - HELP.y).cut_foot(60, gap=2)
        table.text("whose call", heading, first_that_fits(heading, whose, bold=True), 19, bold=True)
        for (by, (sign, keys)), box in zip(_ADJUSTING.items(), buttons.row(2, 10), strict=True):
            press = table.offer(AdjustCall(by))
            button = table.button(
                ("adjust", by), box, sign, press, style=Style.PAPER, repeats=RepeatPolicy.REPEATS
            )
            button.setAccessibleName(text[by].format(name=table.name(seat)))
            for key in keys:
                table.bind(key, button)

    def _refuse_typing(self, _: str) -> None:
        self.table.show_error(
            translate("crashword", "No typing yet: press your own key to call, then + or −")
        )
