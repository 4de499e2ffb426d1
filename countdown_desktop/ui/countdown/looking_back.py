"""What the history shows of Countdown."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.statistics import Step
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.canvas.screen import Screen
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.widgets.card import Lie, paint_card


def kinds() -> dict[str, str]:
    """Each kind of go, and its name."""
    return {
        "letters": translate("history", "Letters"),
        "numbers": translate("history", "Numbers"),
        "conundrum": translate("history", "Conundrum"),
    }


def missed(rounds: int) -> str:
    return translate("history", "missed %n round(s)", "", rounds)


def title_of(game: Game, step: Step) -> str:
    return translate("history", "Round {number}: {kind}").format(
        number=step.number, kind=kinds()[step.round.kind]
    )


def paint_emblem(painter: QPainter, rect: QRectF) -> None:
    paint_card(painter, rect, "C", Lie.UP)


def compose_puzzle(page: Screen, box: Box, game: Game, round: RoundRecap) -> list[str]:
    """Returns it in words."""
    told = [str(card) for card in round.cards]
    if round.target:
        box, target = box.across(6, 1.7, gap=14)
        told.append(translate("history", "Target: {number}").format(number=round.target))
        page.card("target", target.inset(0, 6), str(round.target), Lie.GOLD, label=told[-1])
    for place, slot in enumerate(page.rack("rack", box, len(round.cards), widest=1.3)):
        page.card(("card", place), slot, told[place], Lie.PAPER if round.target else Lie.UP)
    return told
