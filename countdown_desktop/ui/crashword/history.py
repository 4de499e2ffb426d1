"""What the history shows of Crashword."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.statistics import Step
from countdown_desktop.model.crashword.dice import SPECIALS
from countdown_desktop.model.game import Game
from countdown_desktop.model.letter_dice import STAR
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.die_faces import face_name, paint_special
from countdown_desktop.ui.canvas.pieces.paint import inset, raised, stock_of
from countdown_desktop.ui.crashword.die import Die, Look
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme


def kinds() -> dict[str, str]:
    """Map each kind of result to its name."""
    return {"word": translate("history", "Words"), "mime": translate("history", "Mimes")}


def missed(turns: int) -> str:
    return translate("history", "missed %n turn(s)", "", turns)


def title_of(game: Game, step: Step) -> str:
    roller = game.seats[step.round.chooser or 0]
    return translate("history", "Turn {number}: {name} rolled").format(number=step.number, name=roller.name)


def paint_emblem(painter: QPainter, rect: QRectF) -> None:
    face = raised(painter, rect, rect.width() * 0.2, stock_of(theme().felt, theme().text), 3)
    paint_special(painter, inset(face, rect.width() * 0.18), STAR, theme().text)


def compose_puzzle(page: Page, box: Box, game: Game, round: RoundRecap) -> list[str]:
    """Put down a past turn's dice, and return their names."""
    page.panel("tray", box, theme().felt, theme().felt_rim)
    specials = {name: face for face, name in SPECIALS.items()}
    faces = [specials.get(card, card) for card in map(str, round.cards)]
    dice = [(Look(face), face_name(face)) for face in faces]
    dice += [(Look(colour=game.seats[round.chooser or 0].colour), translate("history", "wild"))] * round.wilds
    for place, space in enumerate(box.inset(14, 10).row(len(dice), 5, 66)):
        page.put(("die", place), Die, space).show_die(*dice[place])
    return [name for _, name in dice]
