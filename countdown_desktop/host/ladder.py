"""The ladder of the five computers, which a person climbs by beating them in either game."""

from collections.abc import Iterable

from countdown_desktop.host.games import game_class
from countdown_desktop.host.statistics import Summary, Who
from countdown_desktop.model.clashes import without_clashes
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import COMPUTER_LEVELS, Seat
from countdown_desktop.model.setup import Setup
from countdown_desktop.opponents.names import computer_name


def levels_beaten(games: Iterable[Summary], id: str, who: Who) -> set[int]:
    """Return the levels of the computers that lost a finished game, with no handicaps, to this person."""
    return {
        result.level
        for game in games
        if game.counts and not game.fair and any(each.won and who(each)[0] == id for each in game.results)
        for result in game.results
        if result.level and not result.won
    }


def next_rung(beaten: set[int]) -> int:
    """Return the level above the highest that is beaten, or the top one."""
    return min(max(beaten, default=0) + 1, COMPUTER_LEVELS)


def climber(game: Game) -> int | None:
    """Return the person's seat, if the game is one of the ladder: one person, one computer, no handicaps."""
    people = [place for place, seat in enumerate(game.seats) if not seat.computer]
    return people[0] if len(people) == 1 and len(game.seats) == 2 and not game.rules.fair_game else None


def ladder_setup(game: str, who: Seat, level: int, colour: str, rules: HouseRules) -> Setup:
    """Set up a game between one person and the computer of that level."""
    computer = Seat(f"computer-{level}", computer_name(level, [who]), colour=colour, level=level)
    return Setup(game=game, seats=without_clashes([who, computer], game_class(game).MOST_SEATS), rules=rules)
