import pytest

from countdown_desktop.model.crashword.turn import Phase
from tests.support.crashword_play import PLAIN, SKULL


def test_a_seat_key_steals_the_turn_while_the_roller_types(players, table):
    table.sit().roll(SKULL)
    players.type("sh0ow")
    assert players.page.items["stamp"].text() == "CRASH! Ben steals the turn!"
    assert players.prompt == "Ben, roll the letter dice" and table.word == ""
    table.letters()
    assert "stamp" not in players.page.items
    assert players.page.items["wild", 0].look.colour == "yellow"
    players.type("ship\n")
    assert players.game.totals == (0, 4)


def test_a_shout_reaches_past_the_secret_word_being_typed(players, table):
    table.sit().roll("C&!SHWODEPLT")
    players.type("ele0")
    assert players.prompt == "Ben, roll the letter dice"


def test_a_false_shout_is_stamped_and_silenced_and_the_roller_plays_on(players, table, qtbot):
    table.sit().roll()
    players.type("sh")
    players.click(("plaque", 1))
    assert players.page.items["false shout"].news == "No skull! Ben is silenced"
    assert players.page.items["plaque", 1].face.note == "silenced"
    players.type("a00de\n")
    assert players.game.totals == (5, 0) and len(players.game.turn.events) == 2
    qtbot.waitUntil(lambda: "false shout" not in players.page.items)


@pytest.mark.parametrize("seconds", [0, 31])
def test_nothing_but_the_die_itself_tells_of_a_skull(players, table, seconds):
    def look(faces):
        players.settings.set(hints_seen=())
        table.sit().roll(faces)
        players.type("sh")
        players.wait(seconds)
        return players.shown.splitlines(), players.page.items["die", 2].look._replace(face="")

    (plain, plain_die), (skull, skull_die) = look(PLAIN), look(SKULL)
    assert [pair for pair in zip(plain, skull, strict=True) if pair[0] != pair[1]] == [("A", "skull")]
    assert plain_die == skull_die


def test_a_computers_shout_is_stamped_and_heard(players, table, monkeypatch):
    buzzes = []
    monkeypatch.setattr(players.window.sounds, "buzz", buzzes.append)
    table.sit(levels=(0, 5)).roll(SKULL)
    while players.game.phase is Phase.BUILDING:
        players.wait(0.5)
    assert players.page.items["stamp"].news == "Ben steals the turn!" and buzzes == [1]
