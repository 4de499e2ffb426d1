"""After the bell: who has the best answer, and who can match or beat it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from countdown_desktop.model.countdown.actions import Claim, CloseClaims, SayNumber, SayWords, WentWrong
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.game import SeatKeys
from countdown_desktop.model.recap import Answer
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Press, Style
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, shortened
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.places import ADVICE
from countdown_desktop.ui.countdown.puzzle import lay_number_cards, lay_target
from countdown_desktop.ui.countdown.scenes.answer_rows import (
    WIDE,
    Control,
    after_name,
    answer_row,
    row_boxes,
    spoken_answer,
    start_row,
    write_name,
)
from countdown_desktop.ui.countdown.scenes.scene import NO_ANSWER_KEY, Choice, Scene
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.rulings import mend_button, one_of_each_length, ruling_button
from countdown_desktop.ui.theme import theme

# While a seat is asked for, and while it spells.
SEATS, BOARD = Box(44, 128, 868, 74), Box(44, 212, 868, 124)
BETWEEN, RACK = Box(44, 347, 868, 40), Box(44, 398, 868, 124)
ROOM_BOARD, ROOM_RACK, ROOM_ROWS = Box(44, 112, 1192, 156), Box(44, 280, 1192, 156), Box(44, 448, 1192, 148)
# Once an answer is in.
_PUZZLE, _ROWS = Box(44, 128, 868, 104), Box(44, 242, 868, 250)
_MOST_ABREAST, _ROOMY_SEAT = 6, 190


def people_in_order(scene: Scene[Any]) -> list[int]:
    """As their plaques lie."""
    return [seat for seat in scene.table.game.seating.order if seat in scene.round.people]


def heard(scene: Scene[Any]) -> dict[int, Answer]:
    """The answers that the room has heard, in that order."""
    return {seat: answer for seat in scene.round.said if (answer := scene.round.answer(seat))}


def form_choice(scene: Scene[Any]) -> Choice:
    press = partial(scene.table.navigator.settings.set, answer_form=True)
    return Choice("form", translate("countdown", "Type everyone’s"), press)


def same_answer(scene: Scene[Any], seat: int) -> Choice | None:
    """The best answer so far, for this seat too."""
    table, round = scene.table, scene.round
    if not round.best_said:
        return None
    if isinstance(round, NumbersRound):
        label = translate("countdown", "Same, checked on paper")
        return Choice("same", label, table.offer(SayNumber(seat, str(round.best_said))))
    return Choice("same", translate("countdown", "Same word"), table.offer(SayWords({seat: round.best_said})))


def compose_seat_buttons(scene: Scene[Any]) -> None:
    """One for each person. The speaker's is gold, and one that has answered shows the answer."""
    table, round, seats, answers = scene.table, scene.round, people_in_order(scene), heard(scene)
    for seat, box in zip(
        seats, SEATS.rows(len(seats), _MOST_ABREAST, 6 if len(seats) > 4 else 12), strict=True
    ):
        who, answer, roomy = table.game.seats[seat], answers.get(seat), box.width >= _ROOMY_SEAT
        press: Press = None
        if seat in round.may_claim:
            press = table.offer(Claim(seat))
        elif seat in round.people_waiting:
            press = partial(
                table.show_error, scene.named(translate("countdown", "It is {name}’s go"), round.speaker)
            )
        detail = f"{'✓' if answer.valid else '✗'} {answer.text}" if answer and box.height > 50 else ""
        key = who.key if press and roomy and table.seat_keys is SeatKeys.CLAIM else ""
        label, style = (
            scene.short_name(seat, box.width * (0.5 if key else 0.62)),
            Style.MAIN if seat == round.speaker else Style.PAPER,
        )
        button = table.button(
            ("claim", seat),
            box,
            label,
            press,
            key,
            style,
            shortened(detail, box.width * 0.62, 11),
            token=who.colour,
        )
        button.setAccessibleName(who.name)


def compose_heard_in_room(scene: Scene[Any], area: Box) -> None:
    answers = heard(scene)
    for (seat, answer), row in zip(answers.items(), row_boxes(area, len(answers), 84, 44), strict=True):
        answer_row(scene, seat, row, answer, ())


def _how_to_claim() -> str:
    return translate("countdown", "Compare aloud. Then press your key, or tap your name")


def _how_to_follow() -> str:
    return translate("countdown", "Press your key if you have one")


