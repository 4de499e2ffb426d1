import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.storage.conundrums import packs
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.pages.words.dialog import WordsDialog
from countdown_desktop.ui.pages.words.pack_editor import PackEditor

KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Delete}


def type_in(editor, text):
    for character in text:
        QTest.keyClick(editor.focusWidget(), KEYS.get(character, character))
        QApplication.processEvents()


def paste(editor, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(editor.table, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


@pytest.fixture
def kept():
    return []


@pytest.fixture
def editor(qtbot, reply, kept):
    def keep(dialog):
        kept.extend(dialog.cards.values())
        return True

    def open_editor(*cards):
        dialog = PackEditor(None, "Ours", cards, ENGLISH, keep)
        qtbot.addWidget(dialog, before_close_func=lambda _: dialog.done(0))
        with qtbot.waitActive(dialog):
            dialog.show()
        return dialog

    return open_editor


def test_answers_and_clues_are_typed_without_the_mouse(editor, kept):
    type_in(dialog := editor(), "busy\tA bee is this\nexperience\n\nisland")
    assert dialog.isVisible()
    dialog.save.click()
    assert [(card.answer, card.clue) for card in kept] == [
        ("BUSY", "A bee is this"),
        ("EXPERIENCE", ""),
        ("ISLAND", ""),
    ]


def test_there_is_always_another_line(editor):
    type_in(dialog := editor(), "".join(f"bus{letter}\n" for letter in "abcdefghijklmno"))
    assert dialog.news.text() == "15 cards"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "Type at least one answer"),
        ("busy\ncat", "Line 2: the length of CAT is 3, not 4 to 12 letters"),
        ("busy\nBusy", "Line 2: BUSY is a duplicate of line 1"),
        ("busy\t\tysux", "Line 1: the scramble YSUX does not have the same letters as BUSY"),
        ("busy\t" + "x" * 81, "Line 1: a clue can have at most 80 printable characters"),
        ("\tA clue", "Line 1: there is no answer"),
        ("a\tb\tc\td\te", "Type at least one answer"),
    ],
)
def test_a_fault_is_told_and_nothing_is_kept(editor, kept, text, fault):
    paste(dialog := editor(), text)
    dialog.save.click()
    assert (dialog.news.text(), kept, dialog.isVisible()) == (fault, [], True)


def test_a_card_comes_back_as_it_was_even_from_another_alphabet(editor, kept):
    cards = [ConundrumCard("AÑANAM", "MAÑANA", "hard", "Tomorrow"), ConundrumCard("", "BUSY")]
    editor(*cards).save.click()
    assert kept == cards


def test_typing_is_thrown_away_only_on_a_yes(editor, reply):
    type_in(dialog := editor(), "busy\n")
    reply("Keep typing", "Throw it away")
    dialog.reject()
    assert dialog.isVisible()
    dialog.reject()
    assert not dialog.isVisible()


def test_a_mistyped_answer_is_kept_and_pointed_out(shown, reply):
    page = shown(WordsDialog(None, SettingsFile())).packs
    reply(lambda editor: (paste(editor, "island\nfreind"), editor.save.click()))
    page.new.click()
    report = page.report.toPlainText()
    assert "with 2 cards" in report and "does not have FREIND" in report and "have ISLAND" not in report


def test_a_pack_is_typed_played_under_junior_edited_and_renamed(shown, reply):
    SettingsFile().set(rules=find_rules("junior"))
    page = shown(WordsDialog(None, SettingsFile())).packs
    assert not page.edit.isEnabled()

    def change(editor):
        editor.name.setText("Week 4")
        type_in(editor, "\b")
        editor.table.setCurrentCell(0, 1)
        type_in(editor, "\b")
        editor.save.click()

    reply(lambda editor: (paste(editor, "busy\tA bee is this\nexperience"), editor.save.click()), change)
    page.new.click()
    dealt = packs.cards_for(SettingsFile().now.rules)
    assert [(card.answer, card.clue) for card in dealt] == [("BUSY", "A bee is this"), ("EXPERIENCE", "")]
    assert "also spell BUYS" in page.report.toPlainText()
    page.edit.click()
    assert packs.pack_names() == ["standard", "Week 4"]
    assert [card.answer for card in packs.cards_for(SettingsFile().now.rules)] == ["EXPERIENCE"]
