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
    assert table.prompt == "Solved! Ben scores 10" and table.page.items["meaning"].text().startswith(
        "sculpture: "
    )
    assert table.page.items["printed board"].golden and table.page.items["card", 0].state.name == "GOLD"
    assert table.page.items["conundrum"].answer == "SCULPTURE" and "buzzed at 3.2 s" in table.shown


def test_a_press_before_the_card_shows_is_ignored(table):
    table.sit(rounds="C").buzz("Ann")
    assert table.board == "" and table.game.round.buzzed_at == {}


def test_later_buzzes_do_nothing_and_land_in_no_answer(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.type("10011scu0lp-ture")
    assert table.game.round.buzzer == 0 and table.rack == "SCULPTURE"


def test_a_held_key_is_no_press(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    send_key(table, Qt.Key.Key_1, "1", repeat=True)
    assert table.game.clock.running


def test_a_seat_key_is_the_physical_key(table, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.input.keys.sys.platform", "linux")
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
    assert table.prompt == "Ben, spell the word!" and table.game.round.buzzed_at == {1: 4000}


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
    assert table.hint == "Those are not the letters on the card"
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
    table.click("give up")
    assert table.cost == "Ben is out of this round"
    assert table.prompt == "Nobody got it" and "SCULPTURE" in table.shown
    assert "sculpture: " in table.shown  # It is spelled on the cards, over its meaning.


def test_written_conundrums_score_every_right_answer(table):
    table.sit(count=3, rounds="C", conundrum_mode="written").start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    table.wait(30)
    table.claim("Ann", "sculpture")
    table.claim("Ben", "cuts")
    table.claim("Cleo", "sculpture")
    table.score()
    assert table.game.totals == (10, 0, 10)


def test_a_short_card_is_spelled_on_the_keyboard_on_the_screen(table):
    table.sit(rounds="C").start_conundrum("GRITE")
    assert table.board == "GRITE"
    table.click(("plaque", 1))
    table.tap_keys("TIGG")
    table.click(("key", "delete"))
    table.tap_keys("ER")
    table.click("main")
    assert table.game.totals == (0, 10)


def test_the_filter_shows_the_answer_only_while_its_key_is_held(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.buzz("Ben")
    table.press("Down", "Return")
    table.wait(60)
    assert table.prompt == "Look away, everyone but Ben!" and "SCULPTURE" not in table.shown
    table.hold("Down")
    assert table.page.items["filter"].answer == "SCULPTURE" and "SCULPTURE" not in table.said
    table.let_go("Down")
    assert table.prompt == "Ben, were you right?" and "SCULPTURE" not in table.shown
    table.press("Return")
    assert table.game.totals == (0, 10)


def test_after_a_wrong_look_the_answer_stays_hidden_and_the_clock_runs_on(table):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    table.wait(10)
    table.click(("plaque", 0), "look", "hold", "wrong")
    assert (table.may_buzz, table.host.timer.seconds_left) == (["Ben"], 20)
    assert table.cost == "Ann is out of this round" and "SCULPTURE" not in table.shown


def test_a_house_without_the_filter_has_no_look(table):
    table.sit(rounds="C", filter_look=False).start_conundrum("TRUCEPLUS")
    table.buzz("Ann")
    assert "look" not in table.page.items


def test_a_tie_goes_to_sudden_death(table):
    table.sit(count=3, rounds="L", tie_break="sudden_death").play_letters("EDUCATION", "cat", "", "cot")
    table.press("Return")
    assert table.prompt.startswith("Sudden death!")
    table.start_conundrum("TRUCEPLUS")
    assert sorted(table.may_buzz) == ["Ann", "Cleo"]


def test_a_french_answer_is_revealed_with_its_accents(table):
    table.sit(rounds="C", dictionary="french", conundrum_letters=(7, 7)).start_conundrum("TREFENE")
    table.wait(3.2)
    table.buzz("Ben")
    table.answer("fenetre")
    assert table.page.items["conundrum"].answer == "FENÊTRE"
