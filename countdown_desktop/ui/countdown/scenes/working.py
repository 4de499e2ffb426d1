"""Answering with a number: by tapping cards and signs, by typing the working, or by the number alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from countdown_desktop.model.countdown.actions import CheckOnPaper, WentWrong, Write
from countdown_desktop.model.countdown.jottings import Jottings, as_written
from countdown_desktop.model.countdown.numbers import NumbersRound, is_working
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.steps import SIGNS
from countdown_desktop.model.recap import Answer
from countdown_desktop.solvers.numbers import can_make
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.keypads import number_pad
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.countdown.fair_game import lay_own_target
from countdown_desktop.ui.countdown.puzzle import NUMBER_CARD, beside_target, lay_target
from countdown_desktop.ui.countdown.scenes.answering import Answering
from countdown_desktop.ui.countdown.scenes.scene import SEND_KEY, UP_KEY, Choice
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.input.keys import ENTER, InputKind
from countdown_desktop.ui.table.places import FOOT
from countdown_desktop.ui.theme import theme

_PUZZLE, _PAPER = Box(44, 128, 868, 112), Box(44, 252, 494, 238)
_SIGNS, _PAD = Box(552, 252, 360, 90), Box(552, 364, 360, 126)
_CHECKED = Box(44, 252, 868, 112)
_AUDIENCE_PUZZLE, _AUDIENCE_PAPER = Box(44, 112, 1192, 156), Box(44, 280, 1192, 316)
_LINES = 5  # Six cards make five steps at most.
_MOST_DOTS = 20
_OFFER_WIDTH, _HINT_WIDTH = 440, 170

# It is asked again at every key, and with fractions the search can be long.
_can_make = lru_cache(1)(can_make)


class Working(Answering[NumbersRound]):
    def question(self) -> str:
        round, seat, best = self.round, self.round.speaker, self.round.best_said
        if round.phase is Phase.WORKING and seat is not None:
            if self.is_computer(seat):
                text = translate("countdown", "{name} shows how it made {number}")
            else:
                text = translate("countdown", "{name}, show how you made {number}")
            return self.named(text, seat, number=round.declared[seat])
        if self.alone:
            return translate("countdown", "Time’s up! How close did you get?")
        if name := self.addressed:
            return translate("countdown", "{name}, how close did you get?").format(name=name)
        if best == round.target:
            return translate("countdown", "Did anyone else make {number}?").format(number=best)
        if best and round.points_for(round.away(best)):
            return translate("countdown", "Can anyone match or beat {number}?").format(number=best)
        return translate("countdown", "What is the closest number?")

    @property
    def typed(self) -> Sequence[str]:
        round = self.round
        if self.table.game.covered:
            return ()
        target = translate("countdown", "Target {target}").format(target=round.target)
        return [", ".join((*map(str, round.cards), target)), *round.jottings.steps]

    def compose_entry(self) -> None:
        table, round = self.table, self.round
        if not self.entering or (round.speaker is not None and self.is_computer(round.speaker)):
            self.lay_puzzle(_PUZZLE._replace(y=250))
            table.status_line(FOOT, align=LEFT)
            return
        live = not table.paused
        self._lay_tiles(_PUZZLE, live=live)
        self._compose_paper(self._beside_dial(_PAPER, 150) if self.alone else _PAPER)
        tapping = round.has_cards and not round.passing
        if tapping:
            self._lay_signs(live=live)
        self._advise()
        self._compose_sending()
        if live:
            delete = partial(self._write, self.own_view.jottings.deleted) if round.text else None
            table.typing(self._type, delete, InputKind.NUMBER)
            number_pad(table, _PAD if tapping else _SIGNS._replace(height=_PAPER.height), self._type, delete)

    def compose_checked(self, answer: Answer) -> None:
        self.lay_puzzle(_PUZZLE)
        self._compose_verdict(_CHECKED, answer)

    def compose_for_audience(self) -> None:
        self._lay_tiles(_AUDIENCE_PUZZLE, live=False)
        if answer := self.round.checked:
            self._compose_verdict(_AUDIENCE_PAPER.inset(0, 70), answer)
        elif self.alone:
            self._compose_paper(self._beside_dial(_AUDIENCE_PAPER, _AUDIENCE_PAPER.height))
        else:
            self._compose_paper(_AUDIENCE_PAPER.inset(200, 0))

    def _compose_verdict(self, box: Box, answer: Answer) -> None:
        table, size = self.table, box.height * 0.26
        table.note("checked", box, theme().highlight)
        number, beside = box.inset(16, 6).across(1, 4, gap=16)
        verdict, how = beside.down(2, 3)
        table.text("checked number", number, answer.text, size * 2.4, handwritten=True)
        reason = f"✓ {phrase(answer.reason)}" if answer.reason else ""
        table.text("checked reason", verdict, reason, size, theme().ink, bold=True, align=LEFT)
        working = as_written(answer.working, fractions=self.round.rules.fractions_allowed)
        table.text(
            "checked working",
            how,
            working or translate("countdown", "Checked on paper"),
            size,
            handwritten=True,
            align=LEFT,
        )

    def _beside_dial(self, area: Box, side: float) -> Box:
        """Put the dial at the left of the area, and return the rest."""
        self.table.clocks.dial(area._replace(width=side))
        return Box(area.x + side * 1.36, area.y, area.width - side * 1.36, area.height)

    def _lay_tiles(self, row: Box, *, live: bool) -> None:
        table, round = self.table, self.round
        if table.game.covered or not round.has_cards:
            self.lay_puzzle(row)
            return
        (board, display), jottings = beside_target(row), round.jottings
        if round.speaker is not None and round.own_target_of(round.speaker):
            board, own, display = row.across(10, 3, 3, gap=10)
            lay_own_target(table, round, own)
        slots, held = table.rack("board", board, len(round.cards), widest=NUMBER_CARD), jottings.held
        for place, (card, tile) in enumerate(zip(round.cards, jottings.tiles, strict=True)):
            if tile is None:
                table.card(("card", place), slots[place], str(card), CardState.GHOST)
                continue
            state = CardState.GOLD if place in held else CardState.UP if tile == card else CardState.PAPER
            press = partial(self._tap, place) if live else None
            table.card(("card", place), slots[place], str(tile), state, press).leave_out_of_tab_order()
        lay_target(table, display, round.target)

    def _lay_signs(self, *, live: bool) -> None:
        jottings = self.round.jottings
        for sign, box in zip(SIGNS, _SIGNS.row(len(SIGNS), 8), strict=True):
            press = partial(self._write, partial(jottings.signed, sign)) if live else None
            state = CardState.GOLD if sign == jottings.sign else CardState.UP
            self.table.card(("sign", sign), box, sign, state, press).leave_out_of_tab_order()

    def _compose_paper(self, box: Box) -> None:
        table, round, colours = self.table, self.round, theme()
        if table.game.covered:
            lines = ["•" * min(len(round.text), _MOST_DOTS) * round.passing]
        else:
            jottings = round.jottings
            lines = [
                as_written(line, fractions=jottings.fractions) for line in (*jottings.steps, jottings.line)
            ]
        table.note("paper", box)
        shown = lines[-_LINES:]
        for at, row in enumerate(box.inset(10, 8).down(*[1] * _LINES)):
            line, rule = row.cut_foot(2.5)
            table.panel(("paper rule", at), rule, colours.paper_shade)
            if at == len(shown) - 1:
                table.panel("line in hand", line, colours.highlight)
            if at < len(shown):
                table.text(
                    ("step", at), line.inset(8, 1), shown[at], row.height * 0.8, handwritten=True, align=LEFT
                )

    def _advise(self) -> None:
        table, round = self.table, self.round
        if offer := self._brackets_choice():
            box = self.advice_line(offer, _OFFER_WIDTH)
            table.status_line(box, translate("countdown", "× and ÷ come before + and −"))
            return
        hint = self.hint_choice(round.speaker) if round.speaker is not None else None
        box = self.advice_line(hint, _HINT_WIDTH) if hint else self.advice_line()
        if table.paused:
            table.status_line(box)
        elif (note := self._note()) and not table.notice:
            table.text("status line", box, note, 21, theme().gold, bold=True)
            table.speak("note", note)
        else:
            table.status_line(box, self._advice())

    def _note(self) -> str:
        """Return what matters more than advice: the last verdict, a hint, or the Corner's doubt."""
        round = self.round
        if round.unowned and round.open_question and not round.text and (last := round.unowned[-1]).reason:
            return f"{'✓' if last.valid else '✗'} {last.text}: {phrase(last.reason)}"
        if self.table.cost:
            return ""
        return self.hint_given if round.speaker in round.hints else self._doubt()

    def _advice(self) -> str:
        round = self.round
        if round.passing:
            return translate("countdown", "Everyone else, look away")
        if not round.has_cards:
            return translate("countdown", "Check the sum on paper, and enter the number")
        if round.jottings.steps and not round.jottings.line:
            return translate("countdown", "Go on with the next step, or press “That’s my number”")
        if round.phase is Phase.WORKING or not round.on_trust:
            return translate("countdown", "Tap a card, a sign and another card, or type the sum")
        return translate("countdown", "Enter the number, or tap or type the sum")

    def _doubt(self) -> str:
        round = self.round
        number = None if round.speaker is None else round.declared.get(round.speaker)
        if not (number and round.has_cards and self.table.navigator.settings.now.dictionary_corner):
            return ""
        if _can_make(round.cards, number, fractions=round.rules.fractions_allowed):
            return ""
        return translate("countdown", "Dictionary Corner: these cards cannot make {number}").format(
            number=number
        )

    def _brackets_choice(self) -> Choice | None:
        """Offer the line as a calculator would read it, if that gets nearer to the speaker's target."""
        round, seat = self.round, self.round.speaker
        target = (seat is not None and round.own_target_of(seat)) or round.target
        if self.table.game.covered or not (target and (meant := round.jottings.left_to_right(target))):
            return None
        label = translate("countdown", "I meant {sum}").format(sum=meant.line)
        return Choice(
            "brackets", label, self.table.offer(Write(meant.text, meant.picks)), UP_KEY, Style.PAPER
        )

    def _compose_sending(self) -> None:
        table, round, entry = self.table, self.round, self.own_view.entry
        arrives = round.passing or not (entry and round.has_cards) or round.arrives(entry)
        if arrives:
            self.compose_main()
            if main := table.keys.bound.get(ENTER):
                table.bind(SEND_KEY, main)
        else:
            add = partial(self._write, round.jottings.entered) if round.jottings.line else None
            self.main(translate("countdown", "Add this step"), add)
        if table.paused:
            return
        if entry or round.phase is Phase.WORKING:
            self.foot(self._way_out(), self._other_way_to_send(entry, arrives=arrives))
        else:
            self.compose_empty_foot(
                translate("countdown", "No number"), translate("countdown", "Same number")
            )

    def _way_out(self) -> Choice:
        seat = self.round.speaker
        if seat is None or self.round.passing:
            return self.start_again()
        return Choice("went wrong", translate("countdown", "I went wrong"), self.sending(WentWrong(seat)))

    def _other_way_to_send(self, entry: str, *, arrives: bool) -> Choice | None:
        round = self.round
        if not entry and round.speaker is not None:
            on_paper = self.table.offer(CheckOnPaper(round.speaker))
            return Choice("send", translate("countdown", "Checked on paper"), on_paper, SEND_KEY)
        if arrives or not (round.on_trust or is_working(entry)):
            return None
        choice = Choice("send", translate("countdown", "That’s my number"), self.handing_in(), SEND_KEY)
        # Between steps the gold button is dead, so this is the way on.
        return choice if round.jottings.line else choice._replace(style=Style.PAPER)

    def _write(self, change: Callable[[], Jottings]) -> bool:
        def write() -> Write:
            jottings = change()
            return Write(jottings.text, jottings.picks)

        return self.table.attempt(write)

    def _type(self, characters: str) -> None:
        self._write(partial(self.own_view.jottings.typed, characters))

    def _tap(self, place: int) -> None:
        """Take up a card. A step that this finishes, and that makes the number, needs no other press."""
        if not self._write(partial(self.round.jottings.tapped, place)) or self.round.jottings.line:
            return
        if self.round.arrives(self.round.entry) and (send := self.handing_in()):
            send()
