"""House rules on one page, for the lid of the box or the club's table."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor

from countdown_desktop.model.house_rules import Declaration, HouseRules, Kind, declarations, differences
from countdown_desktop.storage.rules.set_names import name_of
from countdown_desktop.ui.canvas.pieces.paint import inset
from countdown_desktop.ui.canvas.pieces.round_card import ROUND_SIGNS, round_colours
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.jobs import Work
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.colours import BLUE, COLOURS, CREAM, WHITE, banner, fill
from countdown_desktop.ui.parts.printouts.page import (
    CENTRE,
    GREY,
    PALE,
    TOP_LEFT,
    WIDTH,
    PrintedPage,
    columns,
    side_by_side,
)
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.rule_wording import clocks_text, declared, round_names, set_title, value_text

_SUBHEADING, _SCORING = 28, 118
_TALLEST_ROW, _TALLEST_CARD = 34, 74
# A long list of cards or dice takes the room of this many rows.
_LISTS = {Kind.PILES: 1.6, Kind.DICE: 1.6}


def printed_rules(games: Games, rules: HouseRules, name: str) -> Printout:
    title = translate("printing", "House rules")
    return Printout(title, [[partial(_draw, games, rules, name)]], colour=True)


def _draw(games: Games, rules: HouseRules, name: str, page: PrintedPage) -> None:
    top = banner(page, side_by_side(translate("printing", "House rules"), page.title), name)
    top = _draw_rounds(
        page, _subheading(page, top, translate("printing", "The order of rounds")), rules.rounds
    )
    top = _subheading(page, top, translate("printing", "Where we differ from the box"))
    changed = [rule for rule in declarations() if rule.name in differences(rules)]
    room = page.height - top - _SCORING - _SUBHEADING - 14
    top = _draw_differences(page, QRectF(0, top, WIDTH, room), changed, rules)
    top = _subheading(page, top + 10, side_by_side(translate("printing", "Scoring"), clocks_text(rules)))
    for screens, box in zip(
        games.values(), columns(QRectF(0, top, WIDTH, _SCORING), len(games), 12), strict=True
    ):
        fill(page, box, CREAM, 8)
        page.text(QRectF(box.left() + 10, top + 6, box.width() - 20, 20), screens.title, 13, bold=True)
        page.text(box.adjusted(10, 28, -10, -6), "\n".join(screens.printed.scoring(rules)), 12, TOP_LEFT)


def _subheading(page: PrintedPage, top: float, text: str) -> float:
    page.text(QRectF(0, top, WIDTH, _SUBHEADING - 4), text, 14, bold=True, ink=BLUE)
    return top + _SUBHEADING


def _draw_rounds(page: PrintedPage, top: float, rounds: str) -> float:
    """Draw the rounds as rows of cards, and return where they end."""
    rows = 1 if len(rounds) <= 9 else max(2, round(math.sqrt(len(rounds) / 6)))
    across, names = math.ceil(len(rounds) / rows), round_names()
    height = min(_TALLEST_CARD, 124 / rows)
    width = min(height, WIDTH / across)
    for place, kind in enumerate(rounds):
        row, column = divmod(place, across)
        card = inset(QRectF(column * width, top + row * height, width, height), width / 22)
        colour, ink = map(QColor, round_colours(kind, COLOURS))
        fill(page, card, colour, width / 10)
        face, line = inset(card, width / 16), card.height() / 4.6
        page.text(face.adjusted(0, 0, 0, line - face.height()), str(place + 1), line * 0.75, CENTRE, ink=ink)
        page.text(inset(face, 0, line), ROUND_SIGNS[kind], line * 1.4, CENTRE, bold=True, ink=ink)
        page.text(face.adjusted(0, face.height() - line, 0, 0), names[kind], line * 0.6, CENTRE, ink=ink)
    return top + rows * height + 10


def _draw_differences(
    page: PrintedPage, room: QRectF, changed: Sequence[Declaration], rules: HouseRules
) -> float:
    """Draw a row for each rule, as tall as the room allows, and return where they end."""
    top = room.top()
    if not changed:
        page.text(
            QRectF(0, top, WIDTH, 28),
            translate("printing", "Nowhere: we play by the box."),
            17,
            handwritten=True,
        )
        return top + 34

    def cells(top: float, height: float) -> list[QRectF]:
        return [QRectF(left, top, width, height) for left, width in ((8, 204), (220, 176), (404, 110))]

    _, ours, boxed = cells(top - 6, 14)
    page.text(ours, translate("printing", "We play"), 9, ink=GREY)
    page.text(boxed, translate("printing", "The box has"), 9, ink=GREY)
    top += 10
    unit = min(_TALLEST_ROW, (room.height() - 10) / sum(_LISTS.get(rule.kind, 1) for rule in changed))
    for place, rule in enumerate(changed):
        height = unit * _LISTS.get(rule.kind, 1)
        fill(page, QRectF(0, top, WIDTH, height), WHITE if place % 2 else CREAM, 0)
        label, ours, boxed = cells(top + 0.5, height - 1)
        usual = (
            translate("printing", "Its own", "under “The box has”: its own letters or dice")
            if rule.kind in _LISTS
            else value_text(rule, rule.default)
        )
        page.text(label, declared(rule.label), 10.5)
        page.text(ours, value_text(rule, rule.value(rules)), 15, handwritten=True, ink=BLUE)
        page.text(boxed, usual, 9.5, ink=GREY)
        top += height
    page.line(QLineF(0, top, WIDTH, top), ink=PALE)
    return top


class RulesChoice(Choice):
    def __init__(self, games: Games, rules: HouseRules) -> None:
        super().__init__(
            translate("printing", "House rules"),
            translate("printing", "One page, to keep in the box or pin on the wall."),
            rules,
        )
        self._games = games

    def work(self) -> Work[Printout]:
        games, rules, name = self._games, self.rules, self.rules_name
        return lambda _: printed_rules(games, rules, name or set_title(name_of(rules)))
