"""The chapters and helpers that both games' How to play share."""

from collections.abc import Iterator

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.rule_wording import dictionary_title

# Each heading, and the points under it.
Chapters = dict[str, list[str]]

RULING = "◆"


def ruling(sentence: str) -> str:
    return f"{sentence}\N{NO-BREAK SPACE}{RULING}"


def typing_time(rules: HouseRules) -> str:
    return ruling(
        translate("how_to_play", "You then have %n second(s) to type your word.", "", rules.answer_seconds)
    )


def fair_game(*points: str) -> Chapters:
    """Make the chapter on the fair game, with a game's own points in the middle."""
    first = translate("how_to_play", "When a child plays a grown-up, the app helps so that anyone may win.")
    last = translate(
        "how_to_play", "The better you get, the less help you have. You can turn it off before you start."
    )
    return {translate("how_to_play", "A fair game"): [ruling(first), *points, last]}


def time_and_words(rules: HouseRules) -> Iterator[str]:
    if not rules.clock_seconds:
        yield translate("how_to_play", "There is no time limit: go on when everyone is ready.")
    else:
        yield translate("how_to_play", "You have %n second(s) to think.", "", rules.clock_seconds)
        if rules.may_end_early:
            yield ruling(translate("how_to_play", "If everyone is ready, you may stop early."))
        else:
            yield translate("how_to_play", "The clock always runs to the end.")
    yield ruling(
        translate(
            "how_to_play", "The dictionary is “{name}”. Plurals count; names and abbreviations do not."
        ).format(name=dictionary_title(rules.dictionary))
    )
    if rules.shortest_word > 1:
        yield translate("how_to_play", "A word needs at least %n letter(s).", "", rules.shortest_word)
    yield ruling(translate("how_to_play", "If you all agree, you can overrule the dictionary."))
    yield ruling(translate("how_to_play", "Anyone may sit out, come back or join between rounds or turns."))
