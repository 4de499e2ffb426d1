import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.parts.words import look_up
from countdown_desktop.ui.parts.words.look_up import LookUpDialog, look_up_word


@pytest.fixture
def ask(qtbot):
    """Types each word and Enter into one dialog."""

    def type_in(*words, **rules):
        rules = HouseRules(**rules)
        dialog = LookUpDialog(None, rules, referee(rules.dictionary))
        qtbot.addWidget(dialog)
        dialog.show()
        for word in words:
            qtbot.keyClicks(dialog.entry, word)
            qtbot.keyClick(dialog.entry, Qt.Key.Key_Return)
        qtbot.waitUntil(lambda: not dialog.spellings.reading)
        return dialog

    return type_in


def told(dialog):
    return dialog.verdict.text(), dialog.reason.text()


def test_a_word_gets_its_verdict_and_meaning_and_the_next_is_typed_over_it(ask):
    dialog = ask("dog", "tigers")
    assert told(dialog) == ("✓ TIGERS is allowed", "In the dictionary") and dialog.isVisible()
    assert "plural of TIGER: a very large wild cat" in dialog.meanings.text()
    assert "wild cat" in dialog.entry.accessibleDescription() and not dialog.online.isVisible()


def test_the_rules_in_force_decide(ask):
    verdict, reason = told(ask("color"))
    assert verdict == "✗ COLOR is not allowed" and "Not in the dictionary; it has " in reason
    assert "COLOUR" in reason
    assert told(ask("color", dictionary="american"))[0] == "✓ COLOR is allowed"
    assert told(ask("cat", shortest_word=4))[1] == "A word needs at least 4 letters"


def test_spellings_that_come_late_do_not_stand_under_the_next_word(ask, qtbot):
    dialog = ask()
    qtbot.keyClicks(dialog.entry, "freind\r")
    assert told(dialog) == ("✗ FREIND is not allowed", "Not in the dictionary")
    qtbot.keyClicks(dialog.entry, "c")
    qtbot.waitUntil(lambda: not dialog.spellings.reading)
    assert told(dialog) == ("", "")


def test_the_households_rulings_are_named(ask):
    household_words.allow("blorp")
    household_words.ban("cat")
    assert told(ask("blorp")) == ("✓ BLORP is allowed", "A word you always allow")
    assert told(ask("cat")) == ("✗ CAT is not allowed", "A word you never allow")


def test_a_word_with_no_meaning_can_be_looked_up_online(ask, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    dialog = ask("Rosinate")
    assert dialog.online.isVisible()
    dialog.online.click()
    assert opened == ["https://en.wiktionary.org/w/index.php?search=rosinate"]


def test_an_unfit_word_stands_with_no_meaning_and_no_link(ask):
    dialog = ask("shit")
    assert told(dialog)[0] == "✓ SHIT is allowed"
    assert not dialog.meanings.text() and not dialog.online.isVisible()


def test_a_verdict_goes_when_typing_starts_again(ask, qtbot):
    dialog = ask("cat")
    qtbot.keyClicks(dialog.entry, "z")
    assert told(dialog) == ("", "") and not dialog.meanings.text()


@pytest.mark.parametrize(("text", "cause"), [("<b>x", "only the letters"), ("a" * 61, "60"), ("  ", "")])
def test_what_is_no_word_is_told_why(ask, text, cause):
    dialog = ask(text)
    assert cause in told(dialog)[1] and "✓" not in told(dialog)[0] and not dialog.online.isVisible()


def test_a_dictionary_that_has_gone_is_named(qapp, monkeypatch):
    notices = []
    monkeypatch.setattr(look_up, "ask", lambda _parent, text: notices.append(text))
    look_up_word(None, HouseRules(dictionary="Club"))
    assert len(notices) == 1 and "no dictionary “Club”" in notices[0]
