"""Files that cannot be read or written."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "file_missing": QT_TRANSLATE_NOOP("messages", "there is no file {path}"),
    "file_unreadable": QT_TRANSLATE_NOOP("messages", "cannot read {path}: {cause}"),
    "file_unwritable": QT_TRANSLATE_NOOP("messages", "cannot write {path}: {cause}"),
    "no_permission": QT_TRANSLATE_NOOP("messages", "permission denied"),
    "no_permission_or_open": QT_TRANSLATE_NOOP(
        "messages", "permission denied, or another program has it open"
    ),
    "disk_full": QT_TRANSLATE_NOOP("messages", "the disk is full"),
    "disk_read_only": QT_TRANSLATE_NOOP("messages", "the disk is read-only"),
    "no_such_place": QT_TRANSLATE_NOOP("messages", "no such file or folder"),
    "file_too_big": QT_TRANSLATE_NOOP("messages", "{path} is larger than the limit of {megabytes} MB"),
    "file_not_text": QT_TRANSLATE_NOOP("messages", "{path} is not a text file; save it as plain text or CSV"),
    "not_a_file": QT_TRANSLATE_NOOP("messages", "{path} is not an ordinary file"),
    "line_too_long": QT_TRANSLATE_NOOP("messages", "a line can have at most {longest} characters"),
    "file_in_use": QT_TRANSLATE_NOOP("messages", "{path} is open in another copy of the app"),
    "file_changed": QT_TRANSLATE_NOOP(
        "messages", "{path} has been changed by another copy of the app; open it again to carry on from there"
    ),
    "game_too_long": QT_TRANSLATE_NOOP(
        "messages", "the game in {path} is past the limit of {moves} moves, or {actions} with keystrokes"
    ),
    "file_damaged": QT_TRANSLATE_NOOP(
        "messages", "{path} is damaged, or is not one of this app's files ({cause}); it has not been changed"
    ),
    "file_newer": QT_TRANSLATE_NOOP(
        "messages", "{path} comes from a newer version of the app; it has not been changed"
    ),
    "file_set_aside": QT_TRANSLATE_NOOP(
        "messages", "{name} was damaged and has been started afresh; the old file is kept as {path}"
    ),
    "nested_too_deep": QT_TRANSLATE_NOOP("messages", "it is nested too deeply"),
    "illegal_move": QT_TRANSLATE_NOOP("messages", "move {number}: {cause}"),
    "no_such_game": QT_TRANSLATE_NOOP("messages", "there is no game called {name}"),
    "no_saved_game": QT_TRANSLATE_NOOP("messages", "no game has been saved yet"),
    "stand_in": QT_TRANSLATE_NOOP(
        "messages", "{name} is not on this computer any more, so {other} stands in for it"
    ),
    "no_screen": QT_TRANSLATE_NOOP(
        "messages",
        "the window cannot open: {cause}; it needs a screen and Qt's system libraries, "
        "which packaging/launch.py installs",
    ),
    "unexpected_error": QT_TRANSLATE_NOOP(
        "messages", "something went wrong in the app; the details are in {path}"
    ),
    "error_not_logged": QT_TRANSLATE_NOOP(
        "messages", "something went wrong in the app ({error}), and the log could not be kept: {cause}"
    ),
}
