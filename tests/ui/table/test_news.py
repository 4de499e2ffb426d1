"""Costs, the change of leader, the Corner and the second window."""

from msgspec.structs import replace

from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, EnterNumbers, SayWords
from countdown_desktop.model.crashword import dice
from countdown_desktop.model.crashword.actions import Build, RollForStart, RollJokers, RollLetters
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.table.corner import corner, meaning
from tests.support.crashword_play import DICE, PLAIN
from tests.support.plain_pages import PlainTable, sit_plainly
from tests.support.screens import checks
from tests.support.seating import setup_for


def play(table, *actions):
    for action in actions:
        table.host.do(action)


def spell(table, *words):
    play(table, EnterLetters("EDUCATION"), StartClock(), EndClock(), SayWords(dict(enumerate(words))))


def test_what_cost_points_says_so_until_it_is_undone(players, monkeypatch):
    monkeypatch.setattr(dice, "roll_for_start", lambda *_: ("yellow",))
    monkeypatch.setattr(dice, "roll_jokers", lambda _: ("yellow", "blue", "red", "pink"))
    monkeypatch.setattr(dice, "roll_letters", lambda *_: PLAIN)
    setup = setup_for("crashword", letter_dice=DICE)
    seats = tuple(replace(seat, help=replace(seat.help, head_start=10)) for seat in setup.seats)
    table = sit_plainly(players, setup=replace(setup, seats=seats))
    play(table, RollForStart(), RollJokers(), RollLetters())
    players.press("0")
    play(table, Build("C"))
    assert table.items["cost"].text() == "Ben loses 3 points" and not list(
        checks.out_of_place(players.window)
    )
    players.click("undo the cost")
    assert table.game.totals == (10, 10) and "cost" not in table.items


def test_a_change_of_leader_has_its_moment_but_the_first_points_have_none(players):
    players.settings.set(reduced_motion=False)
    table = sit_plainly(players, count=2)
    spell(table, "COAT", "")
    assert not table.celebrations
    play(table, Next())
    spell(table, "", "CAUTION")
    assert [moment.text for moment in table.celebrations] == ["Ben takes the lead!"]


def test_the_corner_has_meanings_beside_its_words_and_the_steps_of_a_sum(players, monkeypatch):
    monkeypatch.setattr(
        PlainTable,
        "compose_play",
        lambda table: corner(table, Box(44, 380, 868, 150), table.game.recap()[-1]),
    )
    table = sit_plainly(players, count=2, rounds="LN")
    spell(table, "COAT", "")
    word = table.items["corner word", 0].text()
    assert len(word) == 9 and table.items["corner meaning", 0].text() == meaning(table, word) != ""
    assert not [*checks.cut_text(players.window), *checks.faint_text(players.window)]
    play(table, Next(), EnterNumbers((25, 4, 1, 2, 3, 7), 100))
    assert "4 × 25 = 100" in players.shown


def test_the_second_window_follows_the_table_with_nothing_to_press(players, monkeypatch):
    monkeypatch.setattr(
        PlainTable,
        "compose_for_audience",
        lambda room: (room.compose_play(), rooms.append(room.players_table)),
    )
    table, rooms = sit_plainly(players), []
    players.window.toggle_second_window()
    second = players.window.second_window
    play(table, EnterLetters("EDUCATION"), StartClock())
    players.wait(12)
    assert second.page.items["dial"].figure == "18" and "status line" not in second.page.items
    rooms.clear()
    play(table, EndClock())
    table.refresh()
    players.settle()
    assert rooms == [table] and not list(checks.controls_in_the_room(second))
