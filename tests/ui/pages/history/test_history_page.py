import csv
import gc
import weakref
from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from countdown_desktop.host.record import states_of
from countdown_desktop.model.actions import GivePoints
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.games.saves import SaveFile
from countdown_desktop.storage.people import People
from countdown_desktop.ui.canvas.pieces.chart import grid_values
from countdown_desktop.ui.pages.history import page as page_module
from countdown_desktop.ui.shell.home import Home
from tests.support.past_games import comings_and_goings, letters_game, random_game, save
from tests.support.players import button
from tests.support.screens import checks
from tests.support.seating import setup_for

GAME = letters_game(("REACTION", "STONIER"), ("CAT", "CRATE"))


def visit(players):
    players.window.show_history()
    players.wait_for(players.page)


def games(players):
    return players.rows_of(("games", False))


def line(players, name):
    return players.page.items[name].accessibleName()


def test_an_empty_history_says_what_will_be_here(players):
    players.click("history")
    assert "No games yet" in players.shown
    players.press("Down", "Del", "2")
    assert "No players yet" in players.shown
    players.press("3", "Return")
    assert "The bin is empty" in players.shown
    players.press("Esc")
    assert isinstance(players.page, Home)


def test_it_opens_before_any_game_is_read_and_leaves_no_timer_running(players):
    for day in range(20):
        save(GAME, day)
    players.window.show_history()
    assert len(games(players)) == 20 and all("Reading…" in game for game in games(players))
    players.press("End")
    players.wait_for(players.page)
    assert "1 Jan 2026" in games(players)[-1] and "Won by Ann" in games(players)[-1]
    assert not any(timer.isActive() for timer in players.page.findChildren(QTimer))
    players.window.show_history()
    assert not players.page.reading and "20 Jan 2026" in games(players)[0]


def test_the_mouse_chooses_a_game_and_a_line_of_its_pad_and_the_choice_outlasts_the_look(players):
    save(GAME, 1)
    save(letters_game(("CAT", "CRATE")), 2)
    visit(players)
    rows = players.page.items["games", False]
    players.click_at(rows.viewport().mapToGlobal(rows.visualRect(rows.model().index(1)).center()))
    assert players.page.items["result"].accessibleDescription() == "Ann, REACTION. 8; Ben, CRATE. 5"
    players.click("main")
    pad = players.page.items["pad"]
    players.click_at(pad.mapToGlobal((pad.line(1).center() * players.page.unit).toPoint()))
    assert players.prompt == "Round 2: Letters"
    players.click("back")
    assert players.page.items["games", False].currentIndex().row() == 1


def test_it_shows_who_missed_what(players):
    save(comings_and_goings(setup_for(count=3, rounds="LNCLL")))
    visit(players)
    assert "Ann, CRATE · missed 2 rounds. 5; Cleo, missed 1 round" in players.shown
    players.press("Return", "Right")
    first_round = [line(players, ("answers", place)) for place in range(3)]
    assert all(map(str.__contains__, first_round, ("not entered", "with a hint", "had not joined yet")))
    players.press("Right")
    assert "sat out" in line(players, ("answers", 0))
    assert [each.points for each in players.page.items["pad"].lines[:2]] == [("0", "8", ""), ("", "10", "0")]


def test_a_game_is_stepped_through_and_printed(players, monkeypatch):
    save(GAME)
    visit(players)
    players.press("Return")
    assert players.prompt == "Won by Ann"
    assert (
        line(players, ("standings", 0)) == "1. Player: Ann. Best word: REACTION. % of maximum: 22%. Points: 8"
    )
    chart = players.page.items["chart"]
    assert [[total for _, total in each.points] for each in chart.plot.series] == [[0, 8, 8], [0, 0, 5]]
    assert "Ben: 0 half way, 5 at the end" in chart.accessibleDescription()
    players.press("Return")
    assert "STONIER. not in the dictionary. Points: –" in line(players, ("answers", 1))
    players.press("Right")
    assert players.prompt == "Round 2: Letters" and "REACTIONS" in players.shown
    assert (
        line(players, ("answers", 1)).endswith("Points: +5. Total: 5")
        and "CRATE" in players.page.announcer.said
    )
    printed = []
    monkeypatch.setattr(players.window, "print_out", printed.append)
    players.press("Left", "P")
    assert printed[0].totals == (8, 5)


def test_a_game_that_is_left_can_be_carried_on(players):
    save(letters_game(("CAT", ""), unplayed=1))
    visit(players)
    assert "Not finished" in games(players)[0]
    players.press("C")
    assert players.game.totals == (3, 0)


