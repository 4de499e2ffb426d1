"""A game on paper, finished or not: the result, then each seat's sheet."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.score_sheet import score_sheet
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.i18n import phrase, translate
from countdown_desktop.ui.printing.page import PALE, RIGHT, WIDTH, Drawing, Page, side_by_side
from countdown_desktop.ui.printing.printout import Printout
from countdown_desktop.ui.printing.score_sheet import Row, Sheet
from countdown_desktop.ui.printing.wording import game_title


def filled_sheets(game: Game) -> Printout:
    game = game.view()
    drawings: list[Drawing] = [partial(_draw_result, game)]
    for seat in range(len(game.seats)):
        drawings += _sheet(game, seat).drawings()
    return Printout(translate("printing", "Score sheets"), drawings)


def _sheet(game: Game, seat: int) -> Sheet:
    head_start = game.seats[seat].help.head_start
    note = side_by_side(
        translate("printing", "Winner") if seat in game.winners else "",
        translate("printing", "Head start: {points}").format(points=head_start) if head_start else "",
    )
    assert isinstance(game, CountdownGame | CrashwordGame)
    return Sheet(
        game_name=game.setup.game,
        rules=game.rules,
        rows=list(_rounds(game, seat) if isinstance(game, CountdownGame) else _turns(game, seat)),
        name=game.seats[seat].name,
        note=note,
        total=game.totals[seat],
        final=game.finished,
    )


def _rounds(game: CountdownGame, seat: int) -> Iterator[Row]:
    rounds = game.recap()
    # A game that was finished early has no use for the rounds that it never reached.
    lines = score_sheet(game, seat)[: len(rounds) if game.finished else None]
    for at, line in enumerate(lines):
        caption = _caption(rounds[at], seat) if at < len(rounds) else ""
        yield Row(at + 1, line.kind, line.answer, line.target, line.points, line.total, caption)


def _caption(round: RoundRecap, seat: int) -> str:
    cards = (" " if round.kind == "numbers" else "").join(map(str, round.cards))
    answer = round.answers[seat]
    verdict = phrase(answer.reason) if answer and answer.reason else ""
    return side_by_side(
        translate("printing", "Cards: {cards}").format(cards=cards) if cards else "",
        translate("printing", "Answer: {word}").format(word=round.solution) if round.solution else "",
        f"{answer.text}: {verdict}" if answer and answer.text else verdict,
    )


def _turns(game: CrashwordGame, seat: int) -> Iterator[Row]:
    """Only the turns with letter dice that this seat rolled, and those in which it spoke or scored."""
    for number, (turn, told) in enumerate(zip(game.turns, game.recap(), strict=True), start=1):
        answer, points, rolled = told.answers[seat], told.scores[seat], turn.roller == seat
        events = [phrase(event.reason) for event in turn.events if event.seat == seat]
        if not (answer or points or (turn.faces and (rolled or events))):
            continue
        caption = side_by_side(
            translate("printing", "Dice: {letters}").format(letters=turn.letters) if turn.faces else "",
            translate("printing", "%n wild(s)", "", told.wilds) if rolled and told.wilds else "",
            *events,
        )
        if told.done or points:
            yield Row(number, "turn", answer, points=points, total=turn.totals[seat], caption=caption)
        else:
            yield Row(number, "turn", answer, caption=caption)


def _draw_result(game: Game, page: Page) -> None:
    page.heading(game_title(game.setup.game))
    page.text(QRectF(0, 44, WIDTH, 40), _result(game), 18, bold=True)
    for row, (place, seat) in enumerate(game.standings):
        top, total, won = 98 + 48 * row, game.totals[seat], seat in game.winners
        page.line(QLineF(0, top, WIDTH, top), ink=PALE)
        page.text(QRectF(0, top, 32, 48), str(place), 16, bold=True)
        page.text(QRectF(36, top + 3, 240, 42), game.seats[seat].name, 16, bold=won)
        if total:
            page.painter.fillRect(QRectF(286, top + 17, 170 * total / max(game.totals), 14), PALE)
        page.text(QRectF(462, top, WIDTH - 462, 48), str(total), 18, RIGHT, bold=True)


def _result(game: Game) -> str:
    if not game.finished:
        return translate("printing", "Scores so far: the game is not finished")
    if len(game.winners) > 1:
        return translate("printing", "A shared win")
    return translate("printing", "Won by {name}").format(name=game.seats[game.winners[0]].name)
