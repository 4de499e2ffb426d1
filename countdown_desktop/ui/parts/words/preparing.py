"""Gets a dictionary ready before the window needs it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.words.dictionaries import unindexed_language
from countdown_desktop.storage.words.indexes import index_of
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.busy import while_busy


def prepare_words(parent: QWidget, rules: HouseRules) -> bool:
    """Index the rules' dictionary if it needs it, before it is opened. Return False if the person cancels."""
    if not (language := unindexed_language(rules.dictionary)):
        return True
    doing = translate("words_dialog", "Getting the dictionary ready. This is done only once…")
    return while_busy(parent, doing, partial(index_of, language, aside=True)) is not None
