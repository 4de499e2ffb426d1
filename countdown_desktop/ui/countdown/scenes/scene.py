"""The base of every scene of a round."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from countdown_desktop.model.actions import Hint
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import HINTS_APART, Round
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.lettering import legible_size, shortened
from countdown_desktop.ui.countdown.puzzle import lay_cards, lay_numbers, lay_target
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import Key
from countdown_desktop.ui.table.places import FOOT, MAIN
from countdown_desktop.ui.table.seats import shares_its_start
from countdown_desktop.ui.table.table import Table

R_co = TypeVar("R_co", bound=Round, covariant=True)

# No letter or digit, since those are being typed, and not Esc, which is pressed without a thought.
NO_ANSWER_KEY, UP_KEY, HINT_KEY = "Down", "Up", "F2"
SEND_KEY = "Ctrl+Return"


class Choice(NamedTuple):
    """A button beside the gold one."""

    name: str
    label: str
    press: Press
    key: str = ""
    style: Style = Style.QUIET


class Scene(Generic[R_co]):
    """One stage of a round, as the table shows it. It and what it keeps last as long as that stage shows."""

    def __init__(self, table: Table[CountdownGame]) -> None:
        self.table = table

    @property
    def round(self) -> R_co:
        return cast(R_co, self.table.game.round)

    @property
    def own_view(self) -> R_co:
        """The round as the typist sees it. While the laptop goes round, this must not be shown."""
        if not self.round.passing:
            return self.round
        return cast(R_co, cast(CountdownGame, self.table.host.game.view(self.round.speaker)).round)

    @property
    def prompt(self) -> str:
        """The one sentence that says who does what now."""
        raise NotImplementedError

    @property
    def spoken(self) -> Sequence[str]:
        """What is read aloud after the prompt, each part when it is new."""
        return ()

    @property
    def typed(self) -> Sequence[str]:
        """What is being entered, and from which cards. Only a screen reader says it."""
        return ()

    @property
    def golden(self) -> bool:
        return False

    def compose(self) -> None:
        raise NotImplementedError

    def compose_for_audience(self) -> None:
        raise NotImplementedError

    def key(self, key: Key) -> bool:
        """Take a key that has gone down, before the controls see it. Return whether it was taken."""
        return False

    # For the scenes to use.

    def named(self, text: str, seat: int, **facts: object) -> str:
        return text.format(name=self.table.name(seat), **facts)

    def short_name(self, seat: int, width: float) -> str:
        """Return the name, shortened as on its plaque rather than written too small."""
        keep_end = shares_its_start(self.table.game, seat)
        return shortened(self.table.name(seat), width, legible_size(), keep_end=keep_end)

    def is_computer(self, seat: int) -> bool:
        return self.table.game.seats[seat].computer

    def lay_puzzle(self, row: Box) -> None:
        """Lay the cards in one row, once the clock has stopped."""
        table, round, covered = self.table, self.round, self.table.game.covered
        if isinstance(round, NumbersRound) and not round.has_cards:
            lay_target(table, row, round.target)
        elif isinstance(round, NumbersRound):
            lay_numbers(table, row, round.cards, round.target, covered=covered)
        elif isinstance(round, LettersRound | ConundrumRound):
            lay_cards(table, row, round.letters, round.spaces, covered=covered)

    def foot(self, *choices: Choice | None, box: Box = FOOT) -> None:
        """Put down a row of quiet buttons. None keeps a place empty, so that the others stay put."""
        for choice, place in zip(choices, box.row(len(choices), 10), strict=True):
            if choice:
                self.table.button(choice.name, place, choice.label, choice.press, choice.key, choice.style)

    def main(self, label: str, press: Press) -> None:
        """Put down the gold button. In a pause it carries on instead."""
        if self.table.paused:
            self.table.carry_on(MAIN)
        else:
            self.table.main_button(MAIN, label, press)

    def hint_choice(self, seat: int) -> Choice | None:
        if not self.table.game.may_take_hint(seat) or self.table.paused:
            return None
        return Choice("take hint", translate("countdown", "Hint"), self.table.offer(Hint(seat)), HINT_KEY)

    @property
    def hint_given(self) -> str:
        """The sentence for the hints of the seat that is answering, or else of the last to take one."""
        hints, speaker = self.round.hints, self.round.speaker
        text = (
            hints[speaker]
            if speaker is not None and speaker in hints
            else next(reversed([*hints.values()]), "")
        )
        if not text or self.table.game.covered:
            return ""
        if HINTS_APART in text:
            # Each step stays on one line.
            text = HINTS_APART.join(
                step.replace(" ", "\N{NO-BREAK SPACE}") for step in text.split(HINTS_APART)
            )
        return {
            "letters": translate("countdown", "Hint: a good word begins with {hint}"),
            "numbers": translate("countdown", "Hint: begin with {hint}"),
            "conundrum": translate("countdown", "Hint: the word begins with {hint}"),
        }[self.round.KIND].format(hint=text)


def paused_prompt() -> str:
    return translate("countdown", "Paused. Carry on when you are ready")
