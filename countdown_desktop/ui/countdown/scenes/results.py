"""A round that has been scored: the reveal, and then the best answer, each seat's, and Dictionary Corner."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.recap import Answer
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.chart import Chart
from countdown_desktop.ui.canvas.pieces.lettering import LEFT
from countdown_desktop.ui.canvas.pieces.pad import Pad
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.countdown.pieces.answer_line import AnswerFace, AnswerLine
from countdown_desktop.ui.countdown.puzzle import lay_conundrum
from countdown_desktop.ui.countdown.scenes.result.beats import (
    Beat,
    BeatKind,
    answers_in_order,
    beats_of,
    steps_of,
)
from countdown_desktop.ui.countdown.scenes.result.board import lay_tokens, spell_out, write_out
from countdown_desktop.ui.countdown.scenes.result.rulings import rulings_for
from countdown_desktop.ui.countdown.scenes.result.wording import answer_news, as_shown, notes_on, winner_news
from countdown_desktop.ui.countdown.scenes.scene import Scene
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import corner, fitted_meaning, meaning
from countdown_desktop.ui.table.finale.race import race
from countdown_desktop.ui.table.menu import open_menu
from countdown_desktop.ui.table.places import AUDIENCE_MIDDLE, FOOT, MIDDLE
from countdown_desktop.ui.table.rulings import change_ruling_button
from countdown_desktop.ui.theme import theme

_RACK, _MEANING, _GAP = 104, 32, 4
# The height of an answer's line, by how many rows of them there are.
_LINES = {1: 48, 2: 42, 3: 34, 4: 30}
_TALLEST_CORNER, _TALLEST_CARD, _CARD_SHAPE = 230, 150, 5.4
_AUDIENCE_SCALE = 1.2
_LOWEST_RACE = 170
_RULING_WIDTH = 270
_POINTS_TILE = 64


class Results(Scene[Round]):
    @property
    def beat(self) -> Beat | None:
        """The beat of the reveal that is on show. None at rest."""
        at = self.table.reveal.beat
        return None if at is None else beats_of(self.round)[at]

    @property
    def decided(self) -> bool:
        """Whether the winner is known yet."""
        return not (beat := self.beat) or beat.kind is not BeatKind.ANSWER

    @property
    def best_seats(self) -> list[int]:
        """The seats that scored the most, if anyone scored."""
        scores = self.round.scores
        return [seat for seat in self.table.game.seating.order if 0 < scores[seat] == max(scores)]

    @property
    def golden(self) -> bool:
        return self.round.perfect and self.decided

    @property
    def headline(self) -> str:
        return winner_news(self.table, self.best_seats)

    @property
    def prompt(self) -> str:
        beat = self.beat
        return answer_news(self.table, beat.seats) if beat and not self.decided else self.headline

    @property
    def spoken(self) -> Sequence[str]:
        return [self._spoken_answer(seats) for seats in self._turned_over]

    def compose(self) -> None:
        table, (label, onward) = self.table, self.table.onward
        self._lay_out(MIDDLE, 1)
        if table.notice or table.cost:
            table.status_line(FOOT, align=LEFT)
        elif not self.beat:
            change_ruling_button(table, FOOT._replace(width=_RULING_WIDTH), rulings_for(table))
        self.main(translate("countdown", "Skip") if self.beat else label, onward)

    def compose_for_audience(self) -> None:
        self._lay_out(AUDIENCE_MIDDLE._replace(height=AUDIENCE_MIDDLE.height + 8), _AUDIENCE_SCALE)

    @property
    def _turned_over(self) -> list[tuple[int, ...]]:
        """The seats of each answer that has been shown so far."""
        groups, beat = answers_in_order(self.round), self.beat
        return groups[: groups.index(beat.seats) + 1] if beat else groups

    @property
    def _answers(self) -> dict[int, Answer]:
        """The seats' answers, in the order of the plaques, whatever they score."""
        answers = self.round.recap.answers
        return {seat: answer for seat in self.table.game.seating.order if (answer := answers[seat])}

    def _spoken_answer(self, seats: Sequence[int]) -> str:
        news, answer = answer_news(self.table, seats), self._answers[seats[0]]
        return news if answer.valid else f"{news}: {self._plain_note(seats[0])}"

    def _plain_note(self, seat: int) -> str:
        return notes_on(self.table, seat, self._answers[seat])[-2].lstrip("✓✗ ")

    def _lay_out(self, area: Box, scale: float) -> None:
        table, round, beat = self.table, self.round, self.beat
        top, rest = _cut_top(area, _RACK * scale, 8)
        word = ""
        if isinstance(round, WordRound):
            word = self._lay_word(round, top)
            # The line is kept even if it is empty, so that no row moves when a ruling changes the word.
            line, rest = _cut_top(rest._replace(y=rest.y - 6, height=rest.height + 6), _MEANING * scale, 2)
            self._write_meaning(word, line, 21 * scale)
        else:
            self.lay_puzzle(top)
        rest = self._lay_answers(rest, scale)
        if round.players:
            rest = rest._replace(height=min(rest.height, _TALLEST_CORNER * scale))
        if isinstance(round, ConundrumRound):
            if self.decided and round.card and round.card.answer:
                height = min(rest.height - 8, _TALLEST_CARD * scale)
                card = rest.centred(min(rest.width, height * _CARD_SHAPE), height)
                answer = table.host.officials.referee.glossary.written(round.card.answer)
                lay_conundrum(table, card, round.letters, answer)
            elif self.decided and self.best_seats:
                write_out(
                    table, rest, self.best_seats, [translate("countdown", "Solved!")], 1, theme().highlight
                )
        elif not beat and round.has_cards:
            corner(table, rest, round.recap, word)
        elif not beat:
            # Without cards there is no Corner, so the race takes its room.
            if rest.height >= _LOWEST_RACE:
                table.put("race", Chart, rest).show_plot(race(table.game))
        else:
            lines = beat.steps or [self._plain_note(beat.seats[0])]
            count, colour = len(steps_of(round, beat.seats)) or 1, theme().highlight if self.decided else ""
            write_out(table, rest, beat.seats, lines, count, colour)
        if beat and beat.kind is BeatKind.POINTS:
            self._fly_points(top)

    def _lay_word(self, round: WordRound, box: Box) -> str:
        """Spell the word of this beat, or else the one that won, and return it."""
        groups = answers_in_order(round)
        seats = self.beat.seats if self.beat else groups[-1] if any(round.scores) and groups else ()
        answer = self._answers[seats[0]] if seats else Answer(self._word_with_no_owner(), True)
        state = CardState.PAPER if not answer.valid else CardState.GOLD if self.decided else CardState.UP
        rack = lay_tokens(self.table, box, seats) if seats else box
        if round.letters or answer.text:
            spell_out(self.table, rack, round.letters, answer.text, answer.extra, state)
        return answer.text

    def _word_with_no_owner(self) -> str:
        """Return a conundrum's answer, or the longest word found for a board with no seats."""
        table, round = self.table, self.round
        if isinstance(round, ConundrumRound):
            return round.card.answer if round.card else ""
        if round.players:
            return ""
        best = possible(round.recap, round.rules, table.host.officials.referee, Company.of(table.game.seats))
        offered = [answer.text for answer in round.unowned if answer.valid]
        return max([*offered, *best.words[:1]], key=len, default="")

    def _write_meaning(self, word: str, line: Box, size: float) -> None:
        table, text = self.table, meaning(self.table, word) if word and self.decided else ""
        heading = f"{table.host.officials.referee.glossary.written(word).lower()}: "
        table.text("meaning", line, fitted_meaning(text, line, heading), size, theme().text)
        table.speak("meaning", text and heading + text)

    def _lay_answers(self, area: Box, scale: float) -> Box:
        """Put down a line for each answer shown so far, in its own place. Return the room below them."""
        table, answers = self.table, self._answers
        if not answers:
            return area
        # Working needs the whole width.
        most_rows = (
            4 if len(answers) > 6 or not isinstance(self.round, WordRound) else 2 if len(answers) <= 4 else 3
        )
        rows = -(-len(answers) // -(-len(answers) // most_rows))
        room, rest = _cut_top(area, rows * (_LINES[rows] * scale + _GAP) - _GAP, 8)
        faces = {seat: self._face(seat, answer) for seat, answer in answers.items()}
        shown = {seat for seats in self._turned_over for seat in seats}
        # The columns allow for the points from the start, so that nothing moves when they come.
        others = tuple(
            face._replace(points=self.round.scores[seat], notes=()) for seat, face in faces.items()
        )
        for (seat, face), box in zip(faces.items(), room.grid(len(faces), rows, _GAP), strict=True):
            if seat in shown or self.decided:
                line, rulings = table.put(("answer", seat), AnswerLine, box), rulings_for(table, seat)
                live = rulings and table.viewer is Viewer.PLAYERS and not self.beat
                line.on_press(partial(open_menu, table, ("answer", seat), rulings) if live else None)
                line.leave_out_of_tab_order()  # "Change a ruling" leads to the same.
                line.show_answer(face, others)
        return rest

    def _face(self, seat: int, answer: Answer) -> AnswerFace:
        table, who = self.table, self.table.game.seats[seat]
        points = self.round.scores[seat] if self.decided else 0
        text = as_shown(table, answer) or "–"
        return AnswerFace(who.colour, who.name, text, answer.valid, notes_on(table, seat, answer), points)

    def _fly_points(self, start: Box) -> None:
        """Send each seat's points from the board to the pad, or to its plaque in a window with no pad."""
        table = self.table
        for seat, points in enumerate(self.round.scores):
            if points and (end := self._place_for_points(seat)):
                name, tile = ("points", seat), (_POINTS_TILE, _POINTS_TILE * 0.8)
                table.card(name, end.centred(*tile), f"+{points}", CardState.GOLD)
                if table.is_newly_put(name):
                    table.fly(name, (table.boxes.get(("answer", seat)) or start).centred(*tile))

    def _place_for_points(self, seat: int) -> Box | None:
        table, pad = self.table, self.table.items.get("pad")
        if isinstance(pad, Pad) and (paper := table.box_before("pad")):
            cell = pad.cell_for_points(table.game.seating.order.index(seat))
            return Box(paper.x + cell.x(), paper.y + cell.y(), cell.width(), cell.height())
        return table.box_before(("plaque", seat))


def _cut_top(area: Box, height: float, gap: float) -> tuple[Box, Box]:
    return area._replace(height=height), area._replace(
        y=area.y + height + gap, height=area.height - height - gap
    )
