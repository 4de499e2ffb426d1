"""Countdown on paper: a line of the score sheet for each round, conundrum cards and puzzle sheets."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from countdown_desktop.host.countdown.maximum import maximum_so_far
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import word_points
from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.countdown.score_sheet import KINDS, Line, score_sheet
from countdown_desktop.model.house_rules import BOX_CONUNDRUM, LONGEST_CONUNDRUM, HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.countdown.handouts.choices import EXTRAS
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.parts.printouts.page import CENTRE, GREY, PrintedPage, side_by_side
from countdown_desktop.ui.parts.printouts.printed import Printed
from countdown_desktop.ui.parts.printouts.score_sheet import (
    POINTS,
    Column,
    Row,
    cell,
    figure,
    remark,
    strike_if_wrong,
    word_box,
)
from countdown_desktop.ui.parts.printouts.wording import kind_name, spans

_NUMBERS_ROWS = 1.8
_ANSWER, _TARGET = (90, 272), (370, 48)


class _Countdown:
    extras = EXTRAS

    def column_heads(self) -> Mapping[Column, str]:
        return {_TARGET: translate("printing", "Target"), POINTS: translate("printing", "Round")}

    def scoring(self, rules: HouseRules) -> Sequence[str]:
        if rules.everyone_scores:
            letters = translate("printing", "Every real word: a point a letter, {points} for all {letters}.")
            numbers = translate(
                "printing", "Every number: {exact} exact, {near} within {close}, {far} within {wide}."
            )
        else:
            letters = translate("printing", "Longest word: a point a letter, {points} for all {letters}.")
            numbers = translate(
                "printing", "Closest number: {exact} exact, {near} within {close}, {far} within {wide}."
            )
        (exact, near, far), (_, close, wide) = rules.number_points, REACHES
        lines = {
            "L": letters.format(points=word_points(rules.board_letters, rules), letters=rules.board_letters),
            "N": numbers.format(exact=exact, near=near, far=far, close=close, wide=wide),
            "C": translate("printing", "Conundrum: {points}.").format(points=rules.conundrum_points),
        }
        return [line for kind, line in lines.items() if kind in rules.rounds]

    def blank_rows(self, rules: HouseRules) -> Sequence[Row]:
        return [_row(number, Line(KINDS[kind]), rules) for number, kind in enumerate(rules.rounds, start=1)]

    def filled_rows(self, game: CountdownGame, seat: int) -> Iterator[Row]:
        rounds = game.recap()
        # A game that was finished early has no use for the rounds that it never reached.
        for at, line in enumerate(score_sheet(game, seat)[: len(rounds) if game.finished else None]):
            recap = rounds[at] if at < len(rounds) else None
            caption = _caption(recap, seat) if recap and (recap.done or not game.covered) else ""
            yield _row(at + 1, line, game.rules, len(recap.cards) if recap else 0, caption)

    def maximum(self, game: CountdownGame) -> int | None:
        return maximum_so_far(game, referee(game.rules.dictionary))

    def missed(self, numbers: Sequence[int]) -> str:
        one = translate("printing", "Missed round {numbers}")
        several = translate("printing", "Missed rounds {numbers}")
        return (several if numbers[1:] else one).format(numbers=spans(numbers))


PRINTED: Printed[CountdownGame] = _Countdown()


def _row(number: int, line: Line, rules: HouseRules, cards: int = 0, caption: str = "") -> Row:
    longest = BOX_CONUNDRUM if rules.conundrum_pack == HouseRules().conundrum_pack else LONGEST_CONUNDRUM
    conundrum = cards or max(rules.conundrum_letters, default=longest)
    return Row(
        number=str(number),
        label=kind_name(line.kind),
        draw_answer=partial(_draw_answer, line, rules.board_letters if line.kind == "letters" else conundrum),
        height=_NUMBERS_ROWS if line.kind == "numbers" else 1,
        answer=line.answer,
        points=None if line.absent else line.points,
        total=line.total,
        caption=caption,
    )


def _caption(round: RoundRecap, seat: int) -> str:
    cards = (" " if round.kind == "numbers" else "").join(map(str, round.cards))
    answer, bonus = round.answers[seat], round.bonuses.get(seat)
    verdict = phrase(answer.reason) if answer and answer.reason else ""
    return side_by_side(
        translate("printing", "Cards: {cards}").format(cards=cards) if cards else "",
        translate("printing", "Answer: {word}").format(word=round.solution) if round.solution else "",
        f"{answer.text}: {verdict}" if answer and answer.text else verdict,
        translate("printing", "Bonus: {points}").format(points=f"{bonus:+}") if bonus else "",
    )


def _draw_answer(line: Line, spaces: int, page: PrintedPage, first_line: QRectF, height: float) -> None:
    place, answer = cell(_ANSWER, first_line.top(), height), line.answer
    word = answer.text if answer else ""
    if line.absent:
        remark(page, place, translate("printing", "not playing"))
    elif line.not_entered:
        remark(page, place, translate("printing", "not entered", "no answer was typed in for this player"))
    elif line.kind == "numbers":
        _draw_working(page, place, line)
    elif not word or (word.isalpha() and len(word) <= spaces):
        page.spaces(place, spaces, word)
        strike_if_wrong(page, place.adjusted(0, 0, -place.width() * (1 - len(word) / spaces), 0), answer)
    else:
        word_box(page, place, answer)
    if line.kind == "numbers":
        figure(
            page,
            cell(_TARGET, first_line.top(), first_line.height()),
            (answer and answer.own_target) or line.target,
        )


def _draw_working(page: PrintedPage, place: QRectF, line: Line) -> None:
    working, own = place.adjusted(0, 0, -66, 0), place.adjusted(place.width() - 60, 0, 0, 0)
    page.labelled_box(working, translate("printing", "my sums"), 0.7, GREY)
    page.labelled_box(own, translate("printing", "my number"), 0.7, GREY)
    if answer := line.answer:
        page.text(
            working.adjusted(6, 11, -6, -2), "; ".join(answer.working.splitlines()), 14, handwritten=True
        )
        page.text(own.adjusted(3, 11, -3, -2), answer.text, 18, CENTRE, handwritten=True)
        strike_if_wrong(page, own.adjusted(0, 11, 0, -2), answer)
