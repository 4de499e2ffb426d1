"""Crashword on paper: a line of the score sheet for each turn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF

from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.parts.printouts.page import PrintedPage, side_by_side
from countdown_desktop.ui.parts.printouts.printed import Extra, Printed
from countdown_desktop.ui.parts.printouts.score_sheet import (
    ANSWER,
    POINTS,
    ROWS_A_PAGE,
    Column,
    Row,
    remark,
    word_box,
)
from countdown_desktop.ui.parts.printouts.wording import kind_name, spans

# What happened in a turn takes a second line under the word.
_EVENTS_HEIGHT = 0.35


@dataclass(frozen=True)
class _Crashword:
    extras: Mapping[str, Extra] = field(default_factory=dict)

    def column_heads(self) -> Mapping[Column, str]:
        return {ANSWER: translate("printing", "Word"), POINTS: translate("printing", "Points")}

    def scoring(self, rules: HouseRules) -> Sequence[str]:
        penalty = translate("printing", "A penalty costs {points}. The first to {score} wins.")
        no_penalty = translate("printing", "No penalties. The first to {score} wins.")
        winning = penalty if rules.penalty else no_penalty
        return [
            translate("printing", "A word: a point a letter. CRASH: another turn. CRASHWORD wins at once."),
            translate(
                "printing", "A mime: a point a consonant to the mimer, a point a vowel to the guesser."
            ),
            winning.format(points=rules.penalty, score=rules.winning_score),
        ]

    def blank_rows(self, rules: HouseRules) -> Sequence[Row]:
        return [
            Row(number=str(number + 1), label=kind_name("turn"), draw_answer=partial(_draw_word, None))
            for number in range(ROWS_A_PAGE)
        ]

    def filled_rows(self, game: CrashwordGame, seat: int) -> Iterator[Row]:
        """Yield a seat's rows. Turns that it missed one after another share one."""
        turns = enumerate(zip(game.turns, game.recap(), strict=True), start=1)
        for missed, run in groupby(turns, lambda each: _missed(each[1][1], seat)):
            if missed:
                text = self.missed([number for number, _ in run])
                yield Row(number="", label="", draw_answer=partial(_draw_missed, text))
            else:
                yield from filter(None, (_row(number, *turn, seat) for number, turn in run))

    def maximum(self, _game: CrashwordGame, /) -> None:
        """Return nothing, since nobody plays Crashword alone."""

    def missed(self, numbers: Sequence[int]) -> str:
        one = translate("printing", "Missed turn {numbers}")
        several = translate("printing", "Missed turns {numbers}")
        return (several if numbers[1:] else one).format(numbers=spans(numbers))


PRINTED: Printed[CrashwordGame] = _Crashword()


def _missed(recap: RoundRecap, seat: int) -> bool:
    return recap.done and seat in recap.absent and not recap.points[seat]


def _row(number: int, turn: Turn, recap: RoundRecap, seat: int) -> Row | None:
    """Return a row if the seat rolled the letter dice in this turn, or spoke or scored in it."""
    answer, points, rolled = recap.answers[seat], recap.points[seat], turn.roller == seat
    events = [phrase(event.reason) for event in turn.events if event.seat == seat]
    if bonus := recap.bonuses.get(seat):
        events.append(translate("printing", "Bonus: {points}").format(points=f"{bonus:+}"))
    if not (answer or points or bonus or (turn.faces and (rolled or events))):
        return None
    scored = recap.done or points
    dice = side_by_side(
        translate("printing", "Dice: {letters}").format(letters=turn.letters) if turn.letters else "",
        translate("printing", "%n wild(s)", "", recap.wilds) if rolled and recap.wilds else "",
    )
    return Row(
        number=str(number),
        label=kind_name("turn"),
        draw_answer=partial(_draw_word, answer),
        height=1 + _EVENTS_HEIGHT,
        caption_height=_EVENTS_HEIGHT,
        answer=answer,
        points=points if scored else None,
        total=turn.totals[seat] if scored else None,
        caption="\n".join(filter(None, (dice, side_by_side(*events)))),
    )


def _draw_word(answer: Answer | None, page: PrintedPage, line: QRectF, _height: float) -> None:
    word_box(page, line, answer)


def _draw_missed(text: str, page: PrintedPage, line: QRectF, _height: float) -> None:
    remark(page, line, text)