def test_a_game_that_never_got_going_stays_out_and_is_soon_not_offered(players):
    players.sit().press("V", "V")
    visit(players)
    assert "No games yet" in players.shown
    players.press("Esc")
    assert "Carry on" in players.shown
    players.time.now += 86_400_000
    players.press("Ctrl+W")
    assert "Carry on" not in players.shown


def test_a_mime_in_play_stays_hidden(players):
    states = list(states_of(random_game("crashword", count=3)))
    at = next(
        at
        for at, game in enumerate(states)
        if game.phase is Phase.MIMING and len(game.turn.mime.verdict.word) > 5
    )
    save(random_game("crashword", at, count=3))
    visit(players)
    players.press("Return", "End")
    assert players.prompt.startswith("Turn") and not players.prompt.startswith(
        f"Turn {len(states[at].turns)}:"
    )
    assert states[at].turn.mime.verdict.word not in players.shown


def test_a_damaged_game_is_listed_with_its_cause(players):
    save(GAME, 1)
    save(GAME, 2).write_text('{"version":9}')
    save(GAME, 3).write_text('{"version":1}')
    visit(players)
    assert "missing required field" in players.page.items["result"].accessibleDescription()
    players.press("Return", "Down")
    assert "newer version" in players.page.announcer.said
    players.press("Down", "Return")
    assert players.prompt == "Won by Ann"


def test_a_round_shows_without_its_dictionary(players):
    save(letters_game(("CAT", "CRATE"), dictionary="grandpa"))
    visit(players)
    players.press("Return", "Right")
    assert "grandpa is no longer on this computer" in players.shown and "CRATE" in players.shown


def test_a_dictionary_is_indexed_when_one_of_its_games_is_looked_back_on(players, unindexed):
    save(letters_game(("CAT", "CRATE"), dictionary="french"))
    visit(players)
    assert unindexed == []
    players.press("Return", "Right")
    assert len(unindexed) == 1 and "Dictionary Corner" in players.shown


def test_a_deleted_game_comes_back_at_once_or_from_the_bin(players):
    path = save(GAME)
    visit(players)
    players.press("Del")
    assert "No games yet" in players.shown and not path.exists()
    players.press("Ctrl+Z")
    assert path.exists()
    players.press("Del")
    visit(players)
    players.press("3", "Return")
    assert saved_games() == [path]


def test_deleting_for_good_asks_first(players, home):
    save(GAME)
    visit(players)
    players.press("Del", "3")
    for answer, left in (("Keep it", 1), ("Delete for good", 0)):
        players.in_dialog(lambda: players.click("erase"), lambda dialog, a=answer: button(dialog, a).click())
        assert len(list(home.glob("bin/*.json"))) == left


def test_a_game_open_elsewhere_is_neither_deleted_nor_carried_on(players):
    other = SaveFile(path := save(letters_game(("CAT", ""), unplayed=1)))
    other.claim()
    visit(players)
    players.press("Del")
    assert "open in another copy" in players.page.notice and path.exists()
    told = players.in_dialog(lambda: players.press("C"), lambda box: (box.text(), box.reject())[0])
    other.close()
    assert "open in another copy" in told


def test_a_player_has_figures_and_a_chart(players):
    save(GAME, 1)
    save(letters_game(("CAT", "CRATE")), 2)
    visit(players)
    players.press("2")
    assert [line(players, name) for name in ("games", "wins", "average", "highest")] == [
        *["Games: 2", "Wins: 1", "Average: 4.0", "Highest: 8"]
    ]
    assert line(players, ("kinds", 0)) == (
        "Letters. Played: 3. Times scored: 1. Average: 2.7. % of maximum: 15%. Best word: REACTION"
    )
    assert players.page.items["chart"].accessibleDescription().endswith("8, 0")
    players.press("Return")
    assert players.said.endswith("22%, 0%")
    players.click(("game", "crashword"))
    assert line(players, "games") == "Games: 0" and line(players, ("kinds", 1)).startswith("Mimes")


def test_a_guest_of_old_can_be_remembered_with_their_games(players):
    players.settings.set(people_gathered=True)
    save(GAME)
    visit(players)
    players.press("2", "R")
    assert [person.id for person in People(players.settings).all] == [
        "ann"
    ] and "keep" not in players.page.items


@pytest.mark.parametrize("name", ["<b>Al</b>", "R&D {0} %1", "שרה 🎲"])
def test_a_new_name_shows_as_typed_and_can_be_taken_back(players, name):
    save(GAME)
    visit(players)
    players.press("2")
    players.in_dialog(
        lambda: players.press("F2"), lambda form: (form.findChild(QLineEdit).setText(name), form.accept())
    )
    players.press("1", "Return")
    assert players.prompt == f"Won by {name}"
    players.press("Esc", "2", "Ctrl+Z")
    assert name not in players.shown and players.settings.now.players["ann"] == "Ann"


