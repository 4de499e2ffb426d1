"""Gives each computer seat its player."""

from hashlib import sha256

from countdown_desktop.host.games import game_kind
from countdown_desktop.model.game import Game
from countdown_desktop.model.seats import Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.opponents.levels import LEVELS
from countdown_desktop.opponents.mind import Mind
from countdown_desktop.opponents.move import Opponent
from countdown_desktop.solvers.dictionary import Dictionary


class Computers:
    """The players of one game. One that joins later is made when it is first asked for."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._made: dict[tuple[int, Seat], Opponent] = {}

    def __call__(self, game: Game) -> dict[int, Opponent]:
        """Return each computer seat's opponent, by seat. Each is made once."""
        seats = [(place, seat) for place, seat in enumerate(game.seats) if seat.computer]
        for place, seat in seats:
            if (place, seat) not in self._made:
                self._made[place, seat] = self._opponent(game.setup, place)
        return {place: self._made[place, seat] for place, seat in seats}

    def _opponent(self, setup: Setup, seat: int) -> Opponent:
        # One way, because the game's seed would tell every card to come.
        seed = int.from_bytes(sha256(f"{setup.seed}:opponent:{seat}".encode()).digest()[:8])
        with_a_child = any(each.child for each in setup.seats)
        mind = Mind(LEVELS[setup.seats[seat].level], seed, self._dictionary, setup.rules, with_a_child)
        return game_kind(setup.game).opponent(seat, mind)
