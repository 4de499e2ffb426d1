"""Searches that a numbers round will need, made on another thread while the players think."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QTimer

from countdown_desktop.model.countdown.actions import PickNumber, PickNumbers
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, PLACES, must_reach
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.corner import possible
from countdown_desktop.ui.dialogs.busy import Job
from countdown_desktop.ui.table.table import Table

# The new page is painted first.
_AFTER_MS = 250


def solve_ahead(table: Table[CountdownGame], rounds: Sequence[Round]) -> None:
    """Dictionary Corner keeps the answers. With fractions, one can take 0.7 s."""
    referee = table.host.officials.referee

    def solve(round: Round, _: object) -> None:
        possible(round.told, round.rules, referee)

    for round in rounds:
        if isinstance(round, NumbersRound):
            QTimer.singleShot(_AFTER_MS, table, partial(Job, partial(solve, round)))


def draw_ahead(table: Table[CountdownGame]) -> None:
    """Tries each pick that would need a target in reach. The solver keeps what the cards can make."""
    host, game, round = table.host, table.host.game, table.game.round
    if not (isinstance(round, NumbersRound) and round.phase is Phase.DEALING and must_reach(round.rules)):
        return
    last_cards = map(PickNumber, PLACES) if len(round.cards) == BOARD_NUMBERS - 1 else ()
    picks = [*map(PickNumbers, round.rules.large_counts), *last_cards]

    def try_them(_: object) -> None:
        for pick in takewhile(lambda _: host.game is game, picks):
            with suppress(Refusal):
                game.settle(pick, host.officials)

    QTimer.singleShot(_AFTER_MS, table, partial(Job, try_them))
