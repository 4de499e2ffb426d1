"""Runs one game of either kind: the log, undo, the clock, autosave and the computer seats."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import Protocol

from msgspec import structs

from countdown_desktop.host.officials import TableOfficials
from countdown_desktop.host.record import Record, states_of
from countdown_desktop.host.stopwatch import Stopwatch, TimeSource
from countdown_desktop.model.actions import Action, EndClock, OutOfTurnAction, PushSwitch
from countdown_desktop.model.clock import Clock
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Reason, Refusal
from countdown_desktop.opponents.move import Move, Opponent

CHECKPOINT = 1000
SAVE_RETRY = 3000
# After the last keystroke, so that no typed letter waits for the disk.
DRAFT_DELAY = 700

# Undo replays from the last bookmark. To keep every state would take memory as the square of the rounds.
_ACTIONS_A_BOOKMARK = 100


class Store(Protocol):
    def save(self, record: Record) -> None:
        """Keep the record, or refuse and leave the last good one."""

    def close(self) -> None: ...


class Host:
    def __init__(
        self,
        record: Record,
        *,
        officials: TableOfficials,
        store: Store | None,
        time: TimeSource,
        opponents: Callable[[Game], Mapping[int, Opponent]] = lambda game: {},
    ) -> None:
        self.officials = officials
        self.store = store
        self.time = time
        self.save_trouble: Reason | None = None
        # Told each new action, or None after an undo or a change in saving.
        self.listeners: list[Callable[[Action | None], None]] = []

        self._record = record
        self._log = list(record.log)
        self._bookmarks: list[Game] = []
        for played, game in enumerate(states_of(record)):
            self._reach(game, played)
        self._opponents = opponents
        self._moves: list[Move] | None = None
        self._stopwatch = Stopwatch(time)
        self._holds = 0
        self._saved_at = time.monotonic()
        self._typed_at: int | None = None  # When a draft that has not been saved last changed.
        self._pause_at(record.clock)

    @property
    def game(self) -> Game:
        return self._game

    def view(self) -> Game:
        """Return the game as the room may see it."""
        return self.game.view(held=self.held)

    def typo_corrections(self, seat: int) -> list[str]:
        """Return the words that a seat's rejected word may be corrected to, the commonest first."""
        return self.officials.offered(self.game.typo_corrections(seat))

    @property
    def record(self) -> Record:
        clock = self.timer.elapsed if self.timer.running else 0
        return replace(self._record, log=tuple(self._log), clock=clock, finished=self.game.finished)

    @property
    def timer(self) -> Clock:
        """The game's timer at the last reading."""
        return self.game.timer.advanced_to(self.game.timer.elapsed + self._stopwatch.counted)

    @property
    def held(self) -> bool:
        return self._holds > 0

    @property
    def ticking(self) -> bool:
        """Whether a clock is running down now."""
        return self.game.timer.running and self.game.timer.length > 0 and not self.held

    @property
    def ms_since_last_reading(self) -> int:
        """Milliseconds since the last reading."""
        return self._stopwatch.ms_since_last_reading

    @property
    def can_undo(self) -> bool:
        return self.game.allows_undo and any(action.undo_stop for action in reversed(self._log))

    def do(self, action: Action, moment: int | None = None) -> None:
        """Play an action, now or at the monotonic moment when its key went down."""
        self._read(moment)
        # After a stall, a computer that was due before this key still comes first.
        while self.game.timer.running and (move := self._move_due()):
            self._play_move(move)
        self._play(structs.replace(action, at=self.timer.elapsed))

    def objection(self, action: Action) -> Reason | None:
        """Return why the action would be refused now, or None. The action is not played."""
        try:
            self.game.apply(self.game.settle(structs.replace(action, at=self.timer.elapsed), self.officials))
        except Refusal as refusal:
            return refusal.reason
        return None

    def undo(self) -> Action:
        """Take back the table's last entry, and return it. A clock that was running comes back paused."""
        if not self.can_undo:
            raise Refusal("not_now")
        undone_from = self.game
        later: list[Action] = []
        while not (undone := self._log.pop()).undo_stop:
            later.insert(0, undone)
        mark = len(self._log) // _ACTIONS_A_BOOKMARK
        del self._bookmarks[mark + 1 :]
        since = self._log[mark * _ACTIONS_A_BOOKMARK :]
        self._game = reduce(lambda game, action: game.apply(action), since, self._bookmarks[mark])
        if isinstance(undone, OutOfTurnAction):
            for action in later:
                if not action.auto:
                    with contextlib.suppress(Refusal):
                        self._append(structs.replace(action, at=undone.at))
        self._pause_at(undone.at)
        for action in self.game.kept_by_undo(undone_from):
            self._append(action)
            self._pause_at(0)
        self._stopwatch.restart()
        self._changed(None)
        return undone

    def pause(self) -> None:
        """Pause a running clock, as when the table leaves the game."""
        self._read()
        if self.game.timer.running:
            self._play(PushSwitch(at=self.timer.elapsed, auto=True))

    @contextlib.contextmanager
    def hold(self) -> Iterator[None]:
        """Stop time while a dialog is up. It is not the players' pause, so the clock goes on by itself."""
        self._read()
        self._holds += 1
        self._notify(None)
        try:
            yield
        finally:
            self._holds -= 1
            self._stopwatch.skip()
            self._notify(None)

    def tick(self) -> None:
        """Read the time, and do what has fallen due."""
        self._read()
        if move := self._move_due():
            self._play_move(move)
        elif self.ticking and self.timer.run_out:
            self._play(EndClock(at=self.timer.elapsed, auto=True))
        elif any(wait <= 0 for wait in self._saves_due_in()):
            trouble = self.save_trouble
            self.save()
            if trouble != self.save_trouble:
                self._notify(None)

    def wake_in(self) -> int | None:
        """Return the milliseconds until `tick` has something to do, or None if nothing is due."""
        waits = [move.delay - self._stopwatch.counted for move in self._planned()]
        if self.ticking:
            waits.append(self.timer.length - self.timer.elapsed)
        waits += self._saves_due_in()
        # A longer silence than a checkpoint could be mistaken for sleep.
        return max(0, min(*waits, CHECKPOINT)) if waits else None

    def save(self) -> None:
        """Save the game. Play goes on if this fails, and `save_trouble` says why until a save works."""
        self._saved_at, self._typed_at = self.time.monotonic(), None
        try:
            if self.store:
                self.store.save(self.record)
            self.save_trouble = None
        except Refusal as refusal:
            self.save_trouble = refusal.reason

    def close(self) -> None:
        self.listeners.clear()
        self.pause()
        if self.save_trouble or self._typed_at is not None:
            self.save()
        if self.store:
            self.store.close()

    def _read(self, moment: int | None = None) -> None:
        if self.held:
            self._stopwatch.skip()
        elif not self._stopwatch.read(moment) and self.ticking:
            self._play(PushSwitch(at=self.timer.elapsed, auto=True))

    def _play_move(self, move: Move) -> None:
        # Taken off the plan first, so that a move that is refused cannot hold up the bell.
        self._planned().remove(move)
        reading = self.game.timer.advanced_to(self.game.timer.elapsed + move.delay).elapsed
        since = self._stopwatch.counted - move.delay
        self._play(structs.replace(move.action, at=reading, auto=True), since)

    def _play(self, action: Action, since: int = 0) -> None:
        """Settle an action, log it and tell the listeners. `since` is the time counted after it fell due."""
        self._append(self.game.settle(action, self.officials))
        # A clock that has just started owes nothing for the time before; one that runs on loses none.
        if self.game.timer.running and self.game.timer.elapsed:
            self._stopwatch.counted = since
        else:
            self._stopwatch.restart()
        self._changed(self._log[-1])

    def _append(self, action: Action) -> None:
        self._reach(self.game.apply(action), len(self._log) + 1)
        self._log.append(action)

    def _reach(self, game: Game, played: int) -> None:
        self._game = game
        if played % _ACTIONS_A_BOOKMARK == 0:
            self._bookmarks.append(game)

    def _pause_at(self, reading: int) -> None:
        if self.game.timer.running:
            self._append(PushSwitch(at=reading, auto=True))

    def _changed(self, action: Action | None) -> None:
        self._moves = None
        if action and action.IS_DRAFT:
            self._typed_at = self.time.monotonic()
        else:
            self.save()
        self._notify(action)

    def _notify(self, action: Action | None) -> None:
        for listener in list(self.listeners):
            listener(action)

    def _saves_due_in(self) -> list[int]:
        """Return the wait for each reason to save: a running clock, a save that failed, or a draft."""
        due = [] if self._typed_at is None else [self._typed_at + DRAFT_DELAY]
        if self.ticking or self.save_trouble:
            due.append(self._saved_at + (CHECKPOINT if self.ticking else SAVE_RETRY))
        return [moment - self.time.monotonic() for moment in due]

    def _planned(self) -> list[Move]:
        game = self.game
        if self.held or game.timer.paused or game.finished:
            return []
        if self._moves is None:
            moves = (opponent.move(game.view(seat)) for seat, opponent in self._opponents(game).items())
            self._moves = [move for move in moves if move and self._beats_the_bell(move)]
        return self._moves

    def _beats_the_bell(self, move: Move) -> bool:
        timer = self.game.timer
        return not (timer.running and timer.advanced_to(timer.elapsed + move.delay).run_out)

    def _move_due(self) -> Move | None:
        first = min(self._planned(), key=lambda move: move.delay, default=None)
        return first if first and first.delay <= self._stopwatch.counted else None
