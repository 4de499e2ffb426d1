"""Gives a computer seat its player."""

from countdown_desktop.host.games import game_kind
from countdown_desktop.model.game import Setup
from countdown_desktop.opponents.move import Opponent
from countdown_desktop.solvers.dictionary import Dictionary


def opponents_for(setup: Setup, dictionary: Dictionary) -> dict[int, Opponent]:
    """By seat."""
    return {
        place: _opponent(setup, place, dictionary) for place, seat in enumerate(setup.seats) if seat.computer
    }


def _opponent(setup: Setup, seat: int, dictionary: Dictionary) -> Opponent:
    # Imported here so that a table of people waits for none of it.
    from hashlib import sha256

    from countdown_desktop.opponents.levels import LEVELS
    from countdown_desktop.opponents.mind import Mind

    # One way, because the game's seed would tell every card to come.
    seed = int.from_bytes(sha256(f"{setup.seed}:opponent:{seat}".encode()).digest()[:8])
    mind = Mind(LEVELS[setup.seats[seat].level], seed, dictionary, setup.rules)
    return game_kind(setup.game).opponent(seat, mind)
