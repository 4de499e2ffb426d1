"""Countdown's rounds."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "no_such_card": QT_TRANSLATE_NOOP("messages", "there is no such card"),
    "needs_vowels": QT_TRANSLATE_NOOP("messages", "the rest must be vowels, to make at least {fewest}"),
    "needs_consonants": QT_TRANSLATE_NOOP(
        "messages", "the rest must be consonants, to make at least {fewest}"
    ),
    "letter_count": QT_TRANSLATE_NOOP("messages", "the board needs exactly {count} letters"),
    "number_count": QT_TRANSLATE_NOOP(
        "messages", "the board needs {count} numbers, each from 1 to {largest}"
    ),
    "target_outside": QT_TRANSLATE_NOOP("messages", "the target must be from {low} to {high}"),
    "large_count": QT_TRANSLATE_NOOP("messages", "the number of large cards must be {counts}"),
    "not_a_declaration": QT_TRANSLATE_NOOP("messages", "type a whole number from 1 to {largest}, or nothing"),
    "no_number": QT_TRANSLATE_NOOP("messages", "no number"),
    "on_target": QT_TRANSLATE_NOOP("messages", "on target"),
    "away_from_target": QT_TRANSLATE_NOOP("messages", "{away} away"),
    "too_far_away": QT_TRANSLATE_NOOP("messages", "{away} away, which is too far to score"),
    "computer_needs_cards": QT_TRANSLATE_NOOP("messages", "a computer is playing, so it needs the cards"),
    "no_cards_for_working": QT_TRANSLATE_NOOP(
        "messages", "the cards were left out, so check the sum on paper and type only the number"
    ),
    "not_as_declared": QT_TRANSLATE_NOOP("messages", "the sum makes {value}, not {declared}"),
    "working_needed": QT_TRANSLATE_NOOP("messages", "show the sum that makes your number"),
    "working_wrong": QT_TRANSLATE_NOOP("messages", "the sum was wrong"),
    "not_the_cards_letters": QT_TRANSLATE_NOOP("messages", "those are not the letters on the card"),
    "letter_range": QT_TRANSLATE_NOOP("messages", "the card needs {fewest} to {most} letters"),
    "longer_than_board": QT_TRANSLATE_NOOP("messages", "there are only {count} cards"),
    "large_count_too_late": QT_TRANSLATE_NOOP(
        "messages", "the cards already picked do not allow {count} large"
    ),
    "off_grade": QT_TRANSLATE_NOOP("messages", "this one may be too easy or too hard"),
    "pack_used_up": QT_TRANSLATE_NOOP("messages", "the pack is used up, so this one has come round again"),
    "no_lesson_puzzle": QT_TRANSLATE_NOOP("messages", "this dictionary has too few words for that lesson"),
    "card_answer": QT_TRANSLATE_NOOP("messages", "the answer on the card"),
}
