"""Seats, and what both games refuse."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "not_now": QT_TRANSLATE_NOOP("messages", "that cannot be done now"),
    "no_such_seat": QT_TRANSLATE_NOOP("messages", "there is no such player"),
    "no_such_round": QT_TRANSLATE_NOOP("messages", "there is no such round"),
    "seat_count": QT_TRANSLATE_NOOP("messages", "this game needs {fewest} to {most} players"),
    "name_missing": QT_TRANSLATE_NOOP("messages", "every player needs a name"),
    "name_too_long": QT_TRANSLATE_NOOP("messages", "a name can have at most {longest} characters"),
    "name_unprintable": QT_TRANSLATE_NOOP(
        "messages", "a name cannot have tabs, line breaks or other unprintable characters"
    ),
    "name_twice": QT_TRANSLATE_NOOP("messages", "two players are called {name}"),
    "key_is_letter": QT_TRANSLATE_NOOP(
        "messages", "your key cannot be a letter, because letters are for typing words"
    ),
    "no_such_key": QT_TRANSLATE_NOOP("messages", "{name} needs a key that is on the keyboard"),
    "key_twice": QT_TRANSLATE_NOOP("messages", "two players have the key {key}"),
    "colour_taken": QT_TRANSLATE_NOOP("messages", "{name} needs a colour that nobody else has"),
    "no_such_level": QT_TRANSLATE_NOOP("messages", "computer levels go from 1 to {levels}"),
    "head_start_range": QT_TRANSLATE_NOOP("messages", "a head start goes from 0 to {most} points"),
    "bonus_range": QT_TRANSLATE_NOOP("messages", "give or take from 1 to {most} points at a time"),
    "bonus_below_zero": QT_TRANSLATE_NOOP("messages", "{name} does not have that many points"),
    "handicap_range": QT_TRANSLATE_NOOP("messages", "extra letters and extra points go from 0 to {most}"),
    "not_a_slip": QT_TRANSLATE_NOOP("messages", "you can fix only one letter, and not make the word longer"),
    "no_hint": QT_TRANSLATE_NOOP("messages", "there is no hint to give this time"),
    "no_such_alphabet": QT_TRANSLATE_NOOP("messages", "this version has no such alphabet"),
    "no_ruling": QT_TRANSLATE_NOOP("messages", "you can overrule the dictionary, but not the cards"),
    "entry_too_long": QT_TRANSLATE_NOOP("messages", "an answer can have at most {longest} characters"),
}
