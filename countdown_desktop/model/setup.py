"""How a game is set up. The home page reads this from a save, and needs none of the rules."""

from msgspec import Struct

from countdown_desktop.model.alphabet import ENGLISH, Alphabet
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat

# As saves and commands have them.
GAME_NAMES = ["countdown", "crashword"]
# In seconds since 1970. Every game starts before it.
YEAR_3000 = 32_503_680_000


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that is fixed before the first action."""

    game: str
    seats: tuple[Seat, ...]
    youngest: int = 0
    rules: HouseRules = HouseRules()
    alphabet: Alphabet = ENGLISH  # The dictionary's, kept here so that a replay asks no dictionary.
    seed: int = 0
    practice: bool = False  # One seat, or none for a whole room. The round order repeats without end.
    plan: str = ""  # With `practice`: the difficulty or the lesson that its puzzles are dealt by.
    daily: Daily | None = None  # With `practice`: each round comes once, and with these cards.


def check_game_name(name: str) -> None:
    if name not in GAME_NAMES:
        raise Refusal("no_such_game", name=name[:40])
