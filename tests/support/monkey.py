"""Random keys, typing, clicks, waits and menu commands over the whole window and its dialogs.

For a long run: MONKEY_SEEDS=200 python3 packaging/launch.py test tests/ui/test_monkey.py
"""

from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QWidget,
)

from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.ui.canvas.pieces.button import Button, Pressable
from countdown_desktop.ui.canvas.pieces.card import Pile
from countdown_desktop.ui.canvas.pieces.entry import Entry
from countdown_desktop.ui.parts.dialogs.busy import Busy
from tests.support.players import Players
from tests.support.seating import setup_for

_KEYS = [
    *["Return"] * 10,
    *["Space"] * 5,
    *"VVCCCFLSSDPTHRNE1234567890,.",
    *("Esc", "Tab", "Tab", "Shift+Tab", "Up", "Down", "Left", "Right", "PgUp", "PgDown", "Home", "End"),
    *("Backspace", "Del", "F2", "Ctrl+Return", "Ctrl+Z", "Ctrl+Z", "Ctrl+A"),
]
_TYPING = (
    *("tea", "crash", "crashword", "sculpture", "a", "zzz", "café", "ß", "²", "٣", "😀", "אב", " ", "w" * 35),
    *(
        "<b>Al</b>",
        "R&D",
        "{0}",
        "%1",
        "../x",
        "0",
        "100",
        "468",
        "99999",
        "25 4 6 10 8 1",
        "(25+1)x4",
        "1/0",
    ),
)
_RULES = {
    "rounds": ("LNC", "C", "NL", "CN"),
    "clock_seconds": (30, 30, 10, 0),
    "may_end_early": (True, True, False),
    "answer_entry": ("paper", "pass_the_laptop"),
    "conundrum_mode": ("buzz", "buzz", "written"),
    "target_source": ("placer", "drawn", "reachable"),
    "tie_break": ("shared", "sudden_death"),
    "winning_score": (10,),
    "penalty": (0, 1),
    "always_a_wild": (True, False),
    "everyone_scores": (False, False, True),
    "bonus_points": (True, False),
    "mime_from_dice": (False, False, True),
}
_NO_WAY_ON = ("undo", "undo the cost", "leave", "back", "by hand")
_MOST_STEPS_TO_THE_END = 1500


