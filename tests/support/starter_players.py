"""What a teacher does at the board for the room. `players` is any Players."""

from unittest.mock import patch

from countdown_desktop.model.house_rules import HouseRules


def open_starter(players, seed=3, **rules):
    players.settings.set(rules=HouseRules(**rules))
    with patch("countdown_desktop.storage.games.hosting.new_seed", return_value=seed):
        players.click("starter")
    return dealt(players)


def dealt(players):
    """Waits for the puzzle, if one can be dealt."""
    while players.page.dealing:
        players.settle()
    return players.page.dealt and players.page.dealt.puzzle
