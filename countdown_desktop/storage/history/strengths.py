"""Everyone's strength at a game, from the saved games."""

from collections.abc import Iterable

from countdown_desktop.host.handicaps import Strengths
from countdown_desktop.host.statistics import Summary
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import SettingsFile

# Older games count if the cache has them, but nobody waits for them to be read.
_GAMES_WAITED_FOR = 20


def latest_summaries() -> list[Summary]:
    """Return the past games, newest first. It may run on any thread."""
    history = History(with_shares=False)
    for _ in history.catch_up():
        if not any(saved.unread for saved in history.games()[:_GAMES_WAITED_FOR]):
            break
    history.write_cache()
    return history.summaries()


def strengths_at(game: str, newest_first: Iterable[Summary], settings: SettingsFile) -> Strengths:
    children = {person.id for person in People(settings).all if person.child}
    return Strengths(game, newest_first, Names(settings).who, children)
