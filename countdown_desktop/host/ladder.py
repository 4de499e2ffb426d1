"""The ladder of the five computers, which a person climbs by beating them in either game."""

from collections.abc import Iterable

from countdown_desktop.host.statistics import Summary, Who
from countdown_desktop.model.seats import COMPUTER_LEVELS


def levels_beaten(games: Iterable[Summary], id: str, who: Who) -> set[int]:
    """Return the levels of the computers that lost a finished game which this person won."""
    return {
        result.level
        for game in games
        if game.counts and any(each.won and who(each)[0] == id for each in game.results)
        for result in game.results
        if result.level and not result.won
    }


def next_rung(beaten: set[int]) -> int:
    """Return the level above the highest that is beaten, or the top one."""
    return min(max(beaten, default=0) + 1, COMPUTER_LEVELS)
