"""A game on paper, finished or not: the result, then each seat's sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QRectF

from countdown_desktop.model.game import Game
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import GameScreens
from countdown_desktop.ui.pages.printing.pad import blank_sheet
from countdown_desktop.ui.parts.printouts.page import (
    GREY,
    HEADING,
    PALE,
    RIGHT,
    WIDTH,
    PrintedPage,
    side_by_side,
)
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.printouts.score_sheet import Sheet

_PLACE_HEIGHT = 48


def filled_sheets(game: Game, screens: GameScreens) -> Printout:
    game = game.view()
    notes = _notes(game, screens)
    sheets = (_sheet(game, screens, seat, note).handout() for seat, note in enumerate(notes))
    return Printout(
        translate("printing", "Score sheets"), [[partial(_draw_result, game, screens, notes)], *sheets]
    )


def _notes(game: Game, screens: GameScreens) -> list[str]:
    """For each seat, the points that it started with and what it missed."""
    part, rounds, notes = screens.printed, game.recap(), []
    for seat, start in enumerate(game.starts):
        if start == game.seats[seat].help.head_start:
            started = translate("printing", "Head start: {points}").format(points=start)
        else:
            started = translate("printing", "Joined with %n point(s)", "", start)
        missed = [number for number, round in enumerate(rounds, 1) if round.done and seat in round.absent]
        notes.append(side_by_side(started if start else "", part.missed(missed) if missed else ""))
    return notes


def _sheet(game: Game, screens: GameScreens, seat: int, note: str) -> Sheet:
    return replace(
        blank_sheet(game.rules, screens),
        rows=list(screens.printed.filled_rows(game, seat)),
        name=game.seats[seat].name,
        note=side_by_side(translate("printing", "Winner") if seat in game.winners else "", note),
        total=game.totals[seat],
        final=game.finished,
    )


def _draw_result(game: Game, screens: GameScreens, notes: Sequence[str], page: PrintedPage) -> None:
    page.heading(screens.title.upper())
    page.text(QRectF(0, HEADING, WIDTH, 36), _result(game), 18, bold=True)
    for row, (place, seat) in enumerate(game.standings):
        top, total, note = HEADING + 44 + _PLACE_HEIGHT * row, game.totals[seat], notes[seat]
        page.line(QLineF(0, top, WIDTH, top), ink=PALE)
        page.text(QRectF(0, top, 32, _PLACE_HEIGHT), str(place), 16, bold=True)
        page.text(QRectF(36, top + 3, 240, 30 if note else 42), game.seats[seat].name, 19, hand=True)
        page.text(QRectF(36, top + 32, 420, 12), note, 8.5, ink=GREY)
        if total:
            page.painter.fillRect(QRectF(286, top + 17, 170 * total / max(game.totals), 14), PALE)
        page.text(QRectF(462, top, WIDTH - 462, _PLACE_HEIGHT), str(total), 21, RIGHT, hand=True)


def _result(game: Game) -> str:
    if not game.finished:
        return translate("printing", "Scores so far: the game is not finished")
    if len(game.winners) > 1:
        return translate("printing", "A shared win")
    return translate("printing", "Won by {name}").format(name=game.seats[game.winners[0]].name)
