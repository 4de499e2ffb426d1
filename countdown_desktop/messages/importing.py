"""What an import took from a table, and what it left."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "spreadsheet_unreadable": QT_TRANSLATE_NOOP(
        "messages",
        "{path} is another kind of document, has a password, or is damaged; "
        "save it as .xlsx, .ods, CSV or plain text",
    ),
    "spreadsheet_unpacks_too_big": QT_TRANSLATE_NOOP(
        "messages", "{path} unpacks to more than the limit of {megabytes} MB"
    ),
    "spreadsheet_too_large": QT_TRANSLATE_NOOP(
        "messages",
        "{path} is too large to read: a sheet may span {millions} million cells; "
        "look for a stray cell far from the rest",
    ),
    "clipboard_empty": QT_TRANSLATE_NOOP(
        "messages", "there is no text on the clipboard; copy the list in the other program first"
    ),
    "import_no_column": QT_TRANSLATE_NOOP("messages", "no column is ticked"),
    # Doubts, for a person to settle
    "import_words_or_meanings": QT_TRANSLATE_NOOP(
        "messages", "column {column} (“{text}”) could hold more words, or their meanings"
    ),
    "import_most_left": QT_TRANSLATE_NOOP(
        "messages", "more words would be left out ({left}) than taken ({taken}): {note}"
    ),
    "import_needs_columns": QT_TRANSLATE_NOOP(
        "messages", "in {path}, {doubt}; say which columns to take, as in --columns 1 or --columns all"
    ),
    "import_no_such_column": QT_TRANSLATE_NOOP(
        "messages", "{path} has no column {column}; its last is {count}"
    ),
    # The lines of a report
    "import_passed_over": QT_TRANSLATE_NOOP(
        "messages", "left out as {cause} ({count}, from line {line}): {examples}"
    ),
    "import_other_sheet": QT_TRANSLATE_NOOP("messages", "left out on the sheet “{name}” ({count})"),
    "import_skipped": QT_TRANSLATE_NOOP(
        "messages", "skipped as {cause} ({count}, from line {line}): {examples}"
    ),
    "import_line_skipped": QT_TRANSLATE_NOOP("messages", "line {line} skipped: {cause}"),
    "import_example": QT_TRANSLATE_NOOP("messages", "“{text}” is {cause}"),
    "import_count_skipped": QT_TRANSLATE_NOOP("messages", "skipped: {count}"),
    "import_count_others": QT_TRANSLATE_NOOP("messages", "other cells left out: {count}"),
    "import_count_warnings": QT_TRANSLATE_NOOP("messages", "warnings: {count}"),
    # Causes, which follow "as" or "is"
    "import_comment": QT_TRANSLATE_NOOP("messages", "a comment"),
    "import_heading": QT_TRANSLATE_NOOP("messages", "a title or heading"),
    "import_total": QT_TRANSLATE_NOOP("messages", "a row of totals"),
    "import_unticked": QT_TRANSLATE_NOOP("messages", "part of a column with no tick"),
    "import_row_unticked": QT_TRANSLATE_NOOP("messages", "part of a row with no tick"),
    "import_hidden": QT_TRANSLATE_NOOP("messages", "hidden in the spreadsheet"),
    "import_meaning": QT_TRANSLATE_NOOP("messages", "a meaning or label"),
    "import_misread": QT_TRANSLATE_NOOP("messages", "garbled (save the file as UTF-8)"),
    "list_not_letters": QT_TRANSLATE_NOOP("messages", "not one word of the cards' letters"),
    "import_too_long": QT_TRANSLATE_NOOP("messages", "too long"),
    "list_capitalised": QT_TRANSLATE_NOOP("messages", "a name or abbreviation, by its capitals"),
    "list_repeated": QT_TRANSLATE_NOOP("messages", "a repeat"),
    "pack_not_a_grade": QT_TRANSLATE_NOOP("messages", "not easy, medium or hard"),
    "pack_clue_too_long": QT_TRANSLATE_NOOP("messages", "too long for a clue"),
    # Word lists
    "list_count": QT_TRANSLATE_NOOP("messages", "words: {count}"),
    "list_empty": QT_TRANSLATE_NOOP(
        "messages", "{path} has no words that the cards can spell; put one word on each line"
    ),
    "list_unusable": QT_TRANSLATE_NOOP(
        "messages", "{path} has no words that the cards can spell; on line {line}, {cause}"
    ),
    "list_stems_only": QT_TRANSLATE_NOOP(
        "messages",
        "this Hunspell file holds stems, so most plurals and other endings are missing;"
        " to have them, install it for Enchant instead",
    ),
    # Conundrum packs
    "pack_count": QT_TRANSLATE_NOOP("messages", "conundrums: {count}"),
    "pack_answers": QT_TRANSLATE_NOOP("messages", "answers"),
    "pack_scrambles": QT_TRANSLATE_NOOP("messages", "scrambles"),
    "pack_grades": QT_TRANSLATE_NOOP("messages", "grades"),
    "pack_clues": QT_TRANSLATE_NOOP("messages", "clues"),
    "pack_clue_tells": QT_TRANSLATE_NOOP("messages", "the clue has the answer, {answer}, in it"),
    "pack_empty": QT_TRANSLATE_NOOP("messages", "{path} has no conundrums; write one answer on each line"),
    "pack_unusable": QT_TRANSLATE_NOOP("messages", "{path} has no usable conundrum; on line {line}, {cause}"),
    "pack_warning": QT_TRANSLATE_NOOP("messages", "line {line} kept, with a warning: {cause}"),
    "pack_too_large_to_edit": QT_TRANSLATE_NOOP(
        "messages", "{name} has more than {most} cards; change its file and import that again"
    ),
    "pack_paste_too_large": QT_TRANSLATE_NOOP(
        "messages", "that has too many columns, or more than {most} lines; import it instead"
    ),
    "pack_unknown_word": QT_TRANSLATE_NOOP(
        "messages", "the dictionary does not have {answer}; check its spelling"
    ),
    "pack_no_cards": QT_TRANSLATE_NOOP("messages", "type at least one answer"),
    "pack_row": QT_TRANSLATE_NOOP("messages", "line {line}: {cause}"),
    "pack_long_clue": QT_TRANSLATE_NOOP("messages", "a clue can have at most {longest} printable characters"),
    "pack_no_answer": QT_TRANSLATE_NOOP("messages", "there is no answer"),
    "pack_not_letters": QT_TRANSLATE_NOOP("messages", "{answer} is not one word of the cards' letters"),
    "pack_wrong_length": QT_TRANSLATE_NOOP(
        "messages", "the length of {answer} is {length}, not {fewest} to {most} letters"
    ),
    "pack_other_letters": QT_TRANSLATE_NOOP(
        "messages", "the scramble {scramble} does not have the same letters as {answer}"
    ),
    "pack_not_scrambled": QT_TRANSLATE_NOOP("messages", "the scramble is the same as the answer, {answer}"),
    "pack_duplicate": QT_TRANSLATE_NOOP("messages", "{answer} is a duplicate of line {first}"),
    "pack_second_answer": QT_TRANSLATE_NOOP("messages", "the letters of {answer} also spell {others}"),
    "pack_columns_swapped": QT_TRANSLATE_NOOP(
        "messages",
        "{scramble} is a word and {answer} is not; if scrambles come first, add the header scramble,answer",
    ),
    "pack_spare_scrambles": QT_TRANSLATE_NOOP(
        "messages", "a card has one scramble, so {scramble} is used and not {others}"
    ),
    "pack_unfit_answer": QT_TRANSLATE_NOOP("messages", "the answer {answer} may not be fit for children"),
    "pack_unfit_scramble": QT_TRANSLATE_NOOP(
        "messages", "something unfit for children can be read in the scramble {scramble}"
    ),
}
