"""A row of buttons of which one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.button import Style
from countdown_desktop.ui.i18n import translate

T = TypeVar("T", bound=str)


def compose_choices(
    page: Page, row: Box, labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """Put down a button for each label. Its item is ("choice", its key in `labels`)."""
    for (name, label), box in zip(labels.items(), row.row(len(labels), 8), strict=True):
        style = Style.PAPER if name == chosen else Style.QUIET
        button = page.button(("choice", name), box, label, partial(choose, name), style=style)
        if name == chosen:
            button.setAccessibleDescription(translate("people", "Chosen"))
