"""One seat shows how it made its number: by tapping cards and signs, by typing, or on paper."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from countdown_desktop.model.countdown.actions import CheckOnPaper, SayNumber, WentWrong, Write
from countdown_desktop.model.countdown.jottings import Jottings, as_written
from countdown_desktop.model.countdown.numbers import NumbersRound, is_working
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.steps import SIGNS
from countdown_desktop.solvers.numbers import can_make
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import number_pad
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.countdown.places import ADVICE
from countdown_desktop.ui.countdown.puzzle import NUMBER_CARD, beside_target, lay_target
from countdown_desktop.ui.countdown.scenes import claiming
from countdown_desktop.ui.countdown.scenes.around_the_clock import task_prompt
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, SEND_KEY, Choice, paused_prompt
from countdown_desktop.ui.countdown.scenes.spelling import Entering
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import InputKind
from countdown_desktop.ui.table.places import FOOT
from countdown_desktop.ui.theme import theme

_PUZZLE, _PAPER = Box(44, 128, 868, 112), Box(44, 252, 494, 238)
_SIGNS, _PAD = Box(552, 252, 360, 90), Box(552, 364, 360, 126)
_ROOM_PAPER = Box(44, 280, 1192, 316)
_LINES = 5  # Six cards make five steps at most.


class Working(Entering[NumbersRound]):
    @property
    def prompt(self) -> str:
        round, seat = self.round, self.speaker
        if self.table.paused:
            return paused_prompt()
        if round.phase is Phase.THINKING:
            return task_prompt(round)
        if round.phase is Phase.WORKING:
            if self.is_computer(seat):
                text = translate("countdown", "{name} shows how it made {number}")
            else:
                text = translate("countdown", "{name}, show how you made {number}")
            return self.named(text, seat, number=round.declared[seat])
        if self.alone:
            return translate("countdown", "Time’s up! How close did you get?")
        if seat in round.always_asked:
            return self.named(translate("countdown", "{name}, how close did you get?"), seat)
        return self.named(translate("countdown", "{name}, show how you did it"), seat)

    @property
    def typed(self) -> Sequence[str]:
        round = self.round
        if self.table.game.covered:
            return ()
        target = translate("countdown", "Target {target}").format(target=round.target)
        return [", ".join((*map(str, round.cards), target)), *round.jottings.steps]

    def compose(self) -> None:
        table, round = self.table, self.round
        if self.is_computer(self.speaker):
            self.lay_puzzle(_PUZZLE._replace(y=250))
            table.status_line(FOOT, align=LEFT)
            return
        live, jottings = not table.paused, round.jottings
        self._lay_tiles(_PUZZLE, live=live)
        self._compose_paper(self._beside_dial(_PAPER, 150) if self.alone else _PAPER)
        for sign, box in zip(SIGNS, _SIGNS.row(len(SIGNS), 8), strict=True):
            press = partial(self._write, partial(jottings.signed, sign)) if live else None
            state = CardState.GOLD if sign == jottings.sign else CardState.UP
            table.card(("sign", sign), box, sign, state, press).leave_out_of_tab_order()
        self._advise()
        self._compose_sending()
        if live:
            delete = partial(self._write, jottings.deleted) if round.text else None
            table.typing(self._type, delete, InputKind.NUMBER)
            number_pad(table, _PAD, self._type, delete)

    def compose_room(self) -> None:
        self._lay_tiles(claiming.ROOM_BOARD, live=False)
        if self.alone:
            self._compose_paper(self._beside_dial(_ROOM_PAPER, _ROOM_PAPER.height))
        elif claiming.heard(self):
            paper, beside = _ROOM_PAPER.across(1, 1, gap=16)
            self._compose_paper(paper)
            claiming.compose_heard_in_room(self, beside)
        else:
            self._compose_paper(_ROOM_PAPER.inset(200, 0))

    def _beside_dial(self, area: Box, side: float) -> Box:
        """Puts the dial at the left of the area, and returns the rest."""
        self.table.clocks.dial(area._replace(width=side))
        return Box(area.x + side * 1.36, area.y, area.width - side * 1.36, area.height)

    def _lay_tiles(self, row: Box, *, live: bool) -> None:
        table, round = self.table, self.round
        if table.game.covered:
            self.lay_puzzle(row)
            return
        (board, display), jottings = beside_target(row), round.jottings
        slots, held = table.rack("board", board, len(round.cards), widest=NUMBER_CARD), jottings.held
        for place, (card, tile) in enumerate(zip(round.cards, jottings.tiles, strict=True)):
            if tile is None:
                table.card(("card", place), slots[place], str(card), CardState.GHOST)
                continue
            state = CardState.GOLD if place in held else CardState.UP if tile == card else CardState.PAPER
            press = partial(self._tap, place) if live else None
            table.card(("card", place), slots[place], str(tile), state, press).leave_out_of_tab_order()
        lay_target(table, display, round.target)

    def _compose_paper(self, box: Box) -> None:
        table, jottings, colours = self.table, self.round.jottings, theme()
        lines = [as_written(line, fractions=jottings.fractions) for line in (*jottings.steps, jottings.line)]
        table.note("paper", box)
        shown = lines[-_LINES:]
        for at, row in enumerate(box.inset(10, 8).down(*[1] * _LINES)):
            line, rule = row.cut_foot(2.5)
            table.panel(("paper rule", at), rule, colours.paper_shade)
            if at == len(shown) - 1:
                table.panel("line in hand", line, colours.highlight)
            if at < len(shown):
                table.text(("step", at), line.inset(8, 1), shown[at], row.height * 0.8, hand=True, align=LEFT)

    def _advise(self) -> None:
        table, round, jottings = self.table, self.round, self.round.jottings
        hint = self.hint_given if self.speaker in round.hints else ""
        if table.paused:
            table.status_line(ADVICE)
        elif (note := hint or self._doubt) and not (table.notice or table.cost):
            table.text("hint", ADVICE, note, 21, theme().gold, bold=True)
            table.speak("note", note)
        elif jottings.steps and not jottings.line:
            table.status_line(
                ADVICE, translate("countdown", "Go on with the next step, or press “That’s my number”")
            )
        elif round.phase is Phase.WORKING:
            table.status_line(
                ADVICE, translate("countdown", "Tap a card, a sign and another card, or type the sum")
            )
        else:
            advice = translate(
                "countdown", "Tap a card, a sign and another card. Or just type the sum, or the number"
            )
            table.status_line(ADVICE, advice)

    @cached_property
    def _doubt(self) -> str:
        round, number = self.round, self.round.declared.get(self.speaker)
        if not (number and self.table.navigator.settings.now.dictionary_corner):
            return ""
        if can_make(round.cards, number, fractions=round.rules.fractions_allowed):
            return ""
        return translate("countdown", "Dictionary Corner: these cards cannot make {number}").format(
            number=number
        )

    def _compose_sending(self) -> None:
        table, round, seat, working = self.table, self.round, self.speaker, self.round.jottings.working
        send, arrives = self.sending(SayNumber(seat, working)), round.arrives(seat, working)
        on_paper, mine = (
            translate("countdown", "Checked on paper"),
            translate("countdown", "That’s my number"),
        )
        label = mine if is_working(working) else on_paper
        if arrives:
            self.main(label, send)
        else:
            self.main(
                translate("countdown", "Add this step"), self._add_step if round.jottings.line else None
            )
        if table.paused:
            return
        if not working:
            ask = partial(table.show_error, translate("countdown", "First type the number that you made"))
            send = table.offer(CheckOnPaper(seat)) or ask
        first, second, third = FOOT.across(5, 5, 8, gap=10)
        for choice, box in zip(self._choices(), (first, second), strict=True):
            self.foot(choice, box=box)
        self.foot(None if arrives else Choice("send", label, send, SEND_KEY), box=third)

    def _choices(self) -> tuple[Choice | None, Choice | None]:
        round, seat = self.round, self.speaker
        wrong = Choice("went wrong", translate("countdown", "I went wrong"), self.sending(WentWrong(seat)))
        if round.phase is Phase.WORKING or self.not_me:
            return self.not_me, wrong
        none = Choice(
            "no answer", translate("countdown", "No number"), self.sending(SayNumber(seat, "")), NO_ANSWER_KEY
        )
        if self.alone:
            return wrong if round.text else none, self.hint_choice(seat)
        return (None, wrong) if round.text else (none, claiming.form_choice(self))

    def _write(self, change: Callable[[], Jottings]) -> bool:
        def write() -> Write:
            jottings = change()
            return Write(jottings.text, jottings.picks)

        return self.table.attempt(write)

    def _type(self, characters: str) -> None:
        self._write(partial(self.round.jottings.typed, characters))

    def _add_step(self) -> None:
        self._write(self.round.jottings.entered)

    def _tap(self, place: int) -> None:
        """A step that is finished by a tap, and makes the number, needs no other press."""
        seat = self.speaker
        if not self._write(partial(self.round.jottings.tapped, place)) or self.round.jottings.line:
            return
        working = self.round.jottings.working
        if self.round.arrives(seat, working) and (send := self.sending(SayNumber(seat, working))):
            send()
