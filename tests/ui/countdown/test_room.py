"""The board for the room."""

import threading

import pytest
from msgspec.structs import replace
from tests.support.starter_players import dealt, open_starter

from countdown_desktop.host.countdown.puzzles import Conundrum, LettersPuzzle, NumbersPuzzle
from countdown_desktop.storage.games.saves import games_folder
from countdown_desktop.ui.jobs import Job
from countdown_desktop.ui.shell.home import Home
from countdown_desktop.ui.sound.sounds import Sounds
from tests.support.clumsy import Clumsy
from tests.support.players import Players, everything_in


def cards_of(page):
    return [item.accessibleName() for name, item in page.items.items() if name[0] == "card"]


def main_label(players):
    return players.page.items["main"].label


def test_one_press_puts_cards_up_and_three_more_go_round(players):
    first = open_starter(players)
    assert players.presses == 1
    assert cards_of(players.page) == list(first.cards)
    assert ". ".join(first.cards) in players.said

    players.press("Return")
    players.wait(29)
    assert players.page.items["dial"].figure == "1"
    players.wait(1)
    assert players.prompt == "Time is up. Pencils down!"
    assert first.corner.words[0] not in players.shown

    players.press("Return")
    for word in first.corner.shown:
        assert word in players.shown and first.meanings[word] in players.shown
        assert word in players.said

    players.press("Return")
    second = dealt(players)
    assert cards_of(players.page) == list(second.cards) != list(first.cards)
    assert players.page.items["dial"].figure == "30"
    assert not list(games_folder().glob("*"))


def test_the_mouse_alone_gets_a_sum_step_by_step(players):
    open_starter(players)
    players.click("N", "hard")
    puzzle = dealt(players)
    assert isinstance(puzzle, NumbersPuzzle) and puzzle.grade == "hard"
    players.click("main")
    players.wait(5)
    players.click("switch")
    assert str(puzzle.target) not in players.shown
    players.click("main")
    assert f"Target {puzzle.target}" in players.shown
    players.click("early")
    assert not players.page.clock.running
    steps = [players.page.items["step", place].text() for place in range(len(puzzle.best.steps))]
    assert steps == list(map(str, puzzle.best.steps)) and steps[-1].endswith(f"= {puzzle.target}")
    players.click("main")
    assert dealt(players) != puzzle
    players.click("back")
    assert isinstance(players.page, Home)


def test_a_conundrum_is_face_down_until_the_clock_starts(players):
    puzzle = open_starter(players, rounds="C")
    spaced = " ".join(puzzle.scramble)
    assert spaced not in players.shown
    players.press("Return")
    assert spaced in players.shown and puzzle.answer not in players.shown
    players.press("A")
    assert players.prompt.startswith(f"The answer is {puzzle.answer}")
    assert puzzle.meaning and puzzle.meaning in players.shown


def test_a_pause_or_a_dialog_covers_the_cards_and_stops_the_clock(players):
    puzzle = open_starter(players)

    def look_later(dialog=None):
        players.wait(60)
        assert not set(cards_of(players.page)) & set(puzzle.cards)
        if dialog:
            dialog.reject()

    players.press("Space")
    players.wait(10)
    assert not players.window.menus.items["look up"].isEnabled()
    players.press("Space")
    look_later()
    players.press("Space")
    players.in_dialog(players.window.show_about, look_later)
    assert players.page.clock.running and players.page.clock.seconds_left == 20
    assert cards_of(players.page) == list(puzzle.cards)


def test_enter_gives_nothing_away_while_the_clock_runs_or_as_the_bell_goes(players):
    open_starter(players)
    players.press("Return")
    players.wait(2)
    players.press("Return")
    players.wait(28)
    players.press("Return", gap_ms=28_100)
    assert main_label(players) == "Show the answers"


class ClumsyPlayers(Clumsy, Players): ...


@pytest.mark.parametrize("seconds", [30, 0])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_doubled_presses_neither_skip_the_answers_nor_show_them(qtbot, seconds, by_mouse):
    players = ClumsyPlayers(seed=seconds)
    try:
        open_starter(players, clock_seconds=seconds)
        round_of_labels = ["Start the clock"] * bool(seconds) + ["Show the answers", "Next puzzle"]
        for label in round_of_labels * 3:
            dealt(players)
            players.wait(1)
            assert main_label(players) == label
            players.click("main") if by_mouse else players.press("Return")
            players.wait(seconds)
    finally:
        players.leave()


def test_a_stray_key_loses_no_puzzle_and_the_grade_lasts_from_kind_to_kind(players):
    letters = open_starter(players)
    players.press("Return", "L", "0")
    assert players.page.clock.running
    players.press("C", "L")
    assert dealt(players) == letters
    players.press("1")
    for key, kind in zip("LNC", (LettersPuzzle, NumbersPuzzle, Conundrum), strict=True):
        players.press(key)
        assert isinstance(puzzle := dealt(players), kind) and puzzle.grade == "easy"


def test_it_follows_the_house_rules_as_they_change(players):
    puzzle = open_starter(players, rounds="NL", numbers_grade="easy", clock_seconds=90)
    assert isinstance(puzzle, NumbersPuzzle) and puzzle.grade == "easy"
    assert players.page.items["dial"].figure == "90"

    players.settings.set(rules=replace(players.settings.now.rules, clock_seconds=0))
    assert dealt(players) == puzzle and "dial" not in players.page.items

    players.settings.set(rules=replace(players.settings.now.rules, board_letters=7, conundrum_pack="gone"))
    players.press("L")
    assert len(dealt(players).cards) == 7
    players.press("C")
    assert not dealt(players) and "no conundrum pack called gone" in players.prompt


def test_the_window_works_while_a_puzzle_is_dealt(players):
    open_starter(players)
    free = threading.Event()
    Job(lambda _: free.wait(30))
    try:
        players.press("N")
        assert players.prompt == "Dealing…"
        players.press("Return", "A", "Space", "C")
    finally:
        free.set()
    assert isinstance(dealt(players), Conundrum) and main_label(players) == "Start the clock"


def test_it_ticks_rings_once_and_keeps_the_screen_awake(players, monkeypatch):
    heard, awake = [], []
    monkeypatch.setattr(Sounds, "_play", lambda _, name: heard.append(name))
    players.settings.set(clock_sound="ticks")
    players.window.played.connect(awake.append)
    open_starter(players, clock_seconds=6)
    awake.clear()
    players.press("Return")
    players.wait(8)
    players.press("Return")
    assert heard == ["card", "tick-1", *(f"last-{second}" for second in range(5, 0, -1)), "time-up"]
    assert len(awake) >= 3 and all(awake)
    players.press("Esc")
    assert awake[-1] is False


def test_the_second_window_shows_the_board_and_no_button(players):
    players.window.toggle_second_window()
    players.window.activateWindow()
    puzzle = open_starter(players)
    twin = players.window.second_window.page
    players.press("Return")
    players.wait(12)
    assert cards_of(twin) == list(puzzle.cards) and twin.items["dial"].figure == "18"
    players.press("A")
    assert puzzle.corner.words[0] in everything_in(twin) and "main" not in twin.items
