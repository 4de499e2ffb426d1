"""The table's last word on a word, in either game."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from countdown_desktop.model.actions import CorrectTypo, Ruling
from countdown_desktop.model.lexicon import Verdict
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.words import household_words
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.i18n import phrase, say, translate
from countdown_desktop.ui.table.table import Table


def why(table: Table[Any], verdict: Verdict, *, with_spellings: bool = True) -> str:
    """The verdict's reason, with other spellings for a word that the dictionary lacks."""
    reason = phrase(verdict.reason)
    if verdict.reason.code != "not_in_dictionary":
        return reason
    if verdict.word in household_words.load().banned:
        return translate("table", "one of your banned words")
    spellings = table.players_table.spellings.of(verdict.word)[:2] if with_spellings else ()
    if not spellings:
        return reason
    return translate("table", "{reason}; it has {words}").format(reason=reason, words=", ".join(spellings))


def one_of_each_length(mendings: Sequence[str]) -> list[str]:
    """The commonest of each length, the longer first, so that a commoner short word costs no point."""
    commonest = {len(word): word for word in reversed(mendings)}
    return sorted(commonest.values(), key=len, reverse=True)


def mend_button(table: Table[Any], name: Hashable, box: Box, seat: int, word: str, key: str = "") -> None:
    """For paper. The word is one of the host's `mendings`."""
    label = translate("table", "Meant {word}").format(word=word)
    table.button(name, box, label, table.offer(CorrectTypo(seat, word)), key, Style.PEN)


def ruling_button(
    table: Table[Any], name: Hashable, box: Box, verdict: Verdict, key: str = "", style: Style = Style.QUIET
) -> None:
    """Overrules the dictionary, and then offers to make that ruling the household's for good."""
    if not verdict.open_to_ruling:
        return
    if verdict.ruled and table.host.officials.knows(verdict.word) != verdict.valid:
        label = translate("table", "Always allow") if verdict.valid else translate("table", "Always strike")
        # Another button, so that the focus goes back to the table and Enter moves on.
        button = table.button(
            ("always", name), box, label, partial(_remember, table, verdict, label), key, style
        )
    else:
        label = translate("table", "Strike it") if verdict.valid else translate("table", "Allow it")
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
