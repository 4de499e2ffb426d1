"""A game as it is kept: its set-up and its log. Everything else is replayed from them."""

from collections.abc import Iterator
from dataclasses import dataclass

from countdown_desktop.model.actions import Action
from countdown_desktop.model.game import Game, Setup
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Record:
    id: str
    started: int  # Seconds since 1970.
    setup: Setup
    log: tuple[Action, ...] = ()
    clock: int = 0  # The last reading of a clock that was running, in milliseconds.
    finished: bool = False  # What the log comes to, so that a list of games needs no replay.


def game_class(name: str) -> type[Game]:
    # Imported here so that the home screen waits for neither game.
    if name == "countdown":
        from countdown_desktop.model.countdown.game import CountdownGame

        return CountdownGame
    if name == "crashword":
        from countdown_desktop.model.crashword.game import CrashwordGame

        return CrashwordGame
    raise Refusal("no_such_game", name=name[:40])


def replay(record: Record) -> list[Game]:
    return list(states_of(record))


def states_of(record: Record) -> Iterator[Game]:
    """The game before any action, and after each."""
    yield (game := game_class(record.setup.game).begin(record.setup))
    for number, action in enumerate(record.log, start=1):
        try:
            game = game.apply(action)
        except Refusal as refusal:
            raise Refusal("illegal_move", number=number, cause=refusal.reason) from refusal
        yield game
