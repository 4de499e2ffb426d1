"""The most that could have been scored, which one person alone plays against."""

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.solvers.corner import maximum
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.solvers.dictionary import Dictionary


def maximum_so_far(game: CountdownGame, dictionary: Dictionary) -> int | None:
    """Return the sum for the rounds that have been scored, or None if some round's best is not known."""
    total = 0
    for round in (each for each in game.recap() if each.done):
        if round.cards:
            best = maximum(round, game.rules, dictionary, Company.of(game.seats))
        else:
            best = game.rules.conundrum_points if round.kind == "conundrum" else None
        if best is None:
            return None
        total += max(best, *round.scores)  # The table may have allowed a longer word.
    return total
