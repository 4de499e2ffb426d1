import shutil
import threading
import time

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from countdown_desktop.model.alphabet import FRENCH, SPANISH
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.games.headers import latest_game
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.storage.words import household_words, indexes
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.packed_words import bundled_list
from countdown_desktop.ui.pages.words.dialog import WordsDialog
from countdown_desktop.ui.parts.words.look_up import look_up_word
from countdown_desktop.ui.parts.words.preparing import prepare_words
from tests.support.seating import setup_for


@pytest.fixture
def open_words(shown):
    def open_words(rules):
        (settings := SettingsFile()).set(rules=rules)
        return shown(WordsDialog(None, settings))

    return open_words


def test_words_are_indexed_off_the_windows_thread(shown, unindexed):
    window = shown(QWidget())
    assert prepare_words(window, HouseRules()) and unindexed == []
    assert prepare_words(window, find_rules("french")) and indexes.is_indexed("french")
    assert unindexed != [threading.main_thread()] and len(unindexed) == 1


def test_indexing_can_be_cancelled(shown, unindexed, monkeypatch):
    def endless(_levels, _unfit, _alphabet, progress):
        while True:
            progress(0.5)
            time.sleep(0.005)

    monkeypatch.setattr(indexes, "pack", endless)
    window = shown(QWidget())
    timer = QTimer(interval=10, timeout=lambda: (busy := QApplication.activeModalWidget()) and busy.reject())
    timer.start()
    assert not prepare_words(window, find_rules("french")) and not indexes.is_indexed("french")
    timer.stop()


def test_using_a_dictionary_brings_its_language_and_says_so(open_words, unindexed):
    page = open_words(HouseRules(conundrum_pack="Week 3")).dictionaries
    page.names.setCurrentRow(2)
    page.use.click()
    assert SettingsFile().now.rules == replace(find_rules("french"), conundrum_pack="Week 3")
    assert len(unindexed) == 1 and unindexed != [threading.main_thread()]
    assert page.report.toPlainText() == (
        "New games will use “French”. Changed to suit the language: Cards of each letter, Faces of the "
        "letter dice. Left as you had it: Pack of conundrums."
    )


def test_a_list_is_imported_in_the_language_that_is_chosen(open_words, reply, qtbot, tmp_path):
    def in_spanish(preview):
        (box,) = (box for box in preview.findChildren(QComboBox) if box.findData("spanish") >= 0)
        assert box.currentData() == "english"
        box.setCurrentIndex(box.findData("spanish"))

    page = open_words(HouseRules()).dictionaries
    (path := tmp_path / "Clase.txt").write_text("año\nniño\n", encoding="utf-8")
    reply(path, in_spanish, lambda preview: preview.import_.click())
    page.import_.click()
    assert open_dictionary("clase").alphabet == SPANISH and "AÑO" in open_dictionary("clase")
    assert SettingsFile().now.rules == replace(find_rules("spanish"), dictionary="Clase")
    reply("Remove")
    page.remove.click()
    assert SettingsFile().now.rules == find_rules("spanish")


@pytest.mark.parametrize(("preset", "kept"), [("german", "MÜSLI"), ("box", "MUSLI")])
def test_a_household_word_is_spelt_in_the_alphabet_in_use(open_words, preset, kept):
    allowed = open_words(find_rules(preset)).household.allowed
    allowed.entry.setText("Müsli")
    allowed.add.click()
    assert household_words.load().allowed == (kept,)


def test_a_word_is_looked_up_in_its_alphabet(shown, reply):
    verdicts = []

    def look_up(dialog):
        dialog.entry.setText("año")
        dialog.entry.returnPressed.emit()
        verdicts.append(dialog.verdict.text())
        dialog.reject()

    reply(look_up)
    look_up_word(shown(QWidget()), find_rules("spanish"))
    assert verdicts == ["✓ AÑO is allowed"]


def test_starting_and_reopening_a_game_index_off_the_windows_thread(players, unindexed):
    players.window.play(setup_for(dictionary="french"))
    assert players.window.table.game.alphabet == FRENCH
    players.window.go_home()
    shutil.rmtree(indexes.folder())
    indexes._loaded.clear()
    bundled_list.cache_clear()
    assert History().dictionary("french") is None
    players.window.reopen(latest_game())
    assert players.window.table and len(unindexed) == 2 and threading.main_thread() not in unindexed