class Claiming(Scene[WordRound | NumbersRound]):
    @property
    def _first(self) -> bool:
        """Whether the table has yet to hear from anyone."""
        return self.round.people_waiting == self.round.people != ()

    @property
    def prompt(self) -> str:
        round, best = self.round, self.round.best_said
        if round.closed or not round.people:
            return translate("countdown", "The answers are in")
        if not round.people_waiting:
            return translate("countdown", "Any slips to put right?")
        if isinstance(round, ConundrumRound):
            return (
                translate("countdown", "Who else has it?")
                if best
                else translate("countdown", "Who has the word?")
            )
        if isinstance(round, LettersRound):
            if best:
                return translate(
                    "countdown", "Can anyone match or beat %n letter(s)?", "", len(round.best_said)
                )
            if round.said:
                return translate("countdown", "Who has the next longest word?")
            return translate("countdown", "Who has the longest word?")
        if best and isinstance(round, NumbersRound) and best == round.target:
            return translate("countdown", "Did anyone else make {number}?").format(number=best)
        if best:
            return translate("countdown", "Can anyone match or beat {number}?").format(number=best)
        return (
            translate("countdown", "Who is next closest?")
            if round.said
            else translate("countdown", "Who is closest?")
        )

    @property
    def spoken(self) -> Sequence[str]:
        return [spoken_answer(self, seat, answer) for seat, answer in heard(self).items()]

    def compose(self) -> None:
        table, round = self.table, self.round
        if (remind := self._reminder) and isinstance(round, WordRound):
            table.typing(lambda _: remind(), None)
        if self._first:
            compose_seat_buttons(self)
            self._lay_puzzle_above_rack(BOARD, RACK)
            table.status_line(BETWEEN, _how_to_claim())
        else:
            self.lay_puzzle(_PUZZLE, self._reminder)
            seats = people_in_order(self)
            for seat, row in zip(seats, row_boxes(_ROWS, len(seats), 64), strict=True):
                self._compose_row(seat, row)
            table.status_line(ADVICE, self._advice())
        close = table.offer(CloseClaims())
        if round.best_said or not round.people_waiting:
            self.main(translate("countdown", "Score the round"), close)
            self.foot(None, form_choice(self) if round.people_waiting else None)
        else:
            # Not on Enter, so that a habit of pressing it cannot throw the round away.
            self.foot(
                Choice("nobody", translate("countdown", "Nobody has one"), close, NO_ANSWER_KEY),
                form_choice(self),
            )

    def compose_room(self) -> None:
        if heard(self):
            self.lay_puzzle(ROOM_BOARD)
            compose_heard_in_room(self, ROOM_RACK._replace(height=ROOM_ROWS.bottom - ROOM_RACK.y))
        else:
            self._lay_puzzle_above_rack(ROOM_BOARD, ROOM_RACK)

    @property
    def _reminder(self) -> Press:
        """For whoever starts to spell before saying who they are."""
        if not self.round.may_claim:
            return None
        return partial(self.table.show_error, _how_to_claim() if self._first else _how_to_follow())

    def _advice(self) -> str:
        if not self.round.people_waiting:
            return ""
        if self.round.best_said:
            return translate("countdown", "If nobody can, score the round")
        return _how_to_follow()

    def _lay_puzzle_above_rack(self, board: Box, rack: Box) -> None:
        table, round = self.table, self.round
        if isinstance(round, NumbersRound):
            lay_number_cards(table, board, round.cards)
            lay_target(
                table,
                rack._replace(height=rack.height * (2 if table.viewer is Viewer.AUDIENCE else 1.08)),
                round.target,
            )
        else:
            self.lay_puzzle(board, self._reminder)
            table.rack("rack", rack, len(round.letters))

    def _compose_row(self, seat: int, row: Box) -> None:
        table, round = self.table, self.round
        if answer := heard(self).get(seat):
            answer_row(self, seat, row, answer, self._mend_controls(seat, row) + self._rulings(seat, answer))
        elif seat in round.may_claim:
            write_name(self, seat, start_row(self, seat, row, self._controls_for_claim(seat, row)))
        else:
            rest = after_name(self, seat, start_row(self, seat, row, ()), row)
            note = translate("countdown", "no answer") if seat in round.heard else ""
            table.text(("row reason", seat), rest, note, 17, theme().soft_ink, align=LEFT)

    def _rulings(self, seat: int, answer: Answer) -> list[Control]:
        if isinstance(self.round, NumbersRound):
            return [went_wrong_control(self, seat)] if answer.valid else []
        return ruling_controls(self, seat)

    def _mend_controls(self, seat: int, row: Box) -> list[Control]:
        table = self.table
        words = one_of_each_length(table.host.mendings(seat))[: 2 if row.width >= WIDE else 1]
        return [
            (210 if len(words) == 1 else 170, partial(mend_button, table, (name, seat), seat=seat, word=word))
            for name, word in zip(("meant", "meant shorter"), words, strict=False)
        ]

    def _controls_for_claim(self, seat: int, row: Box) -> list[Control]:
        table, controls = self.table, list[Control]()
        key = table.game.seats[seat].key if table.seat_keys is SeatKeys.CLAIM and row.width >= WIDE else ""

        def control(width: float, choice: Choice, style: Style) -> None:
            def put(box: Box) -> None:
                button = table.button((choice.name, seat), box, choice.label, choice.press, choice.key, style)
                button.setAccessibleName(f"{table.name(seat)}: {choice.label}")

            controls.append((width, put))

        if same := same_answer(self, seat):
            control(250, same, Style.PENCIL)
        control(
            180,
            Choice("claim", translate("countdown", "I have one"), table.offer(Claim(seat)), key),
            Style.PEN,
        )
        return controls


def ruling_controls(scene: Scene[Any], seat: int) -> list[Control]:
    verdict = scene.round.verdicts[seat]

    def put(box: Box) -> None:
        ruling_button(scene.table, ("ruling", seat), box, verdict, style=Style.PENCIL)

    return [(120, put)] if verdict.open_to_ruling else []


def went_wrong_control(scene: Scene[Any], seat: int) -> Control:
    def put(box: Box) -> None:
        table, label = scene.table, translate("countdown", "Went wrong")
        button = table.button(("ruling", seat), box, label, table.offer(WentWrong(seat)), style=Style.PENCIL)
        button.setAccessibleName(f"{table.name(seat)}: {label}")

    return 130, put
