import pytest
from msgspec.structs import replace

from countdown_desktop.model.alphabet import SPANISH
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.storage.games.saves import path_for
from tests.support.computer_table import ComputerTable
from tests.support.crashword_play import DICE, PLAIN
from tests.support.players import everything_in
from tests.support.screens import checks
from tests.support.screens.writing import writings
from tests.support.seating import setup_for


def die(letter):
    return "die", PLAIN.index(letter)


def test_typing_takes_a_die_before_a_wild_and_shows_what_the_wild_stands_for(players, table):
    table.sit().roll(wilds=2)
    players.type("sheep")
    assert [each.look.colour for each in table.racked()] == ["", "", "", "yellow", ""]
    assert table.names("wild") == ["wild as E", "wild: any letter"] and "S, in the word" in table.names("die")
    assert players.page.items["main"].label == "Done, 5 points"
    players.press("Return")
    assert players.game.totals == (5, 0) and table.pegs(0) == (0, 5)
    assert "Dictionary Corner" in players.shown and players.page.items["meaning"].text().startswith("SHEEP: ")
    assert players.prompt == "Ben, roll the jokers"


@pytest.mark.parametrize(("typed", "reason"), [("q", "Q"), ("7", "letters"), ("+", "letters")])
def test_what_the_dice_cannot_spell_is_refused_with_the_reason(players, table, typed, reason):
    table.sit().roll()
    players.type("zé" + typed)
    assert table.word == "ZE" and reason in players.page.items["status line"].text()


def test_a_word_is_made_by_mouse_alone(players, table):
    table.sit().roll()
    players.click(die("S"), die("W"), die("H"), die("W"), ("wild", 0), ("key", "I"), die("P"))
    assert table.word == "SHIP" and "keyboard" not in players.page.items
    players.click("main")
    assert players.game.totals == (4, 0)


def test_a_double_click_moves_one_die(players, table):
    table.sit().roll()
    players.type("shade")
    spot = players.middle_of(die("H"))
    players.click_at(spot)
    players.click_at(spot, gap_ms=150)
    assert table.word == "SADE"


def test_a_wild_gives_way_to_a_die_that_comes_free(players, table):
    table.sit().roll()
    players.type("ee")
    players.click(die("E"))
    assert [each.accessibleName() for each in table.racked()] == ["E, in the word"]


def test_no_key_gives_up_a_turn_or_strikes_its_word(players, table):
    keys = ("Esc", "Return", "Backspace", "Del", "Down", "Up", "Esc")
    table.sit(points=10).roll()
    players.click(("wild", 0))
    players.press(*keys)
    assert players.game.phase is Phase.BUILDING and "keyboard" not in players.page.items
    players.type("shade\n")
    players.press(*(key for key in keys if key != "Return"))
    assert players.game.totals == (15, 10)


@pytest.mark.parametrize("points", [0, 10])
def test_giving_up_says_so_with_undo_beside_it(players, table, points):
    table.sit(points=points).roll()
    players.wait(10)
    players.click("give up")
    assert table.cost == "Ann made no word" + ", −3" * bool(points)
    players.click("undo", "main")
    assert (players.game.totals[0], players.host.timer.seconds_left) == (points, 20)


def test_hammering_enter_neither_skips_the_result_nor_takes_the_penalty(players, table):
    table.sit(points=10).roll()
    players.type("shaed\n")
    players.press(*["Return"] * 8, gap_ms=250)
    assert players.game.phase is Phase.RULING
    players.click(("meant", 0))
    table.roll()
    players.type("shade\n")
    players.press(*["Return"] * 8, gap_ms=250)
    assert "Ben spelled SHADE, +5" in players.shown and table.word == "SHADE"


@pytest.mark.parametrize(
    ("key", "word", "total"), [("Left", "PLATE", 15), ("Down", "PLTAE", 15), ("Return", "PLTAE", 7)]
)
def test_a_rejected_word_is_mended_allowed_or_paid_for(players, table, key, word, total):
    table.sit(points=10).roll()
    players.type("pltae\n")
    assert players.prompt == "Is PLTAE a word? You all decide"
    assert players.page.items["meant", 0].label == "Meant PLATE"
    players.press(key)
    assert (table.word, players.game.totals[0], bool(table.cost)) == (word, total, total < 10)


def test_a_double_click_on_allow_it_rules_once(players, table):
    table.sit().roll()
    players.type("pltae\n")
    spot = players.middle_of("ruling")
    players.click_at(spot)
    players.click_at(spot, gap_ms=120)
    assert players.game.totals == (5, 0) and len(players.game.turns) == 1


def test_a_hint_is_for_the_seat_that_has_them_and_is_marked_on_the_sheet(players, table):
    table.sit(help=Help(hints=True), winning_score=6).roll()
    players.press("F2")
    assert f"Start with {players.game.turn.hint}" in players.said
    players.type("shade\n")
    table.roll()
    assert "take hint" not in players.page.items
    players.type("plates\n\n")
    players.press("S")
    assert players.page.items["pad"].lines == [("SHADE · with a hint", ("5", "0")), ("PLATES", ("0", "6"))]


