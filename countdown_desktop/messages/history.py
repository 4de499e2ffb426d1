"""What the history and set-up refuse."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "game_not_moved": QT_TRANSLATE_NOOP("messages", "cannot move or delete {path}: {cause}"),
    "daily_try": QT_TRANSLATE_NOOP(
        "messages", "{path} is a try at a daily puzzle, and opens only from there"
    ),
    "not_todays_try": QT_TRANSLATE_NOOP("messages", "{path} is not a try at that day’s puzzle"),
    "table_full": QT_TRANSLATE_NOOP("messages", "only {most} can play: tap someone to take them out"),
    "player_name_taken": QT_TRANSLATE_NOOP("messages", "another player is already called {name}"),
    "played_together": QT_TRANSLATE_NOOP(
        "messages", "{name} and {other} have played each other, so they cannot be one player"
    ),
}
