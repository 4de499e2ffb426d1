"""Plaques, seat keys, and comings and goings."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.actions import EndClock, Join, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, TurnCard
from countdown_desktop.model.crashword import dice
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers, RollLetters
from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.storage.people import People
from countdown_desktop.ui.canvas.pieces.clock import ClockSwitch
from tests.support.crashword_play import DICE, STAR
from tests.support.plain_pages import sit_plainly
from tests.support.players import button
from tests.support.screens import checks
from tests.support.screens.tour import LONG_NAMES
from tests.support.screens.writing import writings
from tests.support.seating import newcomer, seats, setup_for


def play(table, *actions):
    for action in actions:
        table.host.do(action)


def notes(table):
    return [table.items["plaque", seat].face[:2] for seat in range(len(table.game.seats))]


@pytest.fixture
def star(players, monkeypatch):
    """Ann has rolled a star."""
    monkeypatch.setattr(dice, "roll_for_start", lambda *_: ("yellow",))
    monkeypatch.setattr(dice, "roll_jokers", lambda _: ("yellow", "blue", "red", "pink"))
    monkeypatch.setattr(dice, "roll_letters", lambda *_: STAR)
    table = sit_plainly(players, "crashword", 2, letter_dice=DICE)
    play(table, RollForStart(), RollJokers(), RollLetters())
    return table


def test_plaques_say_what_a_press_means_and_take_none_otherwise(players):
    table = sit_plainly(players, levels=(0, 0, 2))
    play(table, EnterLetters("EDUCATION"), StartClock())
    assert notes(table) == [("", ""), ("", ""), ("computer", "")] and not table.items["plaque", 0].live
    play(table, EndClock())
    assert notes(table)[:2] == [("It’s mine", ""), ("It’s mine", "")]
    players.click(("plaque", 1))
    assert table.game.round.owners == (1,)


def test_a_plaque_keeps_its_note_beside_a_score_of_two_digits(players):
    table = sit_plainly(players, levels=(0, 0, 0, 0))
    plaque = table.items["plaque", 0]
    plaque.show_seat(plaque.seat, 88, plaque.face._replace(note="Wait for 20", key="1"))
    with writings() as written:
        players.window.grab()
    assert "Wait for 20" in [each.text for each in written if each.widget is plaque]


def test_a_doubled_call_is_one_call_and_a_late_crash_is_none(players, star):
    assert notes(star) == [("CRASH", "1"), ("CRASH", "0")]
    play(star, StartClock())
    players.wait(0.1)
    players.press("0", gap_ms=0)
    assert not star.game.turn.calls
    players.press("1")
    players.press("1", gap_ms=200)
    players.click(("plaque", 1))
    players.click(("plaque", 1), gap_ms=200)
    assert sorted(star.game.turn.calls) == [(0, 3), (1, 4)]


def test_a_buzz_counts_at_once_from_a_hand_that_was_hammering(players):
    table = sit_plainly(players, rounds="C")
    players.press("0", "0", "0", gap_ms=80)
    play(table, TurnCard())
    players.press("0", gap_ms=80)
    assert table.game.round.buzzer == 2


def test_a_buzz_paints_the_stopped_clock_before_the_table_is_composed(players, monkeypatch):
    table, happened = sit_plainly(players, rounds="C"), []
    play(table, TurnCard())
    players.settle()
    monkeypatch.setattr(ClockSwitch, "draw", lambda switch, *_: happened.append(f"on: {switch.on}"))
    table.composed.connect(lambda: happened.append("composed"))
    players.press("1")
    assert happened[:2] == ["on: False", "composed"]


@pytest.mark.parametrize(("how", "what"), [("press", "Space"), ("click", "switch")])
def test_a_doubled_push_of_the_switch_pauses(players, how, what):
    table = sit_plainly(players)
    play(table, EnterLetters("EDUCATION"), StartClock())
    getattr(players, how)(what, what, gap_ms=250)
    assert table.game.clock.paused
    getattr(players, how)(what)
    assert table.game.clock.running


def test_a_seat_sits_out_from_its_plaque_and_comes_back_from_the_menu(players):
    table = sit_plainly(players)
    players.click(("seat control", 2))
    players.pick("Sit out")
    assert table.items["plaque", 2].face.out and notes(table)[2][0] == "sitting out"
    assert "Cleo sits out" in players.shown and ("seat control", 0) not in table.items
    items = players.window.menus.items
    assert not items["sit out"].isEnabled()
    items["come back"].menu().popup(players.middle_of("main"))
    assert [action.text() for action in QApplication.activePopupWidget().actions()] == ["Cleo"]
    players.pick("Cleo")
    assert not table.items["plaque", 2].face.out


def test_a_newcomer_takes_a_gap_with_a_key_and_a_colour_of_their_own(players):
    table = sit_plainly(players, count=2)

    def fill_in(form):
        players.type("ann\n")
        assert "Two players are called" in form.trouble.text()
        form.name.setText("Gran")
        form.gap.setCurrentIndex(0)
        players.click(button(form, "OK"))

    players.in_dialog(players.window.menus.items["join"].trigger, fill_in)
    gran = table.game.seats[2]
    assert (gran.name, gran.key, gran.colour) == ("Gran", "5", "red")
    assert sorted(range(3), key=lambda seat: table.items["plaque", seat].x()) == [0, 2, 1]
    assert People(players.settings).all == [gran]


def test_someone_of_the_household_joins_with_their_help_and_a_token_that_is_free(players):
    gran = Seat("gran", "Gran", "1", "blue", help=Help(hints=True))
    People(players.settings).keep(*seats(), gran)
    table = sit_plainly(players, count=2)

    def choose(form):
        offered = [form.who.itemText(place) for place in range(3)]
        players.click(button(form, "OK"))
        return offered

    assert players.in_dialog(table.join, choose) == ["Gran", "Someone new", "Computer 1: child"]
    assert table.game.seats[2] == replace(gran, key="5", colour="red")
    assert People(players.settings).get("gran") == gran


@pytest.mark.parametrize(("choice", "name", "level"), [(0, "Guest 1", 0), (3, "Piston", 3)])
def test_a_guest_or_a_computer_joins_with_no_typing_and_is_not_kept(players, choice, name, level):
    table = sit_plainly(players, count=2)
    players.in_dialog(table.join, lambda form: (form.who.setCurrentIndex(choice), form.accept()))
    assert (table.game.seats[2].name, table.game.seats[2].level) == (name, level)
    assert People(players.settings).all == []


@pytest.mark.parametrize("count", [2, 4, 5, 6, 7, 12])
@pytest.mark.parametrize("larger", [False, True])
def test_names_and_scores_can_be_read_from_a_sofa(players, count, larger):
    setup = setup_for(count=count)
    seats = zip(setup.seats, LONG_NAMES, strict=False)
    seats = tuple(replace(seat, name=name, help=replace(seat.help, head_start=99)) for seat, name in seats)
    players.settings.set(larger_text=larger)
    players.window.resize(*checks.SMALLEST)
    play(
        sit_plainly(players, setup=replace(setup, seats=seats)),
        EnterLetters("EDUCATION"),
        StartClock(),
        EndClock(),
    )
    players.settle()
    for check in (checks.small_names, checks.cut_text, checks.out_of_place, checks.faint_text):
        assert not list(check(players.window))


def test_undoing_a_newcomer_clears_the_plaque_away(players):
    table = sit_plainly(players)
    play(table, Join(newcomer(table.game), 0))
    players.press("Ctrl+Z")
    assert ("plaque", 3) not in table.items
