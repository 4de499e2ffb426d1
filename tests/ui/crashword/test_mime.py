from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.storage.games.saves import path_for
from countdown_desktop.storage.words.mime_words import mime_words
from tests.support.crashword_play import HAND
from tests.support.players import everything_in


def given_away(players, word="ELEPHANT"):
    return word in (everything_in(players.window) + players.page.voice.said).upper()


def test_the_word_stays_secret_until_it_is_guessed(players, table):
    table.sit(3).roll(HAND)
    twin = table.second_window()
    for typed in ("elephant", "\n", "\n", "\n"):
        players.type(typed)
        assert not given_away(players) and "ELEPHANT" not in everything_in(twin).upper()
    assert players.prompt == "Ann is miming. Who can guess it?"
    players.wait(5)
    players.press("Right", "Return")
    assert players.game.totals == (5, 0, 3) and table.word == "ELEPHANT"

    players.press("Ctrl+Z")
    assert not given_away(players)
    players.press("Return")
    players.click(("guesser", 1))
    assert players.game.totals == (5, 3, 0)


def test_the_word_shows_only_while_the_key_or_the_button_is_held(players, table):
    table.sit().roll(HAND)
    twin = table.second_window()
    players.type("elephant\n")
    for _ in ("before the timer", "while it runs"):
        QTest.keyPress(players.window.focusWidget(), Qt.Key.Key_P)
        assert given_away(players) and "ELEPHANT" not in everything_in(twin)
        QTest.keyRelease(players.window.focusWidget(), Qt.Key.Key_P)
        assert not given_away(players)
        QTest.mousePress(players.page.items["peek"], Qt.MouseButton.LeftButton)
        assert given_away(players)
        QTest.mouseRelease(players.page.items["peek"], Qt.MouseButton.LeftButton)
        assert not given_away(players)
        players.press("Return")


def test_a_peek_ends_when_the_window_loses_the_keyboard(players, table):
    table.sit().roll(HAND)
    players.type("elephant\n")
    QTest.keyPress(players.window.focusWidget(), Qt.Key.Key_P)
    assert given_away(players)
    QCoreApplication.sendEvent(players.window, QEvent(QEvent.Type.WindowDeactivate))
    assert not given_away(players)


def test_suggestions_are_private_and_can_be_changed_or_replaced(players, table):
    table.sit().roll(HAND)
    words = []
    for _ in range(3):
        players.press("Down")
        words.append(players.game.turn.mime.verdict.word)
        assert players.page.items["secret"].text() == "● ● ●"
    assert len(set(words)) == 3 and set(words) <= set(mime_words())
    players.press("T")
    players.type("elephant\n")
    assert players.game.turn.mime.verdict.word == "ELEPHANT"


def test_an_unknown_word_is_refused_unnamed_and_can_be_taken_on_trust(players, table):
    table.sit().roll(HAND)
    players.type("pikachu\n")
    assert players.page.notice == "Not in the dictionary" and not given_away(players, "PIKACHU")
    players.click("on trust")
    assert players.game.phase is Phase.MIME_READY


def test_undo_and_reopening_never_show_the_word(players, table):
    table.sit().roll(HAND)
    players.type("elephant\n\n")
    players.window.reopen(path_for(players.host.record))
    players.settle()
    for _ in range(2):
        assert not given_away(players)
        players.press("Ctrl+Z")
    assert players.page.items["mime word"].text() == ""


def test_a_guess_in_the_last_second_is_named_after_the_bell(players, table):
    table.sit().roll(HAND)
    players.type("elephant\n\n")
    players.wait(31)
    assert "nobody guessed it" in players.shown
    players.click(("guesser", 1))
    assert players.game.totals == (5, 3)
