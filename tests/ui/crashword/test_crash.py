import pytest

from countdown_desktop.model.crashword.turn import Phase
from tests.support.crashword_play import PLAIN, SKULL


def test_a_seat_key_steals_the_turn_while_the_roller_types(players, table):
    players.settings.set(reduced_motion=False)
    table.sit().roll(SKULL)
    players.type("sh0")
    assert [moment.text for moment in players.page.celebrations] == ["Ben stole the turn!"]
    players.type("ow")
    players.press("Return", gap_ms=600)
    assert players.prompt == "Ben, roll the letter dice" and table.word == ""
    assert players.page.items["die", 2].look.picked_out and "burst" in players.page.items
    table.letters()
    assert "burst" not in players.page.items and not players.page.celebrations
    assert players.page.items["wild", 0].look.colour == "yellow"
    players.type("ship\n")
    assert players.game.totals == (0, 4)


def test_shouts_that_come_second_to_a_steal_cost_nothing(players, table):
    table.sit(3, points=10).roll(SKULL)
    players.press("0", "5", "1", "0", gap_ms=80)
    assert (players.prompt, players.game.totals) == ("Cleo, roll the letter dice", (10, 10, 10))


def test_a_shout_reaches_past_the_secret_word_being_typed(players, table):
    table.sit().roll("C&!SHWODEPLT")
    players.type("ele0")
    assert players.prompt == "Ben, roll the letter dice"


def test_a_false_shout_says_what_it_cost_and_the_roller_plays_on(players, table):
    table.sit(points=10).roll()
    players.type("sh")
    players.click(("plaque", 1))
    players.type("a00d")
    assert table.cost == "Ben shouted CRASH with no skull, −3" and table.notes() == ["CRASH", "CRASH"]
    players.type("e\n")
    assert players.game.totals == (15, 7) and not table.cost


def test_undoing_a_false_crash_keeps_the_letters_typed_since(players, table):
    table.sit(points=10).roll()
    players.type("sh0ade")
    players.click("undo", "main")
    assert (table.word, players.game.totals, table.cost) == ("SHADE", (10, 10), "")


@pytest.mark.parametrize(("points", "silences"), [(0, False), (10, True)])
def test_a_silenced_seat_is_told_so(players, table, points, silences):
    table.sit(points=points, false_shout_silences=silences).roll()
    players.press("0")
    assert table.cost.endswith("No CRASH on the next roll")
    assert table.notes() == ["CRASH", "keep quiet"]


@pytest.mark.parametrize("seconds", [0, 31])
@pytest.mark.parametrize("special", ["CR", "*R", "C&"], ids=["plain", "star", "hand"])
def test_nothing_but_the_die_itself_tells_of_a_skull(players, table, special, seconds):
    def look(faces):
        players.settings.set(hints_seen=())
        table.sit().roll(special + faces[2:])
        players.type("sh")
        players.wait(seconds)
        die = players.page.items["die", 2]
        return players.shown.splitlines(), (die.look._replace(face=""), die.geometry())

    (plain, plain_die), (skull, skull_die) = look(PLAIN), look(SKULL)
    assert [pair for pair in zip(plain, skull, strict=True) if pair[0] != pair[1]] == [("A", "skull")]
    assert plain_die == skull_die


def test_the_skull_lands_in_a_new_place_from_roll_to_roll(players, table):
    table.sit()
    places = set()
    for _ in range(4):
        table.roll(SKULL)
        die = players.page.boxes["die", 2]
        places.add((die.x // 120, die.y // 100))
        players.click("give up")
    assert len(places) > 2


def test_a_skull_called_after_the_bell_steals_nothing_and_costs_nothing(players, table):
    table.sit(points=10).roll(SKULL)
    players.type("sh")
    players.wait(31)
    players.type("0ot\n")
    assert players.game.totals == (14, 10)


def test_a_computers_shout_is_seen_and_heard(players, table, monkeypatch):
    buzzes = []
    monkeypatch.setattr(players.window.sounds, "buzz", buzzes.append)
    table.sit(levels=(0, 5)).roll(SKULL)
    while players.game.phase is Phase.BUILDING:
        players.wait(0.5)
    assert "Ben shouted CRASH and stole the turn" in players.shown and buzzes == [1]
