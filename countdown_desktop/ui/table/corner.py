"""Dictionary Corner: what was possible, after a round of either game."""

from typing import Any

from countdown_desktop.host.statistics import shares
from countdown_desktop.model.countdown.explanations import Explanation, explain_chain, explain_working
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.corner import Possible, possible
from countdown_desktop.solvers.corner_words import CornerWords
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.numbers import Solution
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.corner_note import CornerNote, parts_of
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, shortened, text_width
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.words.look_up import look_up_online
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme

_SHORTEST_LINE, _TALLEST_LINE = 27, 56
_STEPS_ABREAST = 3
_SMALLEST_MEANING = 15


def share_notes(table: Table[Any]) -> list[str]:
    """Each seat's share of the maximum, for the foot of its sheet."""
    if not table.navigator.settings.now.dictionary_corner:
        return [""] * len(table.game.seats)
    note = translate("corner", "{percent}% of the maximum")
    return [
        "" if share is None else note.format(percent=round(100 * share))
        for share in shares(table.game, table.host.officials.referee)
    ]


def meaning(table: Table[Any], word: str) -> str:
    """A short line to stand beside a word, or nothing."""
    return table.host.officials.referee.glossary.meaning(word)


def corner(table: Table[Any], box: Box, round: RoundRecap, on_show: str = "") -> bool:
    """The slip, unless the Corner is switched off. It makes way for other words than the one `on_show`."""
    if switched_on := table.navigator.settings.now.dictionary_corner:
        corner_slip(table, box, round, table.game.rules, table.host.officials.referee, on_show)
    return switched_on


def corner_slip(
    page: Page, box: Box, round: RoundRecap, rules: HouseRules, dictionary: Dictionary, on_show: str = ""
) -> None:
    """On any page, with as many words as the box has room for."""
    best, body = possible(round, rules, dictionary), parts_of(box).body
    title, slip = translate("corner", "Dictionary Corner"), page.put("corner", CornerNote, box)
    if best.solution:
        news, told = _sum_news(best.solution), _compose_sum(page, body, _easiest_way(round, best.solution))
    else:
        news, told = _word_news(best, on_show), _words_for(body, best, on_show)
        _compose_words(page, body, told, dictionary)
    slip.show_heading(title, news)
    page.speak("corner", ", ".join((f"{title}: {news}", *told)))


def rare_word_news(best: CornerWords) -> str:
    """Empty unless a rare word is longer than those on show."""
    if best.obscure:
        return translate("corner", "there was also the rare {word}").format(word=best.obscure)
    if best.obscure_length:
        return translate("corner", "there was also a rare word of %n letter(s)", "", best.obscure_length)
    return ""


def _word_news(best: Possible, on_show: str) -> str:
    if not best.complete:
        if best.words:
            return translate("corner", "there may be longer words")
        return translate("corner", "no word was found")
    if on_show and len(on_show) >= best.longest:
        return translate("corner", "there was nothing longer")
    if news := rare_word_news(best):
        return news
    if best.words:
        return translate("corner", "the longest had %n letter(s)", "", best.longest)
    return translate("corner", "no word could be made")


def _words_for(body: Box, best: Possible, on_show: str) -> list[str]:
    room = max(1, int(body.height // _SHORTEST_LINE))
    others = [word for word in best.shown if word != on_show] or list(best.shown)
    words = others[:room]
    if best.everyday in others[room:] and room > 1:
        words[-1] = best.everyday
    return words


def _compose_words(page: Page, body: Box, words: list[str], dictionary: Dictionary) -> None:
    lines = body.grid(len(words), max(1, len(words)), 0, _TALLEST_LINE)
    for place, (word, line) in enumerate(zip(words, lines, strict=True)):
        size = min(34, line.height * 0.7)
        widest = min(line.width * 0.4, max(text_width(each, size, True) for each in words) + 4)
        term, beside = line.across(widest, line.width - widest, gap=20)
        page.text(("corner word", place), term, word, size, theme().ink, bold=True, align=LEFT)
        if told := dictionary.glossary.meaning(word):
            means = _legible(told, beside)
            page.text(("corner meaning", place), beside, means, min(24, size * 0.86), theme().ink, align=LEFT)
        else:
            _compose_look_up(page, place, beside, word, dictionary.language)


def _legible(text: str, box: Box) -> str:
    """Cut short, rather than written too small for a child to read."""
    lines = max(1, int(box.height // (_SMALLEST_MEANING * 1.25)))
    return shortened(text, box.width * lines, _SMALLEST_MEANING)


def _compose_look_up(page: Page, place: int, box: Box, word: str, language: str) -> None:
    def look_up() -> None:
        look_up_online(word, language)

    label, box = translate("corner", "Look up its meaning"), box.centred(box.width, min(30, box.height - 3))
    box = box._replace(width=min(box.width, text_width(label, 16) + 30))
    button = page.button(("corner look up", place), box, label, look_up, style=Style.PENCIL)
    button.setAccessibleName(f"{label}: {word}")


def _sum_news(solution: Solution) -> str:
    if solution.away:
        news = translate("corner", "the target cannot be reached; the closest is {value}")
    else:
        news = translate("corner", "the simplest way to {value}")
    return news.format(value=solution.value)


def _easiest_way(round: RoundRecap, solution: Solution) -> Explanation:
    """The solver's way has the fewest cards, but may divide or need a large times table."""
    easy = easy_sums(tuple(map(int, round.cards))).get(solution.value) if solution.steps else None
    return explain_chain(easy) if easy else explain_working(solution.working)


def _compose_sum(page: Page, body: Box, way: Explanation) -> list[str]:
    """As one sum, and under that a step at a time."""
    steps = [str(step) for step in way.steps] or [translate("corner", "It is on a card.")]
    if len(steps) > 1:
        whole, body = body.down(2, 3)
        size = min(40, whole.height * 0.72)
        page.text(
            "corner sum", whole, f"{way.working} = {way.value}", size, theme().ink, bold=True, align=LEFT
        )
    across = min(len(steps), _STEPS_ABREAST if body.height >= 2 * _SHORTEST_LINE else len(steps))
    lines = [line for row in body.down(*[1] * -(-len(steps) // across)) for line in row.row(across, 10)]
    for place, (step, line) in enumerate(zip(steps, lines, strict=False)):
        number, written = line.across(20, line.width - 20)
        if len(steps) > 1:
            page.text(("corner step number", place), number, str(place + 1), 14, theme().soft_ink, align=LEFT)
        page.text(("corner step", place), written, step, min(36, line.height * 0.8), hand=True, align=LEFT)
    return steps
