"""A game on paper, finished or not: the result, then each seat's sheet."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from countdown_desktop.host.awards.feats import Feat
from countdown_desktop.host.awards.giving import awards
from countdown_desktop.host.bests import Best
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.game_screens import GameScreens
from countdown_desktop.ui.pages.printing.pad import blank_sheet
from countdown_desktop.ui.pages.printing.result import draw_result
from countdown_desktop.ui.parts.printouts.page import (
    side_by_side,
)
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.printouts.score_sheet import Sheet
from countdown_desktop.ui.table.finale.wording import headline


def filled_sheets(game: Game, screens: GameScreens, bests: Sequence[Best] = ()) -> Printout:
    """Make the result page and the sheets. `bests` are the personal bests that the finale has shown."""
    game = game.view()
    notes = _notes(game, screens)
    result = partial(
        draw_result, game, screens.title.upper(), _news(game, screens), _awards(game, bests), notes
    )
    sheets = (_sheet(game, screens, seat, note).handout() for seat, note in enumerate(notes))
    return Printout(translate("printing", "Score sheets"), [[result], *sheets], colour=True)


def _news(game: Game, screens: GameScreens) -> str:
    if not game.finished:
        return translate("printing", "The scores so far")
    with suppress(Refusal):  # The game's dictionary may have gone from this computer.
        if len(game.seats) == 1:
            return headline(game, screens.printed.maximum(game))
    return headline(game)


def _awards(game: Game, bests: Sequence[Best]) -> list[Feat]:
    # The scores still print when the game's dictionary has gone from this computer.
    with suppress(Refusal):
        if game.finished:
            return awards(game, referee(game.rules.dictionary), bests)
    return []


def _notes(game: Game, screens: GameScreens) -> list[str]:
    """Say for each seat what points it started with, and what it missed."""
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
    won = seat in game.winners and len(game.seats) > 1
    return replace(
        blank_sheet(game.rules, screens),
        rows=list(screens.printed.filled_rows(game, seat)),
        name=game.seats[seat].name,
        note=side_by_side(translate("printing", "Winner") if won else "", note),
        total=game.totals[seat],
        final=game.finished,
    )
