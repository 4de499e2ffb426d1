"""Printouts that cannot be made, or not quite as asked."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "print_count": QT_TRANSLATE_NOOP("messages", "--count must be from 1 to {most}"),
    "print_count_unused": QT_TRANSLATE_NOOP("messages", "the house rules are one page, so leave out --count"),
    "print_option_unused": QT_TRANSLATE_NOOP(
        "messages", "{option} does not apply to sheets, which show a game as it was played"
    ),
    "print_names_unused": QT_TRANSLATE_NOOP("messages", "--names applies only to the pad"),
    "print_code_unused": QT_TRANSLATE_NOOP(
        "messages", "--code applies only to puzzles and conundrums, and not with --rules, --game or --count"
    ),
    "no_such_code": QT_TRANSLATE_NOOP(
        "messages", "nothing with the code {name} was printed from this computer"
    ),
    "print_not_kept": QT_TRANSLATE_NOOP("messages", "the code will not bring these pages back: {cause}"),
    "print_columns_unused": QT_TRANSLATE_NOOP("messages", "--columns applies only to the file of --names"),
    "print_title": QT_TRANSLATE_NOOP("messages", "a title can have at most {longest} printable characters"),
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
    "printer_refused": QT_TRANSLATE_NOOP(
        "messages", "the printer refused the pages ({cause}); check it, or save them as a PDF"
    ),
    "print_pack_small": QT_TRANSLATE_NOOP(
        "messages", "the pack is too small, so conundrums repeat (different ones: {count})"
    ),
    "print_off_grade": QT_TRANSLATE_NOOP(
        "messages", "some puzzles could not be dealt at the grade asked for, and show none ({count})"
    ),
}
