import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.conundrums import packs
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import word_lists
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.pages.words.dialog import WordsDialog, edit_words
from countdown_desktop.ui.parts.dialogs.busy import Busy
from countdown_desktop.ui.parts.importing.report import MOST_NOTES


@pytest.fixture
def dialog(shown):
    return shown(WordsDialog(None, SettingsFile()))


def press_import(preview):
    preview.import_.click()


@pytest.fixture
def bring_in(reply, tmp_path):
    def import_file(page, name, text, *replies, in_preview=press_import):
        (tmp_path / name).write_text(text, encoding="utf-8")
        reply(tmp_path / name, in_preview, *replies)
        page.import_.click()
        return page.report.toPlainText()

    return import_file


def enter(column, word):
    QTest.keyClicks(column.entry, word)
    QTest.keyClick(column.entry, Qt.Key.Key_Return)


def listed(column):
    return [column.words.item(place).text() for place in range(column.words.count())]


def test_words_are_allowed_banned_and_forgotten(dialog):
    allowed, banned = dialog.household.allowed, dialog.household.banned
    enter(allowed, " zorbly ")
    enter(allowed, "cat")
    enter(banned, "Cat")
    assert (listed(allowed), listed(banned)) == (["ZORBLY"], ["CAT"])
    assert "ZORBLY" in referee("british") and "CAT" not in referee("british")
    allowed.remove.click()
    QTest.keyClick(banned.words, Qt.Key.Key_Delete)
    assert "ZORBLY" not in referee("british") and "CAT" in referee("british")
    assert dialog.isVisible() and listed(allowed) == listed(banned) == []


def test_what_is_no_word_is_sent_back(dialog):
    enter(column := dialog.household.allowed, "R2D2")
    assert "alphabet" in dialog.household.trouble.text()
    assert column.entry.text() == "R2D2" and listed(column) == []


def test_a_word_list_becomes_the_dictionary_until_it_is_removed(dialog, bring_in, reply):
    page = dialog.dictionaries
    assert not page.remove.isEnabled()
    report = bring_in(page, "Year 4.txt", "cat\ndog\ncan't\nzorbly\n")
    assert "Words: 3; skipped: 1" in report and "line 3): “can't”" in report
    assert SettingsFile().now.rules.dictionary == "Year 4" and "ZORBLY" in referee("Year 4")
    reply("Remove")
    page.remove.click()
    assert SettingsFile().now.rules == HouseRules() and word_lists.word_list_names() == []


def test_a_pack_is_reported_by_line_and_put_in_force(dialog, bring_in):
    report = bring_in(dialog.packs, "ours.csv", "SCULPTURE,TRUCEPLUS\nTIN\nSCULPTURE\nEDUCATION\n")
    assert report.splitlines()[1:5] == [
        "Conundrums: 2; skipped: 2; warnings: 1",
        "",
        "Line 2 skipped: the length of TIN is 3, not 4 to 12 letters",
        "Line 3 skipped: SCULPTURE is a duplicate of line 1",
    ]
    assert "Line 4 kept, with a warning" in report and "AUCTIONED" in report
    assert SettingsFile().now.rules.conundrum_pack == "ours"


def test_removing_another_pack_leaves_the_one_in_force(dialog, bring_in, reply):
    page = dialog.packs
    for name in ("a.txt", "b.txt", "c.txt"):
        bring_in(page, name, "SCULPTURE")
    page.names.setCurrentRow(2)
    page.use.click()
    page.names.setCurrentRow(1)
    reply("Remove")
    page.remove.click()
    assert packs.pack_names() == ["standard", "b", "c"] and SettingsFile().now.rules.conundrum_pack == "b"


def test_a_pack_is_replaced_only_on_a_yes(dialog, bring_in):
    bring_in(dialog.packs, "ours.txt", "SCULPTURE")
    for answer, kept in (("Cancel", "SCULPTURE"), ("Replace", "CHOCOLATE")):
        bring_in(dialog.packs, "ours.txt", "CHOCOLATE", answer)
        assert [card.answer for card in packs.load_pack("ours")] == [kept]


def test_a_file_that_cannot_be_opened_gives_the_cause(dialog, reply, tmp_path):
    (tmp_path / "ours.pdf").write_bytes(b"%PDF-1.7")
    reply(tmp_path / "ours.pdf")
    dialog.packs.import_.click()
    assert "not a text file" in dialog.packs.report.toPlainText()


def test_cancel_in_the_preview_leaves_nothing_behind(dialog, bring_in, home):
    bring_in(dialog.packs, "ours.txt", "SCULPTURE", in_preview=lambda preview: preview.reject())
    assert not home.exists()


def test_cancel_while_the_scrambles_are_made_leaves_nothing_behind(dialog, bring_in, home, monkeypatch):
    cancelled, made, scrambled = threading.Event(), [], packs.scrambled

    def slowly(answer, *others):
        cancelled.wait(5)
        made.append(answer)
        return scrambled(answer, *others)

    def cancel():
        if isinstance(busy := QApplication.activeModalWidget(), Busy):
            busy.reject()

    monkeypatch.setattr(packs, "scrambled", slowly)
    timer = QTimer(interval=5, timeout=cancel)
    bring_in(
        dialog.packs, "ours.txt", "SCULPTURE\nCHOCOLATE", in_preview=lambda it: (it.accept(), timer.start())
    )
    timer.stop()
    cancelled.set()
    assert Job(lambda progress: None).wait(5000)
    assert set(made) == {"SCULPTURE"} and not home.exists()


def test_a_pasted_column_becomes_a_pack_under_a_free_name(dialog, reply, qtbot):
    page = dialog.packs
    dialog.tabs.setCurrentIndex(2)
    QApplication.clipboard().setText("because\r\nfriend\r\n")
    for paste in (
        page.paste.click,
        lambda: QTest.keyClick(page.names, "v", Qt.KeyboardModifier.ControlModifier),
    ):
        with qtbot.waitActive(dialog):
            dialog.activateWindow()
        reply(press_import)
        paste()
    assert packs.pack_names() == ["standard", "Pasted list 1", "Pasted list 2"]
    assert [card.answer for card in packs.load_pack("Pasted list 2")] == ["BECAUSE", "FRIEND"]


def test_an_empty_clipboard_says_what_to_do(dialog):
    QApplication.clipboard().clear()
    dialog.dictionaries.paste.click()
    assert "copy the list" in dialog.dictionaries.report.toPlainText()


def test_an_import_clears_the_lengths_and_changes_no_other_rule(dialog, bring_in):
    SettingsFile().set(rules=(junior := find_rules("junior")))
    bring_in(dialog.packs, "ours.txt", "SCULPTURE")
    assert SettingsFile().now.rules == replace(junior, conundrum_pack="ours", conundrum_letters=())


def test_a_long_report_is_cut_short(dialog, bring_in):
    report = bring_in(dialog.packs, "ours.txt", "SCULPTURE\n" * (MOST_NOTES + 4))
    assert report.endswith("…and 3 more lines")


def test_it_opens_ready_for_a_word(reply):
    def type_and_close(dialog):
        enter(dialog.focusWidget().parent(), "zorbly")
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    reply(type_and_close)
    edit_words(None, SettingsFile())
    assert "ZORBLY" in referee("british")
