"""The referee's verdicts, and its dictionaries."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "in_dictionary": QT_TRANSLATE_NOOP("messages", "in the dictionary"),
    "word_failed": QT_TRANSLATE_NOOP("messages", "{name} tried {word}: {why}"),
    "not_in_dictionary": QT_TRANSLATE_NOOP("messages", "not in the dictionary"),
    "no_word": QT_TRANSLATE_NOOP("messages", "no word"),
    "not_letters": QT_TRANSLATE_NOOP("messages", "a word has only the letters of the dictionary’s alphabet"),
    "letter_missing": QT_TRANSLATE_NOOP("messages", "there is no {letter}"),
    "only_one_letter": QT_TRANSLATE_NOOP("messages", "there is only one {letter}"),
    "too_few_letters": QT_TRANSLATE_NOOP("messages", "there are only {count} of the letter {letter}"),
    "too_few_wilds": QT_TRANSLATE_NOOP("messages", "not enough wilds for {letters}"),
    "too_short": QT_TRANSLATE_NOOP("messages", "a word needs at least {shortest} letters"),
    "accepted_by_table": QT_TRANSLATE_NOOP("messages", "you all allowed it"),
    "struck_by_table": QT_TRANSLATE_NOOP("messages", "you did not allow it"),
    "no_such_dictionary": QT_TRANSLATE_NOOP(
        "messages", "there is no dictionary “{name}”; choose from {names}"
    ),
    "enchant_failed": QT_TRANSLATE_NOOP("messages", "Enchant cannot open the dictionary {name}"),
    "not_a_word": QT_TRANSLATE_NOOP(
        "messages", "a word has 1 to {longest} letters of the dictionary’s alphabet"
    ),
    "indexing": QT_TRANSLATE_NOOP("messages", "getting the {name} word list ready; this is done only once"),
    "longest_unknown": QT_TRANSLATE_NOOP(
        "messages", "a spell checker cannot list its words, so there may be longer ones"
    ),
    # The letters command
    "not_a_board": QT_TRANSLATE_NOOP(
        "messages", "give 1 to {most} letters of the dictionary’s alphabet, with ? for a wild"
    ),
    "letters_line_long": QT_TRANSLATE_NOOP("messages", "a line has the letters, and then one word or none"),
    "letters_lines_only": QT_TRANSLATE_NOOP("messages", "with -, each word goes on its line, not in --word"),
    # Imported word lists
    "no_such_word_list": QT_TRANSLATE_NOOP("messages", "there is no imported word list called {name}"),
}
