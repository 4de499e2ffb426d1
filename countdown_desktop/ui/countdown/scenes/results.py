"""A round that has been scored: the best answer, each seat's, and what Dictionary Corner found."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.countdown.actions import CorrectAnswer
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.solvers.corner import possible
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.countdown.corrections import amend
from countdown_desktop.ui.countdown.puzzle import lay_conundrum
from countdown_desktop.ui.countdown.scenes.answer_rows import (
    Control,
    answer_row,
    row_boxes,
    ruling_controls,
    spoken_answer,
    went_wrong_control,
)
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import corner, meaning
from countdown_desktop.ui.table.places import FOOT, MIDDLE, ROOM_MIDDLE
from countdown_desktop.ui.table.seats import long_names
from countdown_desktop.ui.theme import theme

_RACK, _MEANING, _ROW, _GAP = 112, 36, 46, 5
_ROOM_SCALE = 1.2
_ROOM_FOR_A_RULING = 400
_TALLEST_CARD, _CARD_SHAPE = 150, 5.4


class Results(Scene[Round]):
    @property
    def best_seats(self) -> list[int]:
        """Those that scored the most, if anyone scored."""
        scores = self.round.scores
        return [seat for seat in self.table.game.seating.order if 0 < scores[seat] == max(scores)]

    @property
    def golden(self) -> bool:
        return self.round.perfect

    @property
    def prompt(self) -> str:
        if not self.round.players:
            return translate("countdown", "Here is the answer")
        round, best, points = self.round, self.best_seats, max(self.round.scores)
        if not best:
            if isinstance(round, ConundrumRound):
                return translate("countdown", "Nobody got it")
            return translate("countdown", "Nobody scores this time")
        answer = round.recap.answers[best[0]]
        if len(best) == 1 and answer and not round.perfect:
            text = translate("countdown", "{name} scores {points} with {answer}")
            return self.named(text, best[0], points=points, answer=answer.text)
        if len(best) == 1:
            news = self.named(translate("countdown", "{name} scores {points}"), best[0], points=points)
        elif len(best) <= (2 if long_names(self.table.game) else 3):
            news = translate("countdown", "{names} score {points}").format(
                names=self.table.names(best), points=points
            )
        else:
            news = translate("countdown", "%n player(s) score {points}", "", len(best)).format(points=points)
        return f"{self._cheer} {news}" if round.perfect else news

    @property
    def _cheer(self) -> str:
        round = self.round
        if isinstance(round, LettersRound):
            return (
                translate("countdown", "All nine!")
                if len(round.cards) == 9
                else translate("countdown", "Every letter!")
            )
        return (
            translate("countdown", "Spot on!")
            if isinstance(round, NumbersRound)
            else translate("countdown", "Solved!")
        )

    @property
    def spoken(self) -> Sequence[str]:
        return [
            self._meaning or self._word,
            *(spoken_answer(self, seat, each) for seat, each in self._answers.items()),
        ]

    @property
    def _word(self) -> str:
        return self.round.word_on_show if isinstance(self.round, WordRound) else ""

    @property
    def _meaning(self) -> str:
        told = meaning(self.table, self._word) if self._word else ""
        return f"{self._word.lower()}: {told}" if told else ""

    @property
    def _answers(self) -> dict[int, Answer]:
        """In the order of the plaques, whatever they score."""
        answers = self.round.recap.answers
        return {seat: answer for seat in self.table.game.seating.order if (answer := answers[seat])}

    def compose(self) -> None:
        table = self.table
        self._lay_out(MIDDLE, 1)
        self.main(*table.onward)
        table.status_line(FOOT, align=LEFT)

    def compose_room(self) -> None:
        self._lay_out(ROOM_MIDDLE._replace(height=ROOM_MIDDLE.height + 8), _ROOM_SCALE)

    def _lay_out(self, area: Box, scale: float) -> None:
        table, round, answers = self.table, self.round, self._answers
        top, rest = _cut_top(area, _RACK * scale)
        if isinstance(round, WordRound):
            self._lay_word(round, top)
            # The line is kept even if it is empty, so that no row moves when a ruling changes the word.
            line, rest = _cut_top(rest._replace(y=rest.y - 6, height=rest.height + 6), _MEANING * scale, 2)
            table.text("meaning", line, self._meaning, 21 * scale, theme().text)
        else:
            self.lay_puzzle(top)

        conundrum = isinstance(round, ConundrumRound)
        rows = rest
        if conundrum or table.navigator.settings.now.dictionary_corner:
            lines = min(len(answers), 2 if len(answers) <= 4 else 3)
            height = lines * ((_ROW if lines < 3 else 37) * scale + _GAP) - _GAP
            rows, rest = _cut_top(rest, height) if answers else (rest, rest)
            if isinstance(round, ConundrumRound):
                height = min(rest.height - 8, _TALLEST_CARD * scale)
                card = rest.centred(min(rest.width, height * _CARD_SHAPE), height)
                lay_conundrum(table, card, round.letters, round.card.answer if round.card else "")
            else:
                corner(table, rest._replace(height=min(rest.height, 210 * scale)), round.recap, self._word)
        boxes = row_boxes(rows, len(answers), 64 * scale, 36 * scale)
        for (seat, answer), row in zip(answers.items(), boxes, strict=True):
            answer_row(self, seat, row, answer, self._controls(seat, answer, row), self._remark(answer))

    def _lay_word(self, round: WordRound, box: Box) -> None:
        """The cards move to spell the word, and those that are left over lie faint after it."""
        table, spelled = self.table, round.places_of(self._word)
        places = [*spelled, *(place for place in range(len(round.letters)) if place not in spelled)]
        for place, slot in zip(places, table.rack("board", box, len(places)), strict=True):
            won = CardState.GOLD if place in spelled else CardState.GHOST
            state = won if any(round.scores) else CardState.UP
            table.card(("card", place), slot, round.letters[place], state, label=round.letters[place])

    def _controls(self, seat: int, answer: Answer, row: Box) -> list[Control]:
        table, round, index = self.table, self.round, len(self.table.game.earlier)

        def more(box: Box) -> None:
            button = table.button(
                ("amend", seat), box, "…", partial(amend, table, index, seat), style=Style.PENCIL
            )
            button.setAccessibleName(self.named(translate("countdown", "Amend {name}’s answer"), seat))

        def allow(box: Box) -> None:
            label, press = (
                translate("table", "Allow it"),
                table.offer(CorrectAnswer(index, seat, answer.text)),
            )
            table.button(("ruling", seat), box, label, press, style=Style.PENCIL)

        if row.width < _ROOM_FOR_A_RULING:
            return [(44, more)]
        if isinstance(round, WordRound):
            return ruling_controls(self, seat)
        if seat not in round.people:
            return []
        return (
            [went_wrong_control(self, seat)]
            if round.scores[seat]
            else [(130, allow)]
            if answer.text and not answer.valid
            else []
        )

    def _remark(self, answer: Answer) -> str:
        """A number that was taken on trust, and is closer than the cards allow."""
        table, round = self.table, self.round
        if not (
            isinstance(round, NumbersRound)
            and answer.valid
            and table.navigator.settings.now.dictionary_corner
        ):
            return ""
        best = possible(round.recap, round.rules, table.host.officials.referee).solution
        if best and round.away(int(answer.text)) < best.away:
            return translate("countdown", "these cards cannot make it")
        return ""


def _cut_top(area: Box, height: float, gap: float = 10) -> tuple[Box, Box]:
    return area._replace(height=height), area._replace(
        y=area.y + height + gap, height=area.height - height - gap
    )
