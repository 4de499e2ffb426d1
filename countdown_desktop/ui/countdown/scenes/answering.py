"""The one way to give an answer: the answer first, then whose it is.

Going round the table and passing the laptop are the same, with the owner already named.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from countdown_desktop.model.actions import Action, EndClock
from countdown_desktop.model.countdown.actions import AskEveryone, Claim, CloseClaims, GiveBack, Write
from countdown_desktop.model.countdown.answers import award, hand_in, no_answer
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.lettering import first_that_fits
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.places import ADVICE
from countdown_desktop.ui.countdown.scenes.around_the_clock import task_prompt
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, UP_KEY, Choice, Scene, paused_prompt
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.input.double_press import RepeatPolicy
from countdown_desktop.ui.input.keys import BACKSPACE, ESCAPE
from countdown_desktop.ui.table.places import FOOT, MAIN
from countdown_desktop.ui.table.seats import long_names

R = TypeVar("R", bound=WordRound | NumbersRound)

# Between the answer and the advice: the seats to choose from, or the answers heard so far.
UNDER_THE_ANSWER = Box(44, 372, 868, 120)
_MOST_IN_ONE_ROW, _ROOM_FOR_A_KEY = 4, 190
_BESIDE_ADVICE = 250


class Answering(Scene[R], Generic[R]):
    """The steps that words and numbers share. A subclass lays out its cards and takes its typing."""

    # What each kind of answer adds.

    def question(self) -> str:
        """Return the prompt while an answer may be entered."""
        raise NotImplementedError

    def compose_entry(self) -> None:
        """Lay out the cards and what has been typed, with the gold button and the foot."""
        raise NotImplementedError

    def compose_checked(self, answer: Answer) -> None:
        """Show the answer that stands, above the seats that may own it."""
        raise NotImplementedError

    # The scene.

    @property
    def prompt(self) -> str:
        round = self.round
        if self.table.paused:
            return paused_prompt()
        if round.phase is Phase.THINKING:
            return task_prompt(round)
        if round.checked:
            return translate("countdown", "Whose is {answer}?").format(answer=round.checked.text)
        if round.passing and self.table.viewer is Viewer.AUDIENCE and round.speaker is not None:
            return self.named(translate("countdown", "{name} has the laptop"), round.speaker)
        if self.entering:
            return self.question()
        if round.closed or not round.people:
            return translate("countdown", "The answers are in")
        return translate("countdown", "Typed it wrong? Fix it now")

    @property
    def spoken(self) -> Sequence[str]:
        """The verdicts so far."""
        round = self.round
        heard = [(self.table.name(seat) + ": ", round.answer(seat)) for seat in round.said]
        answers = [*heard, *(("", answer) for answer in (*round.unowned, round.checked))]
        return [
            f"{whose}{each.text}, {phrase(each.reason)}" for whose, each in answers if each and each.reason
        ]

    def compose(self) -> None:
        if answer := self.round.checked:
            self.compose_checked(answer)
            self._compose_owners()
        else:
            self.compose_entry()

    # For the subclasses to use.

    @property
    def entering(self) -> bool:
        """Whether an answer can be typed."""
        round = self.round
        return not round.checked and (round.open_question or round.speaker is not None)

    @property
    def alone(self) -> bool:
        """Whether one person is answering, who may begin while the clock runs."""
        round = self.round
        return len(round.people) == 1 and round.speaker is not None and round.phase is not Phase.WORKING

    @property
    def addressed(self) -> str:
        """The names of the seats that are known to own the answer being entered, if any."""
        round = self.round
        return self._some_names(round.owners if round.speaker is None else [round.speaker])

    def sending(self, action: Action) -> Press:
        """Return the press that plays the action. While the clock runs, it stops the clock first."""
        table = self.table
        if self.round.phase is not Phase.THINKING or table.offer(action):
            return table.offer(action)
        if table.paused or not table.offer(EndClock()):
            return None
        return lambda: table.do(EndClock()) and table.do(action)

    def handing_in(self) -> Press:
        entry = self.own_view.entry
        return self.sending(hand_in(self.round, entry)) if entry else None

    def compose_main(self, check_label: str = "") -> None:
        """Put down the gold button that sends what has been typed, or that scores the round."""
        if not self.entering:
            self.main(translate("countdown", "Score the round"), self.table.offer(CloseClaims()))
        elif self.round.passing:
            self.main(translate("countdown", "Done, pass it on"), self.handing_in())
        else:
            self.main(check_label or translate("countdown", "Check it"), self.handing_in())

    def compose_empty_foot(self, none_label: str, same_label: str) -> None:
        """Put down the choices for when nothing has been typed: no answer, or the same as the best."""
        table, round, (left, right) = self.table, self.round, FOOT.row(2, 10)
        if round.speaker is not None:
            label, repeats = none_label, RepeatPolicy.REPEATS  # Quick presses step from seat to seat.
        elif round.best_said or not round.players:
            label, repeats = (
                translate("countdown", "Nobody else", "a button: nobody else has an answer as good"),
                RepeatPolicy.ONCE,
            )
        else:
            label, repeats = (
                translate("countdown", "Nobody has one", "a button: nobody has an answer"),
                RepeatPolicy.ONCE,
            )
        table.button("no answer", left, label, self.sending(no_answer(round)), NO_ANSWER_KEY, repeats=repeats)
        if round.speaker is not None and round.best_said:
            same = table.offer(hand_in(round, str(round.best_said)))
            self.foot(Choice("same", same_label, same, UP_KEY), box=right)
        else:
            self.foot(self.clear_owners(ESCAPE), box=right)

    def start_again(self) -> Choice:
        return Choice(
            "start again", translate("countdown", "Start again"), self.table.offer(Write("")), "Del"
        )

    def clear_owners(self, key: str) -> Choice | None:
        label = translate("countdown", "Clear the names")
        return Choice("clear", label, self.table.offer(GiveBack()), key) if self.round.owners else None

    def advice_line(self, beside: Choice | None = None, width: float = _BESIDE_ADVICE) -> Box:
        """Put a button at the end of the line of advice, if there is one, and return the rest."""
        if not (beside := beside or self._asking_choice()):
            return ADVICE
        line, end = ADVICE.across(ADVICE.width - width, width, gap=10)
        self.foot(beside, box=end)
        return line

    def _asking_choice(self) -> Choice | None:
        table, round, on = self.table, self.round, self.table.game.everyone_asked
        no_difference = all(map(round.is_asked_by_name, round.people_waiting))
        if table.notice or table.cost or no_difference or not (press := table.offer(AskEveryone(not on))):
            return None
        label = (
            translate("countdown", "Ask only for the best")
            if on
            else translate("countdown", "Ask everyone in turn")
        )
        return Choice("ask everyone", label, press)

    def _compose_owners(self) -> None:
        table, round = self.table, self.round
        seats = [seat for seat in table.game.seating.order if seat in round.people_waiting]
        if len(seats) <= _MOST_IN_ONE_ROW:
            boxes = UNDER_THE_ANSWER.inset(0, 22).row(len(seats), 8, widest=300)
        else:
            boxes = UNDER_THE_ANSWER.inset(0, 2).rows(len(seats), _MOST_IN_ONE_ROW, 6)
        for seat, box in zip(seats, boxes, strict=True):
            self._compose_owner(seat, box)
        if round.owners:
            advice = translate("countdown", "Did you have it too? Press your key as well")
        else:
            advice = translate("countdown", "Press your key, or tap your name")
        table.status_line(ADVICE, advice)

        score, another = award(round, last=True), award(round, last=False)
        label = translate("countdown", "Score for {names}").format(names=self.addressed)
        label = first_that_fits(MAIN.inset(36, 4), label, bold=True) or translate(
            "countdown", "Score the round"
        )
        self.main(
            label if score else translate("countdown", "Score the round"),
            table.offer(score) if score else None,
        )
        change = table.offer(Write(round.text, round.draft.picks if round.draft else ()))
        back = self.clear_owners(BACKSPACE) or Choice(
            "change", translate("countdown", "Change it"), change, BACKSPACE
        )
        more = Choice(
            "another",
            translate("countdown", "Another answer"),
            table.offer(another) if another else None,
            UP_KEY,
        )
        self.foot(back, more if round.may_claim else None)

    def _compose_owner(self, seat: int, box: Box) -> None:
        table, who, owns = self.table, self.table.game.seats[seat], seat in self.round.owners
        key = who.key if box.width >= _ROOM_FOR_A_KEY and not owns else ""
        label = ("✓ " if owns else "") + self.short_name(seat, box.width * 0.65 - (26 if owns else 4))
        press = (lambda: None) if owns else table.offer(Claim(seat))
        style = Style.BLUE if owns else Style.PAPER
        table.button(("claim", seat), box, label, press, key, style, token=who.colour).setAccessibleName(
            who.name
        )

    def _some_names(self, seats: Sequence[int]) -> str:
        """Return the names or, where they would be too long, how many there are."""
        if len(seats) > (1 if long_names(self.table.game) else 2):
            return translate("countdown", "%n player(s)", "", len(seats))
        return self.table.names(seats)
