"""What the history and set-up refuse."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "game_not_moved": QT_TRANSLATE_NOOP("messages", "cannot move or delete {path}: {cause}"),
    "table_full": QT_TRANSLATE_NOOP("messages", "this game has only {most} seats: tap someone to free one"),
    "player_name_taken": QT_TRANSLATE_NOOP("messages", "another player is already called {name}"),
    "played_together": QT_TRANSLATE_NOOP(
        "messages", "{name} and {other} have sat at the same table, so they cannot be one player"
    ),
}
