"""Home, set-up, the history and the dialogs."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.actions import Finish
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.ui.importing.dialog import ImportDialog
from tests.support import past_games
from tests.support.screens import countdown, crashword


def home_and_set_up(tour):
    tour.see("home-first")
    tour.see_second_window("second-window-waiting")
    tour.window.set_up("countdown")
    tour.see("set-up-first")
    for game in ("countdown", "crashword"):
        first, *others = tour.setup(game, (0, 5)).seats
        tour.settings.remember_table(game, (replace(first, help=Help(head_start=10)), *others), 0)
        tour.window.set_up(game)
        tour.see(f"set-up-{game}")
    tour.click(("key", "1"))
    tour.see("set-up-new-key")
    tour.press("Esc")
    tour.see_dialog("dialog-seat", lambda: tour.click(("who", "1")))
    tour.seat("countdown")
    tour.press("V", "Ctrl+W")
    tour.see("home")


def dialogs(tour):
    window = tour.window
    tour.settings.set(rules=HouseRules(clock_seconds=45))
    tour.seat("countdown", clock_seconds=45)
    countdown.play_to_round(tour, 3)
    tour.see_dialog("dialog-house-rules", window.edit_house_rules)
    tour.see_dialog("dialog-words", window.edit_words)
    tour.see_dialog("dialog-how-to-play", window.show_rules)
    tour.see_dialog("dialog-print", window.print_game)
    tour.see_dialog("dialog-settings", window.edit_settings)
    tour.see_dialog("dialog-about", window.show_about)
    tour.see_dialog("dialog-look-up", window.look_up)
    tour.see_dialog("dialog-join", window.table.join)
    words = Text("list.txt", "Week 1,Meaning\nfriend,someone you like\nbecause,for that reason\nno 1,\n")

    def wait_for_the_rows(dialog):
        while not dialog.bar.isHidden():
            QApplication.processEvents()

    tour.see_dialog(
        "dialog-import",
        lambda: window.run_dialog(
            ImportDialog(window, "Import", words, lambda: word_importer(words), "Ours")
        ),
        wait_for_the_rows,
    )


def history(tour):
    _open_history(tour)
    for key, tab in zip("123", ("games", "players", "bin"), strict=True):
        tour.press(key)
        tour.see(f"history-no-{tab}")
    tour.seat("crashword")
    crashword.start(tour)
    crashword.play_turns(tour, 6)
    tour.do(Finish())
    past_games.save(tour.host.record, 3)
    tour.host.store.path.write_text("{")
    tour.window.go_home()
    tour.time.now += 1000
    tour.seat("countdown", rounds="LNLL")
    countdown.play_to_round(tour, 4)
    tour.do(Finish())
    for day in range(4, 11):
        past_games.save(tour.host.record, day)
    _open_history(tour)
    tour.see("history-games")
    tour.press("Return")
    for name in ("result", "letters", "numbers"):
        tour.see(f"history-{name}")
        tour.press("Right")
    tour.press("Esc", "Down")
    tour.see("history-damaged")
    tour.press("End", "Return", "Right")
    tour.see("history-crashword")
    tour.press("Esc", "2")
    tour.see("history-players")
    tour.see_dialog("dialog-rename", lambda: tour.press("F2"))
    tour.press("1", "Del", "3")
    tour.see("history-bin")
    tour.see_dialog("dialog-delete", lambda: tour.click("erase"))


def _open_history(tour):
    tour.window.show_history()
    while tour.page.reading:
        tour.settle()
