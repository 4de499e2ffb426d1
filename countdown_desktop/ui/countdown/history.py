"""What the history shows of Countdown."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.statistics import Step
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.card import CardState, paint_card
from countdown_desktop.ui.i18n import translate


def kinds() -> dict[str, str]:
    """Map each kind of round to its name."""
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
    paint_card(painter, rect, "C", CardState.UP)


def compose_puzzle(page: Page, box: Box, game: Game, round: RoundRecap) -> list[str]:
    """Lay out a round's cards and target, and return them in words."""
    spoken = [str(card) for card in round.cards]
    if round.target:
        box, target = box.across(6, 1.7, gap=14)
        spoken.append(translate("history", "Target: {number}").format(number=round.target))
        page.card("target", target.inset(0, 6), str(round.target), CardState.GOLD, label=spoken[-1])
    for place, slot in enumerate(page.rack("rack", box, len(round.cards), widest=1.3)):
        page.card(("card", place), slot, spoken[place], CardState.PAPER if round.target else CardState.UP)
    return spoken
