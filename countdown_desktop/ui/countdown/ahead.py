"""Solves a numbers round on another thread while the players do. With fractions that can take 0.4 s."""

from PySide6.QtCore import QTimer

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.solvers.corner import possible
from countdown_desktop.ui.dialogs.busy import Job
from countdown_desktop.ui.table.table import Table

# The other thread takes turns with the window for Python's lock, so the new page is painted first.
_AFTER_MS = 250


def solve_ahead(table: Table[CountdownGame]) -> None:
    """Dictionary Corner keeps the answer."""
    round, referee = table.game.round, table.host.officials.referee
    if isinstance(round, NumbersRound):
        QTimer.singleShot(_AFTER_MS, table, lambda: Job(lambda _: possible(round.told, round.rules, referee)))
