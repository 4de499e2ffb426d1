"""Dictionary Corner: what was possible, and one tip, after a round of either game."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial
from typing import Any

from countdown_desktop.host.statistics import shares
from countdown_desktop.model.countdown.explanations import Explanation, explain_chain
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.game import Game
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.seats import Seat
from countdown_desktop.solvers.coach import CoachedSum, coached_sum
from countdown_desktop.solvers.corner import Possible, letters_of, possible
from countdown_desktop.solvers.corner_words import Company, word_to_reach_for, words_for
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.tips import tip_for
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.pieces.corner_note import CornerNote, parts_of
from countdown_desktop.ui.canvas.pieces.lettering import (
    LEFT,
    LEGIBLE,
    first_that_fits,
    fits,
    text_width,
    trimmed,
)
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.words.look_up import look_up_online
from countdown_desktop.ui.table.table import Table
from countdown_desktop.ui.theme import theme

_LOWEST_LINE, _TALLEST_LINE = 30, 90
# A note with room for more than this has its words larger, until it is large enough for a whole room.
_MOST_WORDS, _LINE_FOR_AN_AUDIENCE = 2, 70
# Where one description of a sum's difficulty ends and the next begins.
_DIFFICULTIES = (0.12, 0.3, 0.55, 0.8)


def share_notes(table: Table[Any]) -> list[str]:
    """Return each seat's share of the maximum, for the foot of its sheet."""
    if not table.navigator.settings.now.dictionary_corner:
        return [""] * len(table.game.seats)
    note = translate("corner", "{percent}% of the maximum")
    return [
        "" if share is None else note.format(percent=round(100 * share))
        for share in shares(table.game, table.host.officials.referee)
    ]


def meaning(table: Table[Any], word: str) -> str:
    """Return a short line to stand beside a word, or an empty string."""
    return table.host.officials.referee.glossary.meaning(word)


def fitted_meaning(means: str, room: Box, heading: str = "") -> str:
    """Shorten a meaning until it is legible: by a second sense, then "plural of CAT", then by words."""
    first = means.partition("; ")[0]
    texts = [heading + text for text in (means, first, first.rpartition(": ")[2])]
    return (first_that_fits(room, *texts) or trimmed(texts[-1], room)) if means else ""


def corner(table: Table[Any], box: Box, round: RoundRecap, on_show: str = "") -> bool:
    """Put down the Corner's note, unless it is off or no cards were entered. Return whether it is there."""
    if shown := table.navigator.settings.now.dictionary_corner and bool(round.cards):
        compose_corner_note(table, box, round, table.game, table.host.officials.referee, on_show)
    return shown


def compose_corner_note(
    page: Page, box: Box, round: RoundRecap, game: Game, dictionary: Dictionary, on_show: str = ""
) -> None:
    """Put down the Corner's note on any page, with as much as fits. It avoids the word `on_show`."""
    title, note = translate("corner", "Dictionary Corner"), page.put("corner", CornerNote, box)
    _, news_room, body = parts_of(box, title)
    tips = _tips(round, game.seats, dictionary)
    tip_line = body.cut_foot(max(_LOWEST_LINE, body.height / 4))[1]
    tip = first_that_fits(tip_line, *tips, bold=True) if body.height >= 2 * _LOWEST_LINE else ""
    if tip:
        body = body.cut_foot(tip_line.height)[0]
    if round.kind == "numbers":
        news, spoken = _compose_sum(page, body, round, game)
    else:
        news, spoken = _compose_words(page, news_room, body, round, game, dictionary, on_show)
    if tip:
        page.text(
            "corner tip",
            tip_line,
            tip,
            max(20, min(tip_line.height / 2, 30)),
            theme().binding,
            bold=True,
            align=LEFT,
        )
    note.show_heading(title, first_that_fits(news_room._replace(height=_LOWEST_LINE), news))
    page.speak("corner", ", ".join(filter(None, (f"{title}: {news}", *spoken))), tip)


