from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox

from countdown_desktop.model.seats import Help


def keys(players):
    return [seat.key for seat in players.page.seats]


def row(players, part, place):
    return part, players.page.seats[place].id


def test_the_last_table_is_remembered_so_a_rematch_is_one_click(players):
    players.click("countdown")
    players.type("Ann\nBen")
    players.click("add")
    players.type("Cleo")
    players.click(row(players, "youngest", 2))
    players.press("Return")
    assert players.prompt == "Cleo, vowel or consonant?"
    first = players.game.setup

    players.press("Ctrl+W")
    players.click("again")
    assert players.game.seats == first.seats and players.game.setup.seed != first.seed
    assert players.prompt == "Cleo, vowel or consonant?"


def test_a_player_keeps_their_id_from_game_to_game(players):
    players.click("countdown")
    players.type("Ann\nBen\n")
    ben = players.game.seats[1].id
    players.press("Ctrl+N", "Ctrl+A")
    players.type("BEN")
    players.page.items[row(players, "name", 1)].setText("Dev")
    players.press("Return")
    assert players.game.seats[0].id == ben != players.game.seats[1].id


def test_names_are_unique_ignoring_case(players):
    players.click("countdown")
    players.type("Ann\nann \n")
    assert players.page.notice == "Two players are called ann"


def test_nobody_has_to_type_a_name(players):
    players.press("Return", "Return", "Return")
    assert players.prompt == "Player 1, vowel or consonant?"


def test_tables_seat_two_to_twelve_or_two_to_six(players):
    for game, most in (("countdown", 12), ("crashword", 6)):
        players.window.set_up(game)
        assert not players.page.items[row(players, "remove", 0)].isEnabled()
        while players.page.items["add"].isEnabled():
            players.click("add")
        assert len(set(keys(players))) == len({seat.colour for seat in players.page.seats}) == most


def test_keys_can_be_tried_and_rebound_but_never_to_a_letter(players):
    players.click("countdown")
    assert keys(players) == ["1", "0"]
    players.click(row(players, "key", 0))
    players.press("Q")
    assert "cannot be a letter" in players.page.notice
    players.press("/")
    players.press("/")
    assert "That is the key of Player 1." in players.shown
    players.click(row(players, "key", 1))
    players.press("/")
    assert keys(players) == ["0", "/"]


def test_a_removed_seat_takes_only_its_own_name(players):
    players.click("countdown")
    players.type("Ann\nBen")
    players.click("add")
    players.type("Cleo")
    players.click(row(players, "remove", 0))
    players.click("main")
    assert [(seat.name, seat.key) for seat in players.game.seats] == [("Ben", "1"), ("Cleo", "0")]


def test_a_seat_can_be_given_help_or_to_a_computer(players):
    def help_out(dialog):
        dialog.findChild(QSpinBox).setValue(20)
        dialog.findChild(QCheckBox).click()
        dialog.accept()

    def hand_over(dialog):
        dialog.findChild(QComboBox).setCurrentIndex(4)
        dialog.accept()

    players.click("countdown")
    players.in_dialog(lambda: players.click(row(players, "who", 0)), help_out)
    players.in_dialog(lambda: players.click(row(players, "who", 1)), hand_over)
    players.click("main")
    assert players.game.totals == (20, 0)
    assert (
        players.game.seats[0].help == Help(20, every_answer_scores=True) and players.game.seats[1].level == 4
    )


def test_the_shorter_game_is_one_click_away(players):
    players.click("crashword")
    assert "About 27 minutes" in players.shown
    players.click("other length")
    assert "First to 50" in players.shown
    players.press("Ctrl+N")
    assert "15 rounds" in players.shown and "pencil" in players.shown
    players.click("other length")
    players.click("main")
    assert players.game.order == "LLNLC"


def test_a_computer_takes_no_room_between_peoples_keys(players):
    players.click("countdown")
    players.click("add computer")
    assert keys(players)[:2] == ["1", "0"] and len(set(keys(players))) == 3
