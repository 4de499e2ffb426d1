from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.storage.games.saves import path_for
from countdown_desktop.storage.words.mime_words import mime_words
from tests.support.crashword_play import HAND
from tests.support.listening import listen_to_voice
from tests.support.players import everything_in


def on_show(window, word="ELEPHANT"):
    return word in everything_in(window).upper()


def given_away(players, word="ELEPHANT"):
    return on_show(players.window, word) or word in players.said.upper()


def test_the_word_stays_secret_until_it_is_guessed(players, table):
    table.sit(3).roll(HAND)
    twin = table.second_window()
    for typed in ("elephant", "\n", "\n", "\n"):
        players.type(typed)
        assert not given_away(players) and not on_show(twin)
    assert players.prompt == "Watch Ann. Who can guess the word?"
    players.press("0")
    assert players.game.totals == (5, 0, 3) and table.word == "ELEPHANT"
    assert "".join(die.look.colour[0] for die in table.racked()) == "ryryyryy"
    players.press("Ctrl+Z")
    assert not given_away(players)


def test_the_voice_says_the_word_only_once_it_is_guessed(players, table, monkeypatch):
    voice = listen_to_voice(players, monkeypatch)
    table.sit(3).roll(HAND)
    for typed in ("elephant", "\n", "\n", "\n"):
        players.type(typed)
        assert "elephant" not in "".join(voice.hear()).lower()
    players.press("0")
    assert "elephant" in voice.hear()[0]


def test_a_plaque_in_a_mime_names_the_guesser_and_is_no_crash(players, table):
    table.sit(3, points=10).roll(HAND)
    players.type("elephant\n")
    assert table.notes() == ["CRASH"] * 3
    players.press("Return")
    assert table.notes() == ["", "Guessed it", "Guessed it"]
    players.click(("plaque", 0), ("plaque", 1))
    players.click(("plaque", 2), gap_ms=100)
    assert players.game.totals == (15, 13, 10)


def test_the_word_is_entered_masked_on_the_keyboard_on_screen(players, table):
    table.sit().roll(HAND)
    players.click(*(("key", key) for key in (*"SHEEPP", "delete")))
    assert len(players.page.items["mime word"].displayText()) == 5 and not given_away(players, "SHEEP")
    players.click("main")
    assert players.game.turn.mime.verdict.word == "SHEEP"


def test_the_word_shows_only_while_the_key_or_the_button_is_held(players, table):
    table.sit().roll(HAND)
    twin = table.second_window()
    players.type("elephant")
    for _ in ("as it is typed", "before the timer", "while it runs"):
        players.wait(1)
        QTest.keyPress(players.window.focusWidget(), Qt.Key.Key_Up)
        assert on_show(players.window) and not on_show(twin)
        QTest.keyRelease(players.window.focusWidget(), Qt.Key.Key_Up)
        assert not on_show(players.window)
        players.wait(1)
        QTest.mousePress(players.page.items["peek"], Qt.MouseButton.LeftButton)
        assert on_show(players.window)
        QTest.mouseRelease(players.page.items["peek"], Qt.MouseButton.LeftButton)
        assert not on_show(players.window)
        players.press("Return")
    assert players.game.phase is Phase.MIMING


def test_a_peek_ends_when_the_window_loses_the_keyboard(players, table):
    table.sit().roll(HAND)
    players.type("elephant\n")
    QTest.keyPress(players.window.focusWidget(), Qt.Key.Key_Up)
    assert on_show(players.window)
    QCoreApplication.sendEvent(players.window, QEvent(QEvent.Type.WindowDeactivate))
    assert not on_show(players.window)


def test_suggestions_are_private_and_can_be_changed_or_replaced(players, table):
    table.sit().roll(HAND)
    words = []
    for _ in range(3):
        players.press("Down")
        words.append(players.game.turn.mime.verdict.word)
        assert players.page.items["secret"].text() == "● ● ●" and words[-1] not in players.said
    assert len(set(words)) == 3 and set(words) <= set(mime_words("english"))
    players.click("retype")
    players.type("elephant\n")
    assert players.game.turn.mime.verdict.word == "ELEPHANT"


def test_suggestions_are_in_the_language_of_the_dictionary(players, table):
    table.sit(dictionary="french").roll(HAND)
    for _ in range(10):
        players.press("Down")
        assert players.game.turn.mime.verdict.word in mime_words("french")


def test_an_unknown_word_is_refused_unnamed_and_can_be_taken_on_trust(players, table):
    table.sit().roll(HAND)
    players.type("pikachu\n\n")
    assert players.page.notice == "Not in the dictionary" and not given_away(players, "PIKACHU")
    players.click("on trust")
    assert players.game.phase is Phase.MIME_READY


def test_undoing_a_false_crash_keeps_the_secret_word_being_typed(players, table):
    table.sit(points=10).roll(HAND)
    players.type("ele0pha")
    players.click("undo")
    players.type("nt\n")
    assert (players.game.turn.mime.verdict.word, players.game.totals) == ("ELEPHANT", (10, 10))


def test_no_key_gives_up_a_mime(players, table):
    table.sit(points=10).roll(HAND)
    players.press("Esc", "Return", "Esc", "Down", "Esc", "Return", "Esc", "Return")
    assert players.game.phase is Phase.MIMING
    players.click("give up")
    assert table.cost.endswith("but nobody guessed it, −3")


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
    table.sit(points=10).roll(HAND)
    players.type("elephant\n\n")
    players.wait(31)
    assert table.cost == "Ann mimed ELEPHANT, but nobody guessed it, −3"
    players.press("0")
    assert players.game.totals == (15, 13) and not table.cost
