"""Home, set-up, the history and the dialogs."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from countdown_desktop.model.alphabet import ENGLISH
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.seats import Help
from countdown_desktop.storage.classes.class_lists import keep_class
from countdown_desktop.storage.importing.tables import Text
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import preset_rules
from countdown_desktop.storage.words.word_list_reader import word_importer
from countdown_desktop.ui.pages.classes.lists import ListsDialog
from countdown_desktop.ui.pages.words.pack_editor import PackEditor
from countdown_desktop.ui.parts.importing.dialog import ImportDialog
from tests.support import past_games
from tests.support.screens import countdown


def home_and_set_up(tour):
    tour.see("home-first")
    tour.see_second_window("second-window-waiting")
    tour.settings.set(rules=preset_rules("box" if tour.settings.now.language not in ("", "en") else "french"))
    tour.window.set_up("countdown")
    tour.see("set-up-language")
    tour.click("keep")
    tour.settings.set(rules=HouseRules())
    tour.see("set-up-first")
    tour.type("Grandma\n" + tour.cast.names[0])
    tour.see("set-up-next-name")
    tour.press("Esc")
    tour.see("set-up-children")
    tour.press("Esc")
    tour.see("set-up-one")

    people = _keep_the_cast(tour)
    first, second, *_ = people.all[1:]
    people.keep(replace(second, child=True, help=Help(head_start=10, hints=True)))
    people.call_youngest(second.id, people.all)
    past_games.save(past_games.letters_game(("CRATE", "CAT")))
    tour.window.set_up("countdown")
    tour.wait_for(tour.page.reader)
    tour.see("set-up-countdown")
    tour.see_dialog("dialog-fair-game", lambda: tour.click("change help"))
    tour.click(("change", second.id))
    tour.see("set-up-person")
    tour.click("another key")
    tour.see("set-up-new-key")
    tour.press("Esc", "Esc", "Ctrl+Shift+N")
    tour.click(("person", first.id), "computer")
    tour.press(tour.page.line_up.seats[0].key)
    tour.see("set-up-crashword")
    tour.press("PgDown")
    tour.click(("change", tour.page.line_up.seats[-1].id))
    tour.see("set-up-computer")
    tour.press("Esc", "Return", "Ctrl+W")
    tour.see("home")
    people.keep(*(people.called(f"{name[:27]} {number}") for number, name in enumerate(tour.cast.names * 2)))
    tour.window.set_up("countdown")
    tour.see("set-up-many")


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
    cards = [ConundrumCard("", "ACCIDENTALLY", "hard", "Not on purpose"), ConundrumCard("", "CAT")]
    tour.see_dialog(
        "dialog-pack", lambda: window.run_dialog(PackEditor(window, "Week 3", cards, ENGLISH, bool))
    )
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
    _open(tour, tour.window.show_history)
    for key, tab in zip("123", ("games", "players", "bin"), strict=True):
        tour.press(key)
        tour.see(f"history-no-{tab}")
    _keep_the_cast(tour)
    for day, game in enumerate(("crashword", *["countdown"] * 8)):
        _save_a_game(tour, game, day)
    _save_a_game(tour, "crashword", 9).write_text("{")
    past_games.save(past_games.comings_and_goings(tour.setup("countdown", rounds="LNCLL")), 10)
    _open(tour, tour.window.show_history)
    tour.see("history-games")
    tour.press("Return")
    for name in ("result", "letters", "numbers", "conundrum"):
        tour.see(f"history-{name}")
        tour.press("Right")
    tour.press("Esc", "Down")
    tour.see("history-damaged")
    tour.press("End", "Return")
    tour.see("history-crashword-result")
    tour.press("Right")
    tour.see("history-crashword")
    tour.press("Esc", "2")
    tour.see("history-players")
    tour.click(("game", "crashword"))
    tour.see("history-players-crashword")
    tour.see_dialog("dialog-rename", lambda: tour.press("F2"))
    tour.press("1", "Del", "3")
    tour.see("history-bin")
    tour.see_dialog("dialog-delete", lambda: tour.click("erase"))


def league(tour):
    _open(tour, tour.window.show_league)
    tour.see("league-empty")
    _keep_the_cast(tour)
    for day in range(370, 379):
        _save_a_game(tour, "countdown", day)
    _open(tour, tour.window.show_league)
    tour.see("league")
    tour.press("3", "End")
    tour.see("league-last")
    tour.see_dialog("dialog-print-league", lambda: tour.press("P"))


def evening(tour):
    _keep_the_cast(tour)
    for seed in range(2):
        setup = replace(tour.setup("countdown", rounds="LNL"), seed=seed)
        past_games.save(past_games.played_at_random(setup), past_games.TODAY)
    record = past_games.played_at_random(tour.setup("countdown", rounds="LLN"))
    tour.window.reopen(past_games.save(record, past_games.TODAY))
    tour.wait_for(tour.page.bests)
    tour.see("finale-evening")
    tour.see_second_window("second-window-evening")
    tour.press("T")
    tour.see("finale-evening-race")
    _open(tour, tour.window.show_league)
    tour.see("league-today")


def a_class(tour):
    tour.window.set_up("countdown")
    if "keep" in tour.page.items:
        tour.click("keep")
    tour.see_dialog("dialog-class-lists-empty", lambda: tour.window.run_dialog(ListsDialog(tour.window)))
    tour.see_dialog("dialog-teams-no-class", lambda: tour.click("teams"))
    keep_class("Class 4B", tour.cast.names * 3)
    tour.see_dialog("dialog-class-lists", lambda: tour.window.run_dialog(ListsDialog(tour.window)))
    tour.see_dialog("dialog-teams", lambda: tour.click("teams"), lambda dialog: dialog.count.setValue(12))
    tour.in_dialog(lambda: tour.click("teams"), lambda dialog: dialog.use.click())
    tour.see("set-up-teams")


def _keep_the_cast(tour):
    people = People(tour.settings)
    people.keep_table("countdown", tour.setup("countdown").seats)
    return people


def _save_a_game(tour, game, day):
    setup = replace(tour.setup(game, rounds="LNL", winning_score=12), seed=day)
    return past_games.save(past_games.played_at_random(setup), day)


def _open(tour, show):
    show()
    tour.wait_for(tour.page)
