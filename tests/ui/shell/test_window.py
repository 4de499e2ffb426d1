import errno
import gc
import sys
import weakref

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QAbstractAnimation, QTimer
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.games.headers import games_folder, saved_games
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.words.word_lists import remove_word_list
from countdown_desktop.ui.shell.error_handler import ErrorHandler
from tests.support.imports import import_word_list
from tests.support.listening import listen_to_speaker
from tests.support.players import Players, everything_in
from tests.support.seating import setup_for

AWKWARD = ["<b>Al</b>", "R&D", "../x", "%1", "%n", "{0}", "{name}", "😀", "שרה", "Sam(s)"]


@pytest.mark.parametrize("name", AWKWARD)
def test_names_show_as_typed(table, name):
    setup = setup_for(rounds="L")
    table.sit_at(replace(setup, seats=(replace(setup.seats[0], name=name), setup.seats[1])))
    assert table.prompt == f"{name}, vowel or consonant?"
    table.play_letters("EDUCATION", "coat", "")
    assert table.prompt == f"{name} scores 4 with COAT"
    table.press("PgDown")
    assert f"{name}’s score sheet" in table.shown and f"{name}: 4 points" in table.shown
    table.press("Return")
    assert table.prompt == f"{name} wins by four points!"


def test_a_failing_disk_gives_one_warning_and_saving_resumes(table, monkeypatch):
    def refuse(path, data):
        raise Refusal("file_unwritable", path=path, cause="No space left on device")

    table.sit()
    with monkeypatch.context() as full_disk:
        full_disk.setattr("countdown_desktop.storage.games.saves.write_bytes", refuse)
        table.press("V", "C")
        assert table.shown.count("not being saved") == 1 and "No space left" in table.shown
    table.wait(4)
    assert "not being saved" not in table.shown
    assert len(load(saved_games()[0])[1].round.cards) == 2


def test_sleep_in_mid_round_comes_back_paused(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(10)
    table.time.wall_ahead += 3_600_000
    table.wait(1)
    assert table.prompt.startswith("Paused") and table.host.timer.seconds_left == 20


def test_an_unexpected_error_saves_the_game_and_says_where_it_and_the_log_are(table, home, monkeypatch):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(4.5)
    monkeypatch.setattr(sys, "excepthook", ErrorHandler(table.window).catch)
    table.page.items["stop"].on_press(lambda: 1 / 0)

    def read(dialog):
        dialog.reject()
        return dialog.text()

    table.page.items["stop"].click()
    told = table.in_dialog(table.settle, read)
    assert str(home / "errors.log") in told and str(saved_games()[0]) in told and "Traceback" not in told
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    clock = load(saved_games()[0])[1].clock
    assert clock.paused and clock.elapsed == 4500


def test_the_home_page_tells_of_a_damaged_game_and_of_damaged_settings(qtbot, home):
    games_folder().mkdir(parents=True)
    (games_folder() / "cut.json").write_text('{"version": 1, "id"')
    players = Players()
    assert "cut.json is damaged" in players.shown
    players.leave()

    (home / "settings.json").write_text("[[[")
    players = Players()
    assert "settings.json was damaged" in players.shown
    players.leave()


def test_no_timer_runs_when_nothing_moves(table):
    def running():
        table.window.table.ticker.tick()
        timers = [timer for timer in table.window.findChildren(QTimer) if timer.isActive()]
        animations = table.window.findChildren(QAbstractAnimation)
        return timers + [each for each in animations if each.state() != QAbstractAnimation.State.Stopped]

    table.sit().press(*"CCCCCCVVV")
    assert not running()
    table.press("Space")
    assert running()
    table.press("Space")
    assert not running()


def test_deals_verdicts_and_the_last_ten_seconds_are_announced(table):
    table.sit().deal("AEUDRWROS")
    assert "A. E. U. D. R. W. R. O. S" in table.page.announcer.said
    table.press("Return")
    table.wait(19)
    assert table.page.announcer.said == "Find the longest word you can"
    table.wait(1)
    assert table.page.announcer.said == "10"
    table.wait(10)
    table.claim("Ann", "erodes")
    assert "Ann: ERODES, there is only one E" in table.page.announcer.said


def test_the_first_round_of_a_kind_explains_itself_once(table):
    table.sit()
    assert "Use each card only once" in table.shown
    table.play_letters("EDUCATION", "", "")
    table.press("Return")
    assert "Use each card only once" not in table.shown


def test_tab_reaches_a_button_and_enter_presses_it(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Tab")
    assert table.window.focusWidget().accessibleName() == "Change a ruling"
    table.press("Return")
    table.pick("Do not allow COAT")
    assert table.game.totals == (0, 3)


def test_the_second_window_shows_the_board_and_never_a_secret(table):
    table.sit(rounds="NC", answer_entry="pass_the_laptop")
    table.window.toggle_second_window()
    table.settle()
    television = table.window.second_window
    table.type("732")
    assert not [box for box in television.findChildren(QLineEdit) if box.isVisible() or box.text()]
    table.press("Return", *"LSSSS")
    assert "732" not in everything_in(television)
    table.press("S", "Return")
    table.wait(12)
    assert "732" in everything_in(television) and "18 seconds left" in everything_in(television)
    assert not [each for each in television.findChildren(QAbstractButton) if each.isVisible() and each.live]
    table.press("Ctrl+W")
    assert "The game will show here" in everything_in(television)


def test_the_sounds_follow_the_game_and_stop_with_the_clock(table):
    speaker = listen_to_speaker(table)
    table.settings.set(clock_sound="ticks")
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(1)
    table.buzz("Ben")
    table.wait(5)
    table.answer("sculpture")
    table.press("Return")
    assert speaker.played == ["card", "card", "tick-1", "tock-1", "buzzer-2", "right", "winner"]
    assert speaker.stopped == ["tick-1", "tock-1"]


def test_the_about_box_has_the_licences_and_disowns_any_tie_to_the_makers(players):
    def read(dialog):
        text = everything_in(dialog) + dialog.licences.toPlainText()
        dialog.accept()
        return text

    text = players.in_dialog(players.window.show_about, read)
    assert "not affiliated" in text and "Permission is hereby granted" in text and "Kevin Atkinson" in text


def test_settings_take_effect_at_once_and_last(players):
    def choose(dialog):
        dialog.switches["high_contrast"].click()
        dialog.volume.setValue(30)
        dialog.accept()

    players.in_dialog(lambda: players.click("settings"), choose)
    assert players.page.grab().toImage().pixelColor(2, 2).name() == "#000000"
    kept = type(players.settings)().now
    assert kept.high_contrast and kept.volume == 30


def test_a_game_that_has_been_left_is_let_go_of(table, qtbot):
    table.sit().press("V")
    host = weakref.ref(table.host)
    table.press("Ctrl+W")
    gc.collect()
    assert host() is None


def test_a_word_list_removed_in_mid_game_still_referees_that_game(table, tmp_path):
    (tmp_path / "ours.txt").write_text("coat\nduct\n")
    import_word_list(tmp_path / "ours.txt", "ours")
    table.sit(dictionary="ours")
    remove_word_list("ours")
    table.play_letters("EDUCATION", "duct", "caution")
    assert table.game.totals == (4, 0)


def test_the_warning_puts_the_systems_own_error_into_words(table, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.sit()
    monkeypatch.setattr("os.fsync", full)
    table.press("V")
    warning = table.page.items["unsaved"].text()
    assert warning == "This game is not being saved: the disk is full. You can play on."
