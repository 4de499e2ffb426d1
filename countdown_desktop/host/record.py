"""A game as it is kept: its set-up and its log. Everything else is replayed from them."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from countdown_desktop.host.games import game_class
from countdown_desktop.model.actions import Action, Join
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup


@dataclass(frozen=True)
class Record:
    id: str
    started: int  # Seconds since 1970.
    setup: Setup
    log: tuple[Action, ...] = ()
    clock: int = 0  # The last reading of a clock that was running, in milliseconds.
    finished: bool = False  # What the log comes to, so that a list of games needs no replay.

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Every seat, with those that joined in mid-game."""
        return (*self.setup.seats, *(action.who for action in self.log if isinstance(action, Join)))


def replay(record: Record) -> Game:
    """Return the game where the log ends."""
    return deque(states_of(record), maxlen=1)[0]


def states_of(record: Record) -> Iterator[Game]:
    """Yield the game before any action, and after each."""
    yield (game := game_class(record.setup.game).begin(record.setup))
    for number, action in enumerate(record.log, start=1):
        try:
            game = game.apply(action)
        except Refusal as refusal:
            raise Refusal("illegal_move", number=number, cause=refusal.reason) from refusal
        yield game