@pytest.mark.parametrize(
    ("name", "answer", "trouble", "games"),
    [
        ("annie", "Put them together", "", 2),
        ("annie", "Cancel", "Another player is already called annie", 1),
        (
            "Ben",
            "Put them together",
            "Ann and Ben have played each other, so they cannot be one player",
            1,
        ),
    ],
)
def test_a_name_that_is_taken_is_offered_as_a_merge(players, name, answer, trouble, games):
    save(GAME, 1)
    save(GAME, 2, ["Annie", "Ben"])
    visit(players)
    players.press("2")

    def fill_in(form):
        form.findChild(QLineEdit).setText(name)
        QTimer.singleShot(0, lambda: button(QApplication.activeModalWidget(), answer).click())
        form.accept()
        form.hide()
        return form.trouble.text()

    assert players.in_dialog(lambda: players.press("F2"), fill_in) == trouble
    assert line(players, "games") == f"Games: {games}"


def test_export_waits_for_every_game_and_keeps_names_as_text(players, tmp_path, monkeypatch):
    for day in range(60):
        save(GAME, day, ["=1+1", "Ben"])
    save(GAME, 99).write_text("")
    monkeypatch.setattr(page_module, "ask_path", lambda parent: tmp_path / "out.csv")
    players.window.show_history()
    assert players.page.reading
    players.press("E")
    headings, first, *rest = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert ",".join(headings) == (
        "Started,Game,Finished,Player,Computer,Place,Points,Won,Best word,Share of the maximum (%),File"
    )
    assert first[1:-1] == ["Countdown", "1", "'=1+1", "0", "1", "8", "1", "REACTION", "22"]
    assert len(rest) == 119 and "without 1 unreadable game" in players.shown


def test_export_to_a_folder_that_is_not_there_says_so(players, tmp_path, monkeypatch):
    save(GAME)
    monkeypatch.setattr(page_module, "ask_path", lambda parent: tmp_path / "gone" / "out.csv")
    visit(players)
    players.press("E")
    assert players.page.notice.startswith(f"Cannot write {tmp_path / 'gone'}")


@pytest.mark.parametrize(("game", "count"), [("countdown", 12), ("crashword", 6)])
def test_no_text_is_cut_short_in_the_smallest_window(players, game, count):
    save(
        random_game(game, count=count, seed=2),
        names=[f"{c}olfeschlegelsteinhausenberger" for c in "WMABCDEFGHIJ"[:count]],
    )
    players.settings.set(larger_text=True)
    players.window.resize(1024, 600)
    visit(players)
    for key in ("1", "2", "1", "Return", *["Right"] * 15):
        players.press(key)
        assert not list(checks.cut_text(players.window))


@pytest.mark.parametrize(
    ("highest", "rules"), [(0, [0, 1]), (17, [0, 5, 10, 15, 20]), (101, [0, 50, 100, 150])]
)
def test_a_chart_is_ruled_at_round_values(highest, rules):
    assert list(grid_values(highest)) == rules


def test_a_page_left_in_mid_reading_is_let_go(players, qtbot):
    save(GAME)
    players.window.show_history()
    history, gone = weakref.ref(players.page.history), []
    players.page.destroyed.connect(lambda: gone.append(True))
    players.window.go_home()
    qtbot.waitUntil(lambda: bool(gone))
    gc.collect()
    assert history() is None


def test_random_keys_meet_no_error(players, home):
    for day in range(9):
        save(random_game(("countdown", "crashword")[day % 2], 40 * day, count=3), day)
    players.window.show_history()
    keys = ["1", "2", "3", "Up", "Down", "Right", "PgDown", "Home", "End", "Del", "Ctrl+Z", "Return", "Esc"]
    views = set()
    for key in Random(1).choices(keys, k=250):
        players.press(key)
        if not isinstance(players.page, page_module.HistoryPage):
            players.window.show_history()
        views.add(type(players.page.view).__name__)
    assert views == {"Played", "Players", "Bin", "Review"}
    assert len([*home.glob("games/*.json"), *home.glob("bin/*.json")]) == 9


def test_a_turn_whose_real_dice_were_left_out_has_its_word_and_points_but_no_best_word(players):
    players.sit("crashword", dealing="by_hand", bonus_points=True)
    players.press("1", "2", "Return")
    players.type("cat\n")
    players.host.do(GivePoints(1, 2))
    players.window.show_history()
    players.wait_for(players.page)
    players.press("Return", "Right")
    assert "Ann spelled CAT" in players.shown and "+2 bonus" in players.shown
    assert "were not entered" in players.shown and "corner" not in players.page.items
