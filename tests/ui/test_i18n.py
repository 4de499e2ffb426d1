import errno
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QDialogButtonBox, QMenu

from countdown_desktop.model.refusal import because
from countdown_desktop.storage.disk.files import cause_of
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import LANGUAGES, say, translate, use_language
from tests.support.printed import A4, LETTER, Pdf


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("en", ["0 rounds", "1 round", "2 rounds"]),
        ("fr", ["0 manche", "1 manche", "2 manches"]),
        ("de", ["0 Runden", "1 Runde", "2 Runden"]),
        ("es", ["0 rondas", "1 ronda", "2 rondas"]),
    ],
)
def test_plurals(language, counted):
    use_language(language)
    assert [translate("setup", "%n round(s)", "", count) for count in range(3)] == counted


def test_the_window_and_qts_own_buttons_change_language_at_once(players):
    players.window.toggle_second_window()
    players.settings.set(language="de")
    assert players.window.second_window.windowTitle().endswith("zweites Fenster")
    assert "Hausregeln" in players.shown and "House rules" not in players.shown
    assert players.window.menuBar().actions()[0].text() == "&Datei"
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, players.window)
    assert buttons.buttons()[0].text().replace("&", "") == "Abbrechen"
    players.settings.set(language="en")
    assert "House rules" in players.shown


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_menu_item_has_a_letter_of_its_own(players, language):
    players.settings.set(language=language)
    bar = players.window.menuBar()
    menus = [menu for menu in bar.findChildren(QMenu) if menu.menuAction() in bar.actions()]
    assert len(menus) == 4
    for menu in (bar, *menus):
        labels = [item.text().lower() for item in menu.actions() if not item.isSeparator()]
        assert len({re.search("&([a-z])", label)[1] for label in labels}) == len(labels), labels


def test_a_common_system_error_is_translated():
    use_language("es")
    full = cause_of(OSError(errno.ENOSPC, "No space left on device"))
    assert say(because("file_unwritable", path="x", cause=full)).endswith("x: el disco está lleno")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their language elsewhere")
@pytest.mark.parametrize(
    ("system", "chosen", "word", "paper"),
    [
        ({"LANG": "de_DE.UTF-8"}, "", "Gesamt", A4),
        ({"LANG": "it_IT.UTF-8"}, "", "Longest word", A4),
        ({"LANG": "es_MX.UTF-8", "LANGUAGE": "it:es"}, "", "Objetivo", LETTER),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr"}, "", "Cible", LETTER),
        ({"LANG": "en_US.UTF-8"}, "de", "Gesamt", LETTER),
    ],
)
def test_printouts_follow_the_language_and_paper_the_country(tmp_path, system, chosen, word, paper):
    SettingsFile().set(language=chosen)
    rest = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    words = [sys.executable, "-m", "countdown_desktop", "print", "pad", "--out", tmp_path / "pad.pdf"]
    subprocess.run(words, env=rest | system, check=True, capture_output=True)
    pdf = Pdf(tmp_path / "pad.pdf")
    assert word.lower() in pdf.text().lower() and pdf.sizes == {paper}
