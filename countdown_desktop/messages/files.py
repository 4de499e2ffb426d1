"""Files that cannot be read or written."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "file_missing": QT_TRANSLATE_NOOP("messages", "there is no file {path}"),
    "file_unreadable": QT_TRANSLATE_NOOP("messages", "cannot read {path}: {cause}"),
    "file_unwritable": QT_TRANSLATE_NOOP("messages", "cannot write {path}: {cause}"),
    "file_too_big": QT_TRANSLATE_NOOP("messages", "{path} is larger than the limit of {megabytes} MB"),
    "file_not_text": QT_TRANSLATE_NOOP("messages", "{path} is not a text file; save it as plain text or CSV"),
    "not_a_file": QT_TRANSLATE_NOOP("messages", "{path} is not an ordinary file"),
    "line_too_long": QT_TRANSLATE_NOOP("messages", "a line can have at most {longest} characters"),
    "file_in_use": QT_TRANSLATE_NOOP("messages", "{path} is open in another copy of the app"),
}
