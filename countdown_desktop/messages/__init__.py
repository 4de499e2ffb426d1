"""Reason codes as English sentences: the command line prints them, ui translates them."""

from collections.abc import Callable

from countdown_desktop.messages import (
    classes,
    coach,
    countdown,
    crashword,
    files,
    history,
    house_rules,
    importing,
    printing,
    table,
    words,
    working,
)
from countdown_desktop.model.refusal import Reason

SENTENCES = {
    code: text
    for topic in (
        classes,
        coach,
        countdown,
        crashword,
        files,
        history,
        house_rules,
        importing,
        printing,
        table,
        words,
        working,
    )
    for code, text in topic.SENTENCES.items()
}


def sentence(reason: Reason, translate: Callable[[str], str] = str) -> str:
    """Put a reason into words. A fact that is itself a reason is worded in its place."""
    facts = {
        name: sentence(fact, translate) if isinstance(fact, Reason) else fact
        for name, fact in reason.facts.items()
    }
    return translate(SENTENCES[reason.code]).format(**facts)