class Monkey(Players):
    def __init__(self, seed):
        self.rng, self.diary, self._steps = Random(seed), [], 0
        self._dialogs = []
        self._patches = ExitStack()
        for target, stand_in in (
            ("countdown_desktop.storage.games.hosting.new_seed", lambda: self.rng.randrange(1000)),
            ("countdown_desktop.ui.pages.printing.dialog.PrintDialog._print", lambda dialog: None),
        ):
            self._patches.enter_context(patch(target, stand_in))
        for owner, name, stand_in in (
            (QDesktopServices, "openUrl", lambda url: True),
            (QFileDialog, "getOpenFileName", lambda *_: ("", "")),
            (QDialog, "exec", lambda dialog: self._run_dialog(dialog)),
        ):
            self._patches.enter_context(patch.object(owner, name, stand_in))
        super().__init__(reduced_motion=seed % 4 > 0)
        self.window.resize(800, 480)

    def leave(self):
        with self._patches:
            super().leave()

    def sit_somewhere(self):
        rng, game = self.rng, self.rng.choice(("countdown", "crashword"))
        count = rng.choice((2, 2, 3, 6, *((1, 12) if game == "countdown" else (4,))))
        levels = [rng.choice((0, 0, 0, 1, 5)) for _ in range(count)]
        levels[rng.randrange(count)] = 0
        rules = {name: rng.choice(values) for name, values in _RULES.items()}
        if game == "countdown":
            rules["dealing"] = rng.choice(("app", "app", "by_hand"))
        self.diary.append(f"sit {game} {levels} {rules}")
        self.settings.set(rules=replace(find_rules("quick"), winning_score=10, penalty=1))
        self.sit_at(setup_for(game, count, rng.randrange(1000), levels, **rules))

    def romp(self, steps):
        self._steps = steps
        while self._steps > 0:
            if not self.window.table and self.rng.random() < 0.04:
                self.sit_somewhere()
            self._step()

    def play_to_the_end(self):
        """As a table that only reads the screen would. Whether the game ended, or practice moved on."""
        table = self.window.table
        rounds = len(self.game.recap())
        for _ in range(_MOST_STEPS_TO_THE_END):
            if not self.window.table:
                return table.game.finished  # The daily puzzle ends on a page of its own.
            if self.game.finished or (self.game.setup.practice and len(self.game.recap()) > rounds):
                return True
            self._move_on(table)
        return False

    def _move_on(self, table):
        rng, game = self.rng, self.game
        if game.setup.game == "crashword" and game.timer.running and not game.seats[game.seat_up].computer:
            # Nobody reaches the winning score without words.
            best = self.host.officials.referee.longest(game.turn.letters, game.wilds_for(game.seat_up))
            if best and not game.turn.draft.word and rng.random() < 0.7:
                self.type(best[0] + "\n")
                return
        if game.setup.game == "countdown" and game.round.phase is Phase.ENTERING:
            self.press(*["Backspace"] * len(game.round.text))
            self.type("25 4 6 10 8 1 468\n" if game.round.KIND == "numbers" else "truceplus\n")
            return
        if isinstance(entry := self._focused(), Entry):
            entry.clear()
        elif game.setup.game == "countdown" and game.round.KIND == "conundrum" and game.answer_clock:
            self.wait(0.5)
        controls = [
            item
            for name, item in table.items.items()
            if isinstance(item, Button | Pile) and item.live and name not in _NO_WAY_ON
        ]
        if controls and rng.random() < 0.8:
            main = table.items.get("main")
            self.click(main if main in controls and rng.random() < 0.6 else rng.choice(controls))
        else:
            self.wait(4)
        self._break_a_tie()

    def _break_a_tie(self):
        """Sudden death lasts until one seat gets a conundrum."""
        game = self.game
        if game.setup.game != "countdown" or game.finished or game.round.KIND != "conundrum":
            return
        if game.clock.running and not game.round.written:
            people = [seat for seat in game.round.may_buzz if not game.seats[seat].computer]
            if people:
                self.click(("plaque", people[0]))
        round, entry = self.game.round, self._focused()
        if self.game.timer.paused or not round.card or (round.written and self.rng.random() < 0.5):
            return
        if isinstance(entry, Entry):
            entry.clear()
        elif round.speaker in round.people or (round.open_question and not round.checked):
            self.press(*["Backspace"] * len(round.text))
        else:
            return
        self.type(round.card.answer)
        self.press("Return")

    def _step(self):
        self._steps -= 1
        moves = (self._key, self._typing, self._click_control, self._click_anywhere, self._wait, self._menu)
        self.rng.choices(moves, (40, 9, 28, 6, 12, 0 if self._dialogs else 4))[0]()

    def _key(self):
        self.diary.append(key := self.rng.choice(_KEYS))
        self.press(key)

    def _typing(self):
        self.diary.append(f"type {(text := self.rng.choice(_TYPING))}")
        for character in text:
            self.type(character)

    def _click_control(self):
        controls = [
            each
            for each in self._front().findChildren(QWidget)
            if isinstance(each, QAbstractButton | QLineEdit) and each.isVisible() and each.isEnabled()
            if not isinstance(each, Pressable) or each.live
        ]
        if controls:
            control = self.rng.choice(controls)
            self.diary.append(f"click {control.accessibleName() or control.text()}")
            self.click(control)

    def _click_anywhere(self):
        front = self._front()
        point = QPoint(self.rng.randrange(front.width()), self.rng.randrange(front.height()))
        self.diary.append(f"click at {point.x()}, {point.y()}")
        self.click_at(front.mapToGlobal(point))

    def _wait(self):
        if self.window.table:
            self.diary.append(f"wait {(seconds := self.rng.choice((0.1, 0.5, 2, 5, 16, 31)))}")
            self.wait(seconds)

    def wait(self, seconds):
        table = self.window.table
        self.time.run(seconds, table.ticker.tick if table else lambda: None, step=1000)
        # A reveal is paced by a real timer, which the fake clock does not move.
        for _ in range(int(2 * seconds)):
            if table and table is self.window.table and table.reveal.running:
                table.reveal.advance()
        self.settle()

    def _menu(self):
        actions = [
            action
            for menu in self.window.menuBar().findChildren(QMenu)
            for action in menu.actions()
            if action.isEnabled() and action.text() and action.menuRole() != action.MenuRole.QuitRole
        ]
        in_the_game = [action for action in self.window.menus.items.values() if action.isEnabled()]
        action = self.rng.choice(self.rng.choice((actions, in_the_game)))
        self.diary.append(f"menu {action.text()}")
        action.trigger()
        self.window.activateWindow()
        self.settle()

    def _front(self):
        return QApplication.activePopupWidget() or (self._dialogs[-1] if self._dialogs else self.window)

    def _run_dialog(self, dialog):
        """In place of a dialog's own event loop. A file dialog is cancelled unseen."""
        if isinstance(dialog, QFileDialog):
            return 0
        self.diary.append(f"in {dialog.windowTitle()}")
        dialog.setModal(True)
        dialog.show()
        dialog.activateWindow()
        self._dialogs.append(dialog)
        self.settle()
        for _ in range(0 if isinstance(dialog, Busy) else min(self._steps, self.rng.choice((3, 10, 40)))):
            if dialog.isVisible():
                self._step()
        while popup := QApplication.activePopupWidget():
            popup.close()
        while dialog.isVisible():
            dialog.reject()
        self._dialogs.pop()
        self._front().activateWindow()
        return dialog.result()

    def settle(self):
        # Qt deletes nothing while the handler that opened a dialog is still running, and nor may we.
        if self._dialogs:
            QApplication.processEvents()
        else:
            super().settle()
