"""Dictionary Corner: what was possible, after a round of either game."""

from typing import Any

from countdown_desktop.host.statistics import shares
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.corner import Possible, possible
from countdown_desktop.solvers.numbers import Solution
from countdown_desktop.ui.canvas.box import Box
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.button import Style
from countdown_desktop.ui.widgets.corner_slip import CornerSlip, parts_of
from countdown_desktop.ui.widgets.lettering import LEFT, text_width

_SHORTEST_LINE, _TALLEST_LINE = 27, 56


def share_notes(table: Table[Any]) -> list[str]:
    """Each seat's share of the maximum, for the foot of its sheet."""
    if not table.room.settings.now.dictionary_corner:
        return [""] * len(table.game.seats)
    note = translate("corner", "{percent}% of the maximum")
    return [
        "" if share is None else note.format(percent=round(100 * share))
        for share in shares(table.game, table.host.officials.referee)
    ]


def meaning(table: Table[Any], word: str) -> str:
    """A short line to stand beside a word, or nothing."""
    return next(iter(table.host.officials.referee.meanings(word)), "")


def corner(table: Table[Any], box: Box, round: RoundRecap) -> bool:
    """The slip, with as many words as the box has room for. False if the Corner is switched off."""
    if not table.room.settings.now.dictionary_corner:
        return False
    best = possible(round, table.game.rules, table.host.officials.referee)
    title, slip = translate("corner", "Dictionary Corner"), table.put("corner", CornerSlip, box)
    if best.solution:
        news, told = _sum_news(best.solution), _compose_steps(table, parts_of(box).body, best.solution)
    else:
        news, told = _word_news(best), _compose_words(table, parts_of(box).body, best)
    slip.show_heading(title, news)
    table.tell("corner", ", ".join((f"{title}: {news}", *told)))
    return True


def _word_news(best: Possible) -> str:
    if best.obscure:
        return translate("corner", "there was also the rare {word}").format(word=best.obscure)
    if best.obscure_length:
        return translate("corner", "there was also a rare word of %n letter(s)", "", best.obscure_length)
    if best.words:
        return translate("corner", "the longest had %n letter(s)", "", max(map(len, best.words)))
    return translate("corner", "no word could be made")


def _compose_words(table: Table[Any], body: Box, best: Possible) -> list[str]:
    room = max(1, int(body.height // _SHORTEST_LINE))
    words = list(best.shown[:room])
    if best.everyday and best.everyday not in words and room > 1:
        words[-1] = best.everyday
    lines = body.grid(len(words), room, 0, _TALLEST_LINE)
    for place, (word, line) in enumerate(zip(words, lines, strict=True)):
        size = min(34, line.height * 0.7)
        widest = min(line.width * 0.4, max(text_width(each, size, True) for each in words) + 4)
        term, beside = line.across(widest, line.width - widest, gap=20)
        table.text(("corner word", place), term, word, size, theme().ink, bold=True, align=LEFT)
        if told := meaning(table, word):
            table.text(("corner meaning", place), beside, told, size * 0.86, theme().ink, align=LEFT)
        else:
            _compose_look_up(table, place, beside, word)
    return words


def _compose_look_up(table: Table[Any], place: int, box: Box, word: str) -> None:
    def look_up() -> None:
        from countdown_desktop.ui.help.look_up import look_up_online

        look_up_online(word)

    label, box = translate("corner", "Look up its meaning"), box.centred(box.width, min(30, box.height - 3))
    box = box._replace(width=min(box.width, text_width(label, 16) + 30))
    button = table.button(("corner look up", place), box, label, look_up, style=Style.PENCIL)
    button.setAccessibleName(f"{label}: {word}")


def _sum_news(solution: Solution) -> str:
    if solution.away:
        news = translate("corner", "the target cannot be reached; the closest is {value}")
    else:
        news = translate("corner", "the simplest way to {value}")
    return news.format(value=solution.value)


def _compose_steps(table: Table[Any], body: Box, solution: Solution) -> list[str]:
    steps = [str(step) for step in solution.steps] or [translate("corner", "It is on a card.")]
    lines = body.grid(len(steps), max(1, int(body.height // (_SHORTEST_LINE + 5))), 0, _TALLEST_LINE)
    for place, (step, line) in enumerate(zip(steps, lines, strict=True)):
        number, written = line.across(26, line.width - 26)
        table.text(("corner step number", place), number, str(place + 1), 15, theme().soft_ink, align=LEFT)
        table.text(("corner step", place), written, step, min(40, line.height * 0.8), hand=True, align=LEFT)
    return steps
