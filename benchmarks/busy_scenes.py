"""What busy_time.py has the window do."""

import contextlib
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

from busy_watch import Watch, support
from PySide6.QtWidgets import QTabWidget

from countdown_desktop.model.actions import Finish, StartClock
from countdown_desktop.model.countdown.actions import PickNumbers
from countdown_desktop.model.countdown.number_cards import must_reach
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import SettingsFile

PAST_GAMES = 100
# Few of these targets can be reached, and then the solver must try everything.
FRACTIONS: dict[str, Any] = {
    "fractions_allowed": True,
    "target_range": (9000, 9999),
    "target_source": "drawn",
}
GRADED: dict[str, Any] = FRACTIONS | {"target_source": "reachable", "numbers_grade": "hard"}
WIDE: dict[str, Any] = {"board_letters": 12, "everyone_scores": True, "answer_entry": "pass_the_laptop"}


def fill_the_household(scene: str) -> None:
    """Before the app starts: the people, and games to look back on."""
    settings, past = SettingsFile(), support("past_games")
    settings.set(language="en", people_gathered=True)
    People(settings).keep_table("countdown", support("seating").seats(4))
    if scene == "history":
        games = [past.random_game(game, count=4, seed=1) for game in ("crashword", "countdown")]
        games.append(past.played_at_random(support("seating").setup_for(rounds="NLN", **FRACTIONS)))
        for day in range(PAST_GAMES):
            past.save(games[day % len(games)], day)


def play_on(watch: Watch, done: Callable[[Any], bool]) -> None:
    """The people do anything that the rules allow, at random, and the computers play as they do."""
    table = watch.window.table
    assert table
    host, rng = table.host, Random(1)
    random_action = support(f"{host.game.setup.game}_play").random_action
    while not done(host.game):
        where = f"round {len(host.game.recap()) + 1}"
        if (
            isinstance(host.record.log[-1] if host.record.log else None, StartClock)
            and not host.timer.elapsed
        ):
            watch.rest(f"the clock's start in {where}", 2000 if host.game.rules.fractions_allowed else 300)
        elif PickNumbers in host.game.table_actions() and must_reach(host.game.rules):
            watch.rest(f"choosing the cards in {where}", 1000)
        wait = host.wake_in()
        if wait is not None and (not host.ticking or rng.random() < 0.7):
            watch.skip(f"the clock or a computer in {where}", wait)
        else:
            action = random_action(host.game, rng)
            with contextlib.suppress(Refusal):
                watch.do(f"{type(action).__name__} in {where}", partial(host.do, action))
        watch.until(f"looking for spellings in {where}", lambda: not table.spellings.reading)
    watch.rest("the last result", 300)


def sit(watch: Watch, name: str, levels: tuple[int, ...], **rules: Any) -> None:
    setup = support("seating").setup_for(name, len(levels), 1, levels, **rules)
    watch.do("opening the set-up page", partial(watch.window.set_up, name), 500)
    with patch("countdown_desktop.storage.games.hosting.new_seed", return_value=1):
        watch.do("starting the game", partial(watch.window.play, setup), 500)


def game(
    watch: Watch, name: str, levels: tuple[int, ...], *, room: bool = False, most: int = 15, **rules: Any
) -> None:
    """It is finished after `most` rounds, as people who play Crashword at random may never win."""
    if room:
        watch.do("opening the second window", watch.window.toggle_second_window, 300)
    sit(watch, name, levels, **rules)
    play_on(watch, lambda game: game.finished or len(game.recap()) > most)
    table = watch.window.table
    assert table
    if not table.game.finished:
        watch.do("finishing", partial(table.host.do, Finish()), 300)
    if not table.shows_finale:
        watch.press("the last result", "Return")
    watch.rest("the finale", 3000)
    watch.do("going home", watch.window.go_home, 300)


def practice(watch: Watch, **rules: Any) -> None:
    watch.window.settings.set(rules=HouseRules(**rules))
    for kind in "LNC":
        watch.do("opening practice", watch.window.show_practice, 300)
        with patch("countdown_desktop.storage.games.hosting.new_seed", return_value=1):
            watch.press("practice", kind)
        play_on(watch, lambda game: len(game.rounds) > 4)


