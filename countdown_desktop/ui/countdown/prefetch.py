"""Searches that a numbers round will need, made on another thread while the players think."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QTimer

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import PickNumber, PickNumbers
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.number_cards import BOARD_NUMBERS, PLACES, must_reach
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.corner import possible
from countdown_desktop.ui.jobs import Job, Work
from countdown_desktop.ui.table.table import Table

# The new page is painted first.
_AFTER_MS = 250


class SolverPrefetch:
    def __init__(self, table: Table[CountdownGame]) -> None:
        self._table = table
        self._wanted: list[Work[object]] = []
        self._jobs: list[Job[object]] = []
        self._timer = QTimer(table, singleShot=True)
        self._timer.timeout.connect(self._begin)

    def solve(self, rounds: Sequence[Round]) -> None:
        """Solve these numbers rounds in the background, into the Corner's cache. One can take 0.7 s."""
        referee = self._table.host.officials.referee

        def solve(round: Round, _: object) -> None:
            possible(recap := round.recap, round.rules, referee)
            if recap.cards and recap.target:
                coached_sum(
                    tuple(map(int, recap.cards)), recap.target, fractions=round.rules.fractions_allowed
                )

        for round in rounds:
            if isinstance(round, NumbersRound):
                self._want(partial(solve, round))

    def prefetch_targets(self) -> None:
        """Try in the background each pick that needs a target in reach, to fill the solver's cache."""
        host, game, round = self._table.host, self._table.host.game, self._table.game.round
        if not (isinstance(round, NumbersRound) and round.phase is Phase.DEALING and must_reach(round.rules)):
            return
        last_cards = map(PickNumber, PLACES) if len(round.cards) == BOARD_NUMBERS - 1 else ()

        def try_pick(pick: Action, _: object) -> None:
            if host.game is game:
                with suppress(Refusal):
                    game.settle(pick, host.officials)

        for pick in (*map(PickNumbers, round.rules.large_counts), *last_cards):
            self._want(partial(try_pick, pick))

    def stop(self) -> None:
        self._timer.stop()
        for job in self._jobs:
            job.cancel()

    def _want(self, work: Work[object]) -> None:
        self._wanted.append(work)
        if not self._timer.isActive():
            self._timer.start(_AFTER_MS)

    def _begin(self) -> None:
        self._jobs = [*self._jobs, *map(Job, self._wanted)]
        self._wanted = []
