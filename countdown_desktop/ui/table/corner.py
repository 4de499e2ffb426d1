"""Dictionary Corner: what was possible, after a round of either game."""

from functools import partial
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from countdown_desktop.host.statistics import shares
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.corner import Possible, possible
from countdown_desktop.solvers.numbers import Solution
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Button, Style
from countdown_desktop.ui.widgets.paint import LEFT

_MEANINGS = "https://en.wiktionary.org/wiki/"
_WORD_WIDTH = 150
_STEP_MARKS = "①②③④⑤"


def look_up(word: str) -> None:
    QDesktopServices.openUrl(QUrl(_MEANINGS + word.lower()))


def share_notes(table: Table[Any]) -> list[str]:
    """Each seat's share of the maximum, for the foot of its sheet."""
    if not table.room.settings.now.dictionary_corner:
        return [""] * len(table.game.seats)
    note = translate("corner", "{percent}% of the maximum")
    return [
        "" if share is None else note.format(percent=round(100 * share))
        for share in shares(table.game, table.host.officials.referee)
    ]


def corner(table: Table[Any], box: Box, round: RoundRecap) -> None:
    if not table.room.settings.now.dictionary_corner:
        return
    best = possible(round, table.game.rules, table.host.officials.referee)
    table.panel("corner", box, theme().well, theme().card)
    heading, body = box.inset(14, 10).down(1, 2, gap=4)
    if best.solution:
        _show_sum(table, heading, body, best.solution)
    else:
        _show_words(table, heading, body, best)


def _heading(table: Table[Any], box: Box, text: str) -> None:
    title = translate("corner", "Dictionary Corner: {news}").format(news=text)
    table.text("corner heading", box, title, 18, theme().gold, bold=True, align=LEFT)


def _show_words(table: Table[Any], heading: Box, body: Box, best: Possible) -> None:
    if not best.words:
        _heading(table, heading, translate("corner", "no word could be made"))
        return
    _heading(
        table, heading, translate("corner", "the longest had %n letter(s)", "", max(map(len, best.words)))
    )
    room = max(2, int(body.width // _WORD_WIDTH))
    words = list(best.words[:room])
    if best.everyday and best.everyday not in words:
        words = [*words[: room - 1], best.everyday]
    for place, (word, box) in enumerate(zip(words, body.row(room, 8), strict=False)):
        # Put down as no control, so that the second window shows it too.
        button = table.put(("corner word", place), Button, box)
        button.on_press(partial(look_up, word))
        everyday = translate("corner", "everyday word") if word == best.everyday != best.words[0] else ""
        button.show_label(word, style=Style.PAPER, detail=everyday)
        button.setToolTip(translate("corner", "Look up its meaning"))


def _show_sum(table: Table[Any], heading: Box, body: Box, solution: Solution) -> None:
    if solution.away:
        news = translate("corner", "the target cannot be reached; the closest is {value}")
    else:
        news = translate("corner", "the simplest way to {value}")
    _heading(table, heading, news.format(value=solution.value))
    steps = [str(step) for step in solution.steps] or [translate("corner", "It is on a card.")]
    boxes = [box for row in body.down(1, 1) for box in row.row(3, 10)]
    for place, step in enumerate(steps):
        table.text(
            ("corner step", place), boxes[place], f"{_STEP_MARKS[place]} {step}", 21, bold=True, align=LEFT
        )
