"""The table's last word on a word, in either game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from countdown_desktop.model.actions import CorrectTypo, Ruling
from countdown_desktop.model.lexicon import Verdict
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words import household_words
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.table.menu import open_menu
from countdown_desktop.ui.table.table import Table

# What each line of the menu says, and what it does.
Rulings = Mapping[str, Callable[[], object]]


def why(table: Table[Any], verdict: Verdict, *, with_spellings: bool = True) -> str:
    """Return the verdict's reason, with other spellings for a word that the dictionary lacks."""
    reason = phrase(verdict.reason)
    if verdict.reason.code != "not_in_dictionary":
        return reason
    if verdict.word in household_words.load().banned:
        return translate("table", "a word you never allow")
    spellings = table.players_table.spellings.of(verdict.word)[:2] if with_spellings else ()
    if not spellings:
        return reason
    return translate(
        "table", "{reason}; it has {words}", "it: the dictionary, which has these similar words"
    ).format(reason=reason, words=", ".join(spellings))


def one_of_each_length(typo_corrections: Sequence[str]) -> list[str]:
    """List the commonest of each length, the longer first, so that a commoner short word costs no point."""
    commonest = {len(word): word for word in reversed(typo_corrections)}
    return sorted(commonest.values(), key=len, reverse=True)


def correction_button(
    table: Table[Any], name: Hashable, box: Box, seat: int, word: str, key: str = ""
) -> None:
    """Put down a button, on paper, that corrects a typo to one of the host's `typo_corrections`."""
    label = translate("table", "Meant {word}", "a button: I meant this word, and mistyped it").format(
        word=word
    )
    table.button(name, box, label, table.offer(CorrectTypo(seat, word)), key, Style.PEN)


def word_rulings(table: Table[Any], verdict: Verdict) -> Rulings:
    """List what the table can do about a word: overrule its verdict, and keep an overruling for good."""
    if not (verdict.open_to_ruling and (change := table.offer(Ruling(verdict.word, not verdict.valid)))):
        return {}
    label = translate("table", "Do not allow {word}") if verdict.valid else translate("table", "Allow {word}")
    rulings: dict[str, Callable[[], object]] = {label.format(word=verdict.word): change}
    if verdict.ruled and table.host.officials.knows(verdict.word) != verdict.valid:
        label = (
            translate("table", "Always allow {word}")
            if verdict.valid
            else translate("table", "Never allow {word}")
        )
        label = label.format(word=verdict.word)
        rulings[label] = partial(_remember, table, verdict, label)
    return rulings


def change_ruling_button(table: Table[Any], box: Box, rulings: Rulings) -> None:
    """Put down the one control that leads to the rulings, if there are any."""
    if rulings and table.viewer is Viewer.PLAYERS:
        press = partial(open_menu, table, "change a ruling", rulings)
        table.button("change a ruling", box, translate("table", "Change a ruling"), press)


def ruling_button(
    table: Table[Any], name: Hashable, box: Box, verdict: Verdict, key: str = "", style: Style = Style.QUIET
) -> None:
    """Put down a button that overrules the dictionary, for a screen that asks the table to decide."""
    if verdict.open_to_ruling:
        label = translate("table", "Do not allow it") if verdict.valid else translate("table", "Allow it")
        button = table.button(
            name, box, label, table.offer(Ruling(verdict.word, not verdict.valid)), key, style
        )
        button.setAccessibleName(f"{label}: {verdict.word}")


def _remember(table: Table[Any], verdict: Verdict, label: str) -> None:
    question = translate(
        "table",
        "Keep this ruling on {word} for every game? "
        "You can change it in Options, under Words and conundrums.",
    )
    if table.ask(question.format(word=verdict.word), label) is None:
        return
    try:
        (household_words.allow if verdict.valid else household_words.ban)(verdict.word)
    except Refusal as refusal:
        table.show_error(say(refusal.reason))
    else:
        table.refresh()
