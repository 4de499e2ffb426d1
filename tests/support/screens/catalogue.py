"""Every screen of the app, as a few seeded tours. Each needs a household folder that is empty."""

from unittest.mock import patch

from tests.support.screens import countdown, crashword, daily, fair_game, pages, practice, room
from tests.support.screens.tour import Tour

TOURS = {
    "home": pages.home_and_set_up,
    "countdown": countdown.whole_game,
    "countdown-other-ways": countdown.other_ways,
    "practice": practice.practice,
    "room": room.board,
    "daily": daily.daily,
    "crashword": crashword.whole_game,
    "crashword-other-ways": crashword.other_ways,
    "fair-game": fair_game.fair_game,
    "crashword-real-dice": crashword.real_dice,
    "evening": pages.evening,
    "history": pages.history,
    "league": pages.league,
    "class": pages.a_class,
    "dialogs": pages.dialogs,
}


def take_tour(name, look, **options):
    """The options are Tour's: cast, size, and any setting."""
    tour = Tour(look, **options)
    try:
        with patch("countdown_desktop.storage.games.hosting.new_seed", return_value=3):
            TOURS[name](tour)
    finally:
        tour.leave()
