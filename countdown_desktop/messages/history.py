"""What the history refuses."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "game_not_moved": QT_TRANSLATE_NOOP("messages", "cannot move or delete {path}: {cause}"),
    "player_name_taken": QT_TRANSLATE_NOOP("messages", "another player is already called {name}"),
    "played_together": QT_TRANSLATE_NOOP(
        "messages", "{name} and {other} have sat at the same table, so they cannot be one player"
    ),
}