def test_a_wild_can_be_any_letter_of_the_games_alphabet(players, table):
    setup = replace(setup_for("crashword", letter_dice=DICE), alphabet=SPANISH)
    players.window.sit_at(ComputerTable(setup).host)
    table.start().roll(wilds=2)
    players.compose("á")
    players.click(("wild", 0), ("key", "Ñ"))
    players.type("oñ")
    assert table.word == "AÑOÑ"


def test_a_half_typed_word_is_finished_after_the_bell(players, table):
    table.sit().roll()
    players.type("sha")
    players.wait(31)
    assert players.prompt == "Time’s up! Ann, finish your word"
    players.press("Backspace")
    players.type("o")
    assert "not begun again" in players.page.notice
    players.press("Up")
    players.wait(20)
    players.type("ade")
    players.wait(10)
    assert players.game.totals == (5, 0)


def test_done_waits_for_the_bell_when_the_clock_may_not_end_early(players, table):
    table.sit(may_end_early=False).roll()
    players.type("shade\n")
    assert players.page.items["main"].label == "Wait for the timer" and players.game.totals == (0, 0)
    players.wait(31)
    players.press("Return")
    assert players.game.totals == (5, 0)


def test_crash_gives_another_turn_and_crashword_wins_unless_struck(players, table):
    table.sit().roll()
    players.type("crash\n")
    assert players.prompt == "Ann, roll the jokers" and "has another turn" in players.shown
    table.roll()
    players.type("crashword\n")
    assert players.prompt == "Ann spelled CRASHWORD!" and table.word == "CRASHWORD"
    players.rule("Do not allow CRASHWORD")
    assert not players.game.finished and players.prompt == "Ben, roll the jokers"


def test_crashword_wins_from_behind_and_no_second_enter_skips_it(players, table):
    table.sit().roll(wilds=3)
    players.type("orchestrated\n")
    table.roll()
    twin = table.second_window()
    for typed, prompt in (("crashword\n", "Ben spelled CRASHWORD!"), ("\n", "CRASHWORD wins it for Ben!")):
        players.type(typed)
        players.press("Return", "Return", gap_ms=200)
        assert players.prompt == twin.items["prompt"].text() == prompt
    assert [
        (players.page.items["place", seat].place, total) for seat, total in enumerate(players.game.totals)
    ] == [(2, 12), (1, 9)]


def test_a_pause_or_a_dialog_hides_the_dice_and_the_word_in_both_windows(players, table):
    def hidden(page):
        faces = [item.look.face for item in page.items.values() if hasattr(item, "look")]
        return (
            len(faces) == 13
            and not any(faces)
            and set(table.names("die", page) + table.names("wild", page)) == {"Hidden die"}
        )

    table.sit().roll()
    twin = table.second_window()
    players.type("shi")
    assert [each.look.face for each in table.racked(twin)] == ["S", "H", "I"]
    assert not list(checks.controls_in_the_room(players.window.second_window))
    assert "Tap" not in everything_in(twin) and "Space" not in everything_in(twin)
    with players.host.hold():
        players.settle()
        assert hidden(players.page) and hidden(twin)
    players.click("timer handle")
    players.type("p0")
    players.click(("plaque", 1))
    assert hidden(players.page) and hidden(twin)
    players.press("Space")
    assert table.word == "SHI" and not players.game.silenced(1)


def test_undo_brings_the_word_back_paused(players, table):
    table.sit().roll()
    players.wait(10)
    players.type("shade\n")
    players.press("Ctrl+Z")
    assert table.pegs(0) == (0, 0) and table.word == ""
    players.press("Return")
    assert table.word == "SHADE" and players.host.timer.seconds_left == 20


def test_a_game_reopens_paused_with_its_word_and_its_time(players, table):
    table.sit().roll()
    players.type("shi")
    players.wait(12)
    players.window.reopen(path_for(players.host.record))
    players.settle()
    assert players.prompt.startswith("Paused")
    players.press("Space")
    assert table.word == "SHI" and players.host.timer.seconds_left == 18


def test_a_long_meaning_in_the_corner_is_cut_short_and_not_made_tiny(players, table, monkeypatch):
    table.sit().roll()
    long = "an alloy of mercury with another metal, used by dentists to fill cavities in teeth " * 2
    monkeypatch.setattr(players.host.officials.referee, "glossary", Glossary(meaning=lambda word: long))
    players.type("shade\n")
    meaning = players.page.items["corner meaning", 0]
    with writings() as written:
        players.page.grab()
    (size,) = (each.pixels / players.page.unit for each in written if each.widget is meaning)
    assert size >= 17.5 and meaning.text().startswith("an alloy of mercury")


def test_a_late_click_for_more_time_does_not_strike_the_word(players, table):
    table.sit().roll()
    players.type("shade")
    players.wait(31)
    spot = players.middle_of("more time")
    players.wait(16)
    players.click_at(spot)
    assert players.game.totals == (5, 0) and "change a ruling" in players.page.items