def _tips(round: RoundRecap, seats: Sequence[Seat], dictionary: Dictionary) -> list[str]:
    """Word the tip, fully and then briefly, for whoever needs one most: a child, then the lowest score."""
    people = [place for place, seat in enumerate(seats) if not seat.computer and place not in round.absent]
    table = Company.of(seats)
    for place in sorted(
        people, key=lambda at: (not seats[at].child, not round.answers[at], round.scores[at])
    ):
        seat = seats[place]
        if reason := tip_for(round, place, dictionary, Company.CHILDREN if seat.child else table):
            tip = say(reason)
            if len(people) == 1 or not round.answers[place]:
                return [tip]
            return [translate("corner", "For {name}: {tip}").format(name=seat.name, tip=tip), tip]
    return []


# Words.


def _compose_words(
    page: Page, news_room: Box, body: Box, round: RoundRecap, game: Game, dictionary: Dictionary, on_show: str
) -> tuple[str, list[str]]:
    best = possible(round, game.rules, dictionary, Company.of(game.seats))
    others = [word for word in best.words if word != on_show] or _runners_up(round, game, dictionary, on_show)
    wanted = (*others[:1], *_words_for_children(round, game, dictionary), best.everyday, *others[1:])
    words = [word for word in dict.fromkeys(wanted) if word not in ("", on_show)] or list(best.words)
    news = _word_news(best, on_show)
    if len(best.rare) > len(on_show):
        if _asked_for_rare_word(page) == best.rare:
            words, news = [best.rare, *words], translate("corner", "the longest is a rare word")
        elif page.viewer is Viewer.PLAYERS:
            news = ""
            _compose_rare_button(page, news_room, best.rare)
    room = max(min(_MOST_WORDS, body.height // _LOWEST_LINE), body.height // _LINE_FOR_AN_AUDIENCE, 1)
    words = words[: int(room)]
    shown = [dictionary.glossary.written(word) for word in words]
    for place, line in enumerate(body.grid(len(words), int(room), 0, _TALLEST_LINE)):
        size = max(LEGIBLE, min(line.height * 0.7, line.width / 24))
        widest = min(line.width * 0.45, max(text_width(each, size, True) for each in shown) + 4)
        term, beside = line.across(widest, line.width - widest - 20, gap=20)
        page.text(("corner word", place), term, shown[place], size, theme().ink, bold=True, align=LEFT)
        if means := dictionary.glossary.meaning(words[place]):
            size = max(LEGIBLE, size * 0.68)
            page.text(
                ("corner meaning", place),
                beside,
                fitted_meaning(means, beside),
                size,
                theme().ink,
                align=LEFT,
            )
        else:
            _compose_look_up(page, place, beside, words[place], dictionary.language)
    return news, shown


def _runners_up(round: RoundRecap, game: Game, dictionary: Dictionary, best: str) -> list[str]:
    """List the longest words that are shorter than the best, for when that is on the board already."""
    lengths = words_for(Company.of(game.seats), letters_of(round), round.wilds, dictionary)
    return next((words for words in lengths if game.rules.shortest_word <= len(words[0]) < len(best)), [])


def _words_for_children(round: RoundRecap, game: Game, dictionary: Dictionary) -> list[str]:
    """List for each child a word that they know and that is a little longer than theirs."""
    lengths = [
        len(answer.text) if (answer := round.answers[place]) and answer.valid else 3
        for place, seat in enumerate(game.seats)
        if seat.child and place not in round.absent and (round.kind == "letters" or round.answers[place])
    ]
    shortest = game.rules.shortest_word - 1
    return [
        word_to_reach_for(max(length, shortest), letters_of(round), round.wilds, dictionary)
        for length in sorted(set(lengths))
    ]


def _word_news(best: Possible, on_show: str) -> str:
    if not best.complete:
        if best.words:
            return translate("corner", "there may be longer words")
        return translate("corner", "no word was found")
    if on_show and len(on_show) >= best.longest:
        return translate("corner", "we found nothing longer")
    if best.words:
        return translate("corner", "we found %n letter(s)", "", len(best.words[0]))
    return translate("corner", "no word was found")


def _asked_for_rare_word(page: Page) -> str:
    """Return the rare word that the players have asked for, in their own window."""
    note = (page.players_table if isinstance(page, Table) else page).items.get("corner")
    return note.rare_word if isinstance(note, CornerNote) else ""


def _compose_rare_button(page: Page, room: Box, word: str) -> None:
    def show(note: CornerNote) -> None:
        note.rare_word = word
        page.refresh()

    labels = (
        translate("corner", "Show a rare word of %n letter(s)", "", len(word)),
        translate("corner", "Show a rare word"),
    )
    label = first_that_fits(room.inset(14, 0)._replace(height=_LOWEST_LINE), *labels) or labels[-1]
    width, note = min(room.width, text_width(label, LEGIBLE) + 30), page.items["corner"]
    assert isinstance(note, CornerNote)
    box = Box(room.right - width, room.y - 2, width, room.height + 2)
    page.button("corner rare word", box, label, partial(show, note), style=Style.PENCIL)


def _compose_look_up(page: Page, place: int, room: Box, word: str, language: str) -> None:
    label, box = (
        translate("corner", "Look up its meaning"),
        room.centred(room.width, min(34, room.height)),
    )
    box = box._replace(width=min(box.width, text_width(label, LEGIBLE) + 30))
    look_up = partial(look_up_online, word, language)
    page.button(("corner look up", place), box, label, look_up, style=Style.PENCIL).setAccessibleName(
        f"{label}: {word}"
    )


# Sums.


def _compose_sum(page: Page, body: Box, round: RoundRecap, game: Game) -> tuple[str, list[str]]:
    """Write the sum, and under it as far as there is room: a child's own target, the idea, and the steps."""
    assert round.target
    cards = tuple(map(int, round.cards))
    coached = coached_sum(cards, round.target, fractions=game.rules.fractions_allowed)
    easy = Company.of(game.seats) is not Company.ADULTS and _childs_way(cards, round.target)
    way: Explanation = easy or coached
    idea = say(coached.idea) if coached.idea and way.working == coached.working else ""
    steps = "      ".join(map(str, way.steps)) if len(way.steps) > 1 else ""
    room = max(1, int((body.height - 10) // _LOWEST_LINE)) - 1
    a_line = body._replace(height=_LOWEST_LINE)
    wanted = {"own target": _own_target_line(cards, round), "idea": idea, "steps": steps}
    lines = [
        (name, text)
        for name, text in wanted.items()
        if text and fits(text, a_line, handwritten=name == "steps")
    ]
    # The idea and the steps belong to the sum above them, so the other target comes last.
    lines = sorted(lines[:room], key=lambda line: line[0] == "own target")
    whole = f"{way.working} = {way.value}"
    first, *others = body.down(1.35, *[1] * len(lines))
    page.text(
        "corner sum",
        first,
        whole,
        min(first.width / 19, first.height * 0.72),
        theme().ink,
        bold=True,
        align=LEFT,
    )
    for (name, text), line in zip(lines, others, strict=True):
        is_steps, size = name == "steps", max(20, min(line.width / 30, line.height * 0.56))
        page.text(
            f"corner {name}",
            line,
            text,
            size,
            "" if is_steps else theme().ink,
            handwritten=is_steps,
            align=LEFT,
        )
    return _sum_news(coached), [whole, *(text for name, text in lines if name != "steps")]


def _childs_way(cards: Sequence[int], target: int) -> Explanation | None:
    """Return a way by adding, taking away and small times tables, which is also the one that hints give."""
    steps = None if target in cards else easy_sums(cards).get(target)
    if not steps:
        return None
    coached = coached_sum(cards, target)
    # The coach's own wording of the same steps comes with an idea.
    same = [step.result for step in coached.steps] == [step.result for step in steps]
    return coached if same else explain_chain(steps)


def _own_target_line(cards: Sequence[int], round: RoundRecap) -> str:
    if not round.own_target:
        return ""
    way = _childs_way(cards, round.own_target) or coached_sum(cards, round.own_target)
    return translate("corner", "The children’s target: {sum} = {value}").format(
        sum=way.working, value=way.value
    )


def _sum_news(coached: CoachedSum) -> str:
    if coached.away:
        return translate("corner", "impossible: the closest is {value}").format(value=coached.value)
    # The chances come from television, where hardly a round takes a single step.
    difficulty = coached.difficulty if len(coached.steps) > 1 else 0
    return (
        translate("corner", "a gentle one"),
        translate("corner", "a medium one", "how hard the target was"),
        translate("corner", "a tricky one"),
        translate("corner", "a hard one"),
        translate("corner", "a very hard one"),
    )[bisect(_DIFFICULTIES, difficulty)]
