"""What someone does in practice. `players` is any Players at a table."""

from countdown_desktop.solvers.coach import coached_sum
from countdown_desktop.solvers.dictionary import EVERYDAY


def words_on_the_board(players):
    return players.host.officials.referee.playable(players.game.round.cards, level=EVERYDAY)


def reach_the_goal(players):
    """Give the best answer while the clock runs, and go on to the result."""
    round = players.game.round
    if round.KIND == "letters":
        players.type(words_on_the_board(players)[0] + "\n")
        players.press("Down")
    elif round.KIND == "numbers":
        players.type(coached_sum(round.cards, round.target).working.replace(" ", "") + "\n")
    else:
        players.type(round.card.answer + "\n")
    assert players.game.round.done
