import pytest
from PySide6.QtCore import QTranslator

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui import theme
from countdown_desktop.ui.pages.help.rules_page import RulesPage
from countdown_desktop.ui.pages.house_rules.dialog import HouseRulesDialog
from countdown_desktop.ui.pages.words.dialog import WordsDialog
from countdown_desktop.ui.shell.games import GAMES

RULES = HouseRules(dictionary="W" * 100, rounds="L" * 200, target_source="drawn")


class Wordy(QTranslator):
    """A language whose every text is a third longer, and whose shortest are longer still."""

    def isEmpty(self):
        return False

    def translate(self, context, text, note=None, n=-1):
        return text + " en" * max(2, len(text) // 9) if context[0].islower() else None


@pytest.fixture(autouse=True)
def large_and_wordy(qapp, monkeypatch):
    font, palette, wordy = qapp.font(), qapp.palette(), Wordy()
    monkeypatch.setattr(theme, "_in_use", theme.theme())
    theme.use_theme(high_contrast=False, larger_text=True, reduced_motion=False)
    qapp.installTranslator(wordy)
    yield
    qapp.removeTranslator(wordy)
    qapp.setFont(font)
    qapp.setPalette(palette)


@pytest.mark.parametrize(
    "make",
    [
        lambda: HouseRulesDialog(None, GAMES, RULES, in_play=True),
        lambda: WordsDialog(None, SettingsFile()),
        lambda: RulesPage(None, GAMES, RULES, "countdown"),
    ],
    ids=["house rules", "words", "how to play"],
)
def test_each_dialog_fits_a_small_screen(shown, make):
    dialog = shown(make())
    assert dialog.width() <= 1000 and dialog.height() <= 560


def test_no_page_of_rules_scrolls_sideways(open_rules, qapp):
    dialog = open_rules(RULES)
    assert dialog.main.horizontalScrollBar().maximum() == 0
    dialog.more.click()
    for place in range(dialog.groups.count()):
        dialog.groups.setCurrentRow(place)
        qapp.processEvents()
        assert dialog.pages.currentWidget().horizontalScrollBar().maximum() == 0
