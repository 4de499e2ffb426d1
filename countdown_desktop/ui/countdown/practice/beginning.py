"""Opens the table for practice or a lesson."""

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.countdown.practice import begin_practice, open_progress
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.i18n import say
from countdown_desktop.ui.parts.words.preparing import prepare_words


def practise(page: Page, setup: Setup) -> None:
    """Sit down at the first puzzle, or say on the page why there is none."""
    navigator = page.navigator
    try:
        if prepare_words(page, setup.rules):
            navigator.sit_at(begin_practice(setup, open_progress(navigator.settings), navigator.time))
    except Refusal as refusal:
        page.show_error(say(refusal.reason))
