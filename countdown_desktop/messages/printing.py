"""Printouts that cannot be made."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "print_count": QT_TRANSLATE_NOOP("messages", "--count must be from 1 to {most}"),
    "print_option_unused": QT_TRANSLATE_NOOP(
        "messages", "{option} does not apply to sheets, which show a game as it was played"
    ),
    "print_over_input": QT_TRANSLATE_NOOP(
        "messages", "{path} is the file being printed from; give the PDF another name"
    ),
    "too_many_pages": QT_TRANSLATE_NOOP(
        "messages", "that would be {pages} pages, and the limit is {most}; ask for fewer copies"
    ),
    "no_fonts": QT_TRANSLATE_NOOP("messages", "this computer has no fonts to print with"),
    "printer_failed": QT_TRANSLATE_NOOP(
        "messages", "the printer did not take the pages; check it, or save them as a PDF"
    ),
}
