import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.conundrums import packs
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import word_lists
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.dialogs.busy import Busy, while_busy
from countdown_desktop.ui.words.dialog import WordsDialog, edit_words
from countdown_desktop.ui.words.imported import MOST_LINES


@pytest.fixture
def dialog(shown):
    return shown(WordsDialog(None, SettingsFile()))


@pytest.fixture
def bring_in(reply, tmp_path):
    def import_file(page, name, text, *replies):
        (tmp_path / name).write_text(text, encoding="utf-8")
        reply(tmp_path / name, *replies)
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
    assert "A to Z" in dialog.household.trouble.text()
    assert column.entry.text() == "R2D2" and listed(column) == []


def test_a_word_list_becomes_the_dictionary_until_it_is_removed(dialog, bring_in, reply):
    page = dialog.dictionaries
    assert not page.remove.isEnabled()
    report = bring_in(page, "Year 4.txt", "cat\ndog\ncan't\nzorbly\n")
    assert "Words: 3; skipped: 1" in report and "“can't”, on line 3" in report
    assert SettingsFile().now.rules.dictionary == "Year 4" and "ZORBLY" in referee("Year 4")
    reply("Remove")
    page.remove.click()
    assert SettingsFile().now.rules == HouseRules() and word_lists.word_list_names() == []


def test_a_pack_is_reported_by_line_and_put_in_force(dialog, bring_in):
    report = bring_in(dialog.packs, "ours.csv", "SCULPTURE,TRUCEPLUS\nSHORT\nSCULPTURE\nEDUCATION\n")
    assert report.splitlines()[1:5] == [
        "Conundrums: 2, skipped: 2, warnings: 1",
        "",
        "Line 2 skipped: the length of SHORT is 5, not nine letters",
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


def test_a_useless_file_gives_the_cause_and_changes_nothing(dialog, bring_in):
    assert "no usable conundrum" in bring_in(dialog.packs, "ours.txt", "CAT\n")
    assert SettingsFile().now.rules == HouseRules() and packs.pack_names() == ["standard"]


def test_a_long_report_is_cut_short(dialog, bring_in):
    report = bring_in(dialog.packs, "ours.txt", "SCULPTURE\n" * (MOST_LINES + 4))
    assert report.endswith("…and 3 more lines")


def test_long_work_leaves_the_window_awake_behind_an_indicator(qtbot):
    qtbot.addWidget(parent := QWidget())
    finish, seen = threading.Event(), []

    def look():
        busy = QApplication.activeModalWidget()
        QTest.keyClick(busy, Qt.Key.Key_Escape)
        seen.append((type(busy), busy.isVisible()))
        finish.set()

    QTimer.singleShot(0, look)
    assert while_busy(parent, "Reading", lambda: finish.wait(5))
    assert seen == [(Busy, True)]


def test_it_opens_ready_for_a_word(reply):
    def type_and_close(dialog):
        enter(dialog.focusWidget().parent(), "zorbly")
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    reply(type_and_close)
    edit_words(None, SettingsFile())
    assert "ZORBLY" in referee("british")
