from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


def send_key(table, key, text, *, scan_code=0, repeat=False, timestamp=0):
    event = QKeyEvent(
        QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, scan_code, 0, 0, text, repeat
    )
    event.setTimestamp(timestamp)
    QApplication.sendEvent(table.window.focusWidget(), event)


def test_wrong_buzz_restarts_the_clock_for_the_others(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(seconds=12)
    table.buzz("Ann")
    assert not table.page.items["switch"].on and table.board == ""
    table.wait(seconds=10)
    table.answer("SCULPTUER")
    assert table.game.clock.running and table.host.timer.seconds_left == 18
    assert table.page.items["switch"].on and table.may_buzz == ["Ben"]
    assert "SCULPTURE" not in table.shown


def test_a_right_answer_brings_the_filter_over_the_card(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(3.2)
    table.buzz("Ben")
    table.answer("sculpture")
    assert table.prompt == "Ben has it! 10 points"
    assert table.page.items["filter"].answer == "SCULPTURE" and "buzzed at 3.2 s" in table.shown


def test_a_press_before_the_card_shows_is_ignored(table):
    table.sit(rounds="C").buzz("Ann")
    assert table.board == "COUNTDOWN" and table.game.round.buzzed_at == {}


def test_later_buzzes_do_nothing_and_land_in_no_answer(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.type("10011scu0lp-ture")
    assert table.game.round.buzzer == 0 and table.page.items["buzz answer"].text() == "sculpture"


def test_a_held_key_is_no_press(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    send_key(table, Qt.Key.Key_1, "1", repeat=True)
    assert table.game.clock.running


def test_a_seat_key_is_the_physical_key(table, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.canvas.keys.sys.platform", "linux")
    monkeypatch.setattr("countdown_desktop.ui.canvas.keys._SCANNED_ROW", {19: "0"})
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    send_key(table, Qt.Key.Key_Agrave, "à", scan_code=19)
    assert table.game.round.buzzer == 1


def test_a_buzz_during_a_stall_keeps_the_time_at_which_the_key_went_down(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    send_key(table, Qt.Key.Key_Shift, "", timestamp=500)
    table.wait(10)
    table.time.now += 3000
    send_key(table, Qt.Key.Key_1, "1", timestamp=500 + 11_000)
    assert table.game.round.buzzed_at == {0: 11_000}
    assert table.host.timer.seconds_left == 15


def test_the_switch_asks_who_buzzed(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(4)
    table.click("switch")
    assert table.prompt == "Who buzzed?" and table.board == ""
    table.click(("who", 1))
    assert table.prompt == "Ben, type the word!" and table.game.round.buzzed_at == {1: 4000}


def test_nobody_just_pausing(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.press("Space", "Return")
    assert table.prompt.startswith("Paused")
    table.buzz("Ann")
    table.press("Space")
    assert table.game.clock.running and table.may_buzz == ["Ann", "Ben"]


def test_other_letters_are_a_slip_and_a_slow_typist_can_have_more_time(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.answer("sculptur")
    assert table.hint == "Those are not the nine letters on the card"
    table.wait(14)
    table.press("Up")
    table.wait(14)
    table.answer("e")
    assert table.game.totals == (10, 0)


def test_an_answer_typed_but_not_sent_goes_in_at_the_bell(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.type("sculpture")
    table.wait(15)
    assert table.game.totals == (10, 0)


def test_when_every_seat_is_out_the_answer_shows(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.wait(15)
    table.buzz("Ben")
    table.wait(1)
    table.press("Esc")
    assert table.prompt == "Nobody got it" and "SCULPTURE" in table.shown


def test_written_conundrums_score_every_right_answer(table):
    table.sit(count=3, rounds="C", conundrum_mode="written").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.wait(30)
    table.answer("sculpture", "cuts", "sculpture")
    assert table.game.totals == (10, 0, 10)


def test_a_tie_goes_to_sudden_death(table):
    table.sit(count=3, rounds="L", tie_break="sudden_death").play_letters("EDUCATION", "cat", "", "cot")
    table.press("Return")
    assert table.prompt.startswith("Sudden death!")
    table.start_conundrum("TRUCEPLUS")
    assert sorted(table.may_buzz) == ["Ann", "Cleo"]
