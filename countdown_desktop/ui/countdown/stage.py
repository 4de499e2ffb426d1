"""The middle of the table during one round: what the three kinds of round do alike."""

from collections.abc import Sequence
from typing import Generic, TypeVar, cast

from countdown_desktop.model.actions import Action, EndClock, Next, StartClock
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.keys import ENTER, Key
from countdown_desktop.ui.countdown import places
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import corner
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.widgets.button import Press
from countdown_desktop.ui.widgets.card import Lie

R = TypeVar("R", bound=Round)


class Stage(Generic[R]):
    def __init__(self, table: Table[CountdownGame]) -> None:
        self.table = table

    @property
    def round(self) -> R:
        return cast(R, self.table.game.round)

    @property
    def people(self) -> list[int]:
        """The seats in this round that are not computers, the chooser first."""
        return [seat for seat in self.round.players if not self.table.game.seats[seat].computer]

    @property
    def passing(self) -> bool:
        """Whether the laptop goes round. One person has nobody to hide an answer from."""
        return self.table.game.rules.answer_entry == "pass_the_laptop" and len(self.people) > 1

    @property
    def puzzle_hidden(self) -> bool:
        return self.table.game.covered

    def compose(self) -> None:
        raise NotImplementedError

    def key(self, key: Key) -> bool:
        return False

    def on_action(self, action: Action | None) -> None:
        """See Table.on_action."""

    def on_undo(self, undone: Action) -> None:
        """See Table.on_undo."""

    def push_switch(self) -> None:
        """The table is about to push the switch by hand."""

    def prompt(self, text: str, *also: str, seat: int | None = None, **facts: object) -> None:
        name = "" if seat is None else self.table.name(seat)
        self.table.say_prompt(places.PROMPT, text.format(name=name, **facts), *also)

    def by_a_person(self, seat: int, press: Press) -> Press:
        return None if self.table.game.seats[seat].computer else press

    def board(self, box: Box, faces: Sequence[object], spaces: int) -> None:
        slots = self.table.rack("board", box, spaces)
        for place, face in enumerate(faces):
            lie = Lie.DOWN if self.puzzle_hidden else Lie.UP
            self.table.card(
                ("card", place), slots[place], str(face), lie, dealt_from=places.MAIN.centred(60, 70)
            )

    def placer_hint(self, *advice: str) -> None:
        table, round = self.table, self.round
        if round.placer != round.chooser:
            advice = (
                translate("countdown", "{name} places the cards").format(name=table.name(round.placer)),
                *advice,
            )
        table.hint(places.HINT, "  ·  ".join(advice))

    def ready(self, clock: Box, deal: str) -> None:
        table, round = self.table, self.round
        start = self.by_a_person(round.chooser, table.offer(StartClock()))
        computer = table.game.seats[round.chooser].computer
        text = (
            translate("countdown", "{name} starts the clock")
            if computer
            else translate("countdown", "{name}, start the clock")
        )
        self.prompt(text, deal, seat=round.chooser)
        table.clocks.dial(clock.across(3, 1)[0], start)
        table.main_button(places.MAIN, translate("countdown", "Start the clock"), start)
        paper = table.game.rules.answer_entry == "paper" and len(self.people) > 1
        table.hint(places.HINT, translate("countdown", "Pencils ready!") if paper else "")

    def paused(self, button: Box) -> None:
        self.prompt(translate("countdown", "Paused. Carry on when everyone is ready"))
        self.table.carry_on(button)

    def stop_button(self, box: Box, label: str = "", key: str = ENTER) -> None:
        if EndClock in self.table.game.legal_actions():
            self.table.button(
                "stop", box, label or translate("countdown", "Everyone has finished"), self.stop, key
            )

    def scorers(self, one: str, nobody: str, *also: str) -> None:
        """The prompt that tells a round's result; `one` is for a single scorer."""
        round = self.round
        seats = [seat for seat in round.players if round.scores[seat]]
        if not seats:
            self.prompt(nobody, *also)
        elif len(seats) == 1:
            answer = round.recap().answers[seats[0]]
            self.prompt(
                one, *also, seat=seats[0], points=round.scores[seats[0]], answer=answer and answer.text
            )
        elif len(seats) <= (2 if long_names(self.table.game) else 3):
            self.prompt(translate("countdown", "{names} score"), *also, names=self.table.names(seats))
        else:
            self.prompt(translate("countdown", "%n player(s) score", "", len(seats)), *also)

    def next_button(self, box: Box) -> None:
        game = self.table.game
        if not game.coming:
            label = translate("countdown", "See who won")
        elif len(game.rounds) == len(game.order) and not game.setup.practice:
            label = translate("countdown", "Sudden death")
        else:
            label = translate("countdown", "Next round")
        self.table.main_button(box, label, self.table.offer(Next()))

    def after_the_round(self) -> None:
        corner(self.table, places.CORNER, self.round.recap())
        self.next_button(places.NEXT)
        self.table.hint(places.NEXT_HINT)

    def stop(self) -> bool:
        """Ends the clock early."""
        return self.table.do(EndClock())