def history(watch: Watch) -> None:
    window: Any = watch.window
    watch.do("opening the history", window.show_history)
    watch.until("reading the history", lambda: not window.page.reading)
    for _ in range(3):
        watch.press("the history", "Return", *["Right"] * 4, "Escape", "Down")
    watch.press("the history", "End", "2", "Down", "3", "1")
    watch.do("opening the league", window.show_league)
    watch.until("reading the league", lambda: not window.page.reading)
    watch.press("the league", "3", "End")


def dialogs(watch: Watch) -> None:
    def turn_pages(what: str, dialog: Any) -> None:
        turns = []
        if tabs := dialog.findChild(QTabWidget):
            turns = [partial(tabs.setCurrentIndex, page) for page in range(tabs.count())]
        elif what == "the house rules":
            turns = [partial(dialog.groups.setCurrentRow, page) for page in range(dialog.groups.count())]
        elif what == "printing":
            turns = [button.click for button in dialog.buttons.values()]
        elif what == "the look-up":
            watch.press(what, *"FREIND", "Return")
        for page, turn in enumerate(turns, 1):
            watch.do(f"page {page} of {what}", turn, 500)

    window = watch.window
    sit(watch, "countdown", (0, 0, 0, 0))
    play_on(watch, lambda game: len(game.rounds) > 1)
    assert window.table
    for what, open_it in {
        "the house rules": window.edit_house_rules,
        "the word lists": window.edit_words,
        "how to play": window.show_rules,
        "printing": window.print_game,
        "the settings": window.edit_settings,
        "About": window.show_about,
        "the look-up": window.look_up,
        "joining": window.table.join,
        "a question": window.table.finish,
    }.items():
        watch.dialog(what, open_it, partial(turn_pages, what))


def classroom(watch: Watch) -> None:
    # Not at the top, or the other scenes would start with these loaded.
    from countdown_desktop.storage.classes.class_lists import keep_class
    from countdown_desktop.storage.importing.tables import Text
    from countdown_desktop.storage.words.word_list_reader import word_importer
    from countdown_desktop.ui.pages.classes.lists import ListsDialog
    from countdown_desktop.ui.parts.importing.dialog import ImportDialog

    window: Any = watch.window
    keep_class("Class 4B", [f"Pupil {number}" for number in range(36)])
    words = Text("list.txt", "Word,Meaning\n" + "friend,someone you like\nbecause,for that reason\n" * 500)
    watch.do("opening the daily puzzle", window.show_daily, 300)
    watch.do("opening the board for the room", window.show_starter, 300)
    watch.press("the board for the room", *["Return"] * 4)
    watch.do("opening the set-up page", partial(window.set_up, "countdown"), 300)
    for what, open_it in {
        "teams": window.page.items["teams"].click,
        "class lists": lambda: window.run_dialog(ListsDialog(window)),
        "an import": lambda: window.run_dialog(
            ImportDialog(window, "Import", words, lambda: word_importer(words), "Ours")
        ),
    }.items():
        watch.dialog(what, open_it, lambda _: watch.rest("in a dialog", 500))


SCENES: dict[str, Callable[[Watch], None]] = {
    "countdown": partial(game, name="countdown", levels=(0, 0, 0, 3)),
    "crashword": partial(game, name="crashword", levels=(0, 0, 0, 3), most=12),
    "second-window": partial(game, name="countdown", levels=(0, 0, 0, 3), room=True, rounds="LLNC"),
    "practice": practice,
    "history": history,
    "dialogs": dialogs,
    "classroom": classroom,
    "eleven-computers": partial(game, name="countdown", levels=(0, *[5] * 11), rounds="LNLNC", **WIDE),
    "eleven-fractions": partial(game, name="countdown", levels=(0, *[5] * 11), rounds="NNNN", **FRACTIONS),
    "graded-targets": partial(game, name="countdown", levels=(0, 0), rounds="NNNN", **GRADED),
    "practice-fractions": partial(practice, **FRACTIONS),
    "five-computers": partial(game, name="crashword", levels=(0, *[5] * 5), most=8, always_a_wild=True),
    "french": partial(game, name="countdown", levels=(0, 0, 5), rounds="LLC", dictionary="french"),
}
