"""What an import took from a table, and what it left."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "spreadsheet_unreadable": QT_TRANSLATE_NOOP(
        "messages", "{path} is damaged, or is no spreadsheet; save it as .xlsx, .ods, CSV or plain text"
    ),
}
