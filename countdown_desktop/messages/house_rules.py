"""House rules that cannot be played or read, and what is kept by name."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    # The fact `rule` is the rule's key; a dialog can put its label there.
    "rule_switch": QT_TRANSLATE_NOOP("messages", "{rule}: choose true or false"),
    "rule_number": QT_TRANSLATE_NOOP("messages", "{rule}: give a whole number from {low} to {high}"),
    "rule_number_or_same": QT_TRANSLATE_NOOP(
        "messages", '{rule}: give a whole number from {low} to {high}, or "same" to follow the clock'
    ),
    "rule_choice": QT_TRANSLATE_NOOP("messages", "{rule}: choose one of {choices}"),
    "rule_name": QT_TRANSLATE_NOOP("messages", "{rule}: give a name of 1 to {longest} printable characters"),
    "rule_numbers": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give {most} whole numbers, each from {low} to {high}"
    ),
    "rule_set": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give one or more different whole numbers from {low} to {high}"
    ),
    "rule_range": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give two whole numbers from {low} to {high}, the lower first"
    ),
    "rule_range_or_none": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give two whole numbers from {low} to {high}, the lower first, or [] for no limit"
    ),
    "letter_not_in_alphabet": QT_TRANSLATE_NOOP("messages", "{rule}: this dictionary has no letter {letter}"),
    "rule_rounds": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give {fewest} to {most} rounds, each L (letters), N (numbers) or C (conundrum)"
    ),
    "rule_piles": QT_TRANSLATE_NOOP(
        "messages", "{rule}: give each letter once, with {low} to {high} cards, as in A15 E21 B2"
    ),
    "rule_dice": QT_TRANSLATE_NOOP(
        "messages",
        "{rule}: give {most} dice of {high} faces, each a letter, {star} star, {hand} hand or {skull} skull",
    ),
    "board_too_small": QT_TRANSLATE_NOOP(
        "messages", "{rule}: {vowels} vowels and {consonants} consonants do not fit on {spaces} spaces"
    ),
    "word_longer_than_board": QT_TRANSLATE_NOOP(
        "messages", "{rule}: a word of {shortest} letters does not fit on {spaces} spaces"
    ),
    "vowel_pile_too_small": QT_TRANSLATE_NOOP(
        "messages", "{rule}: the vowel pile is too small: it has {cards}, and a chooser may call {needed}"
    ),
    "consonant_pile_too_small": QT_TRANSLATE_NOOP(
        "messages", "{rule}: the consonant pile is too small: it has {cards}, and a chooser may call {needed}"
    ),
    "dice_too_special": QT_TRANSLATE_NOOP(
        "messages", "{rule}: a skull or a hand would show on nearly every roll, so the game might never end"
    ),
    "dice_cannot_spell": QT_TRANSLATE_NOOP(
        "messages",
        "{rule}: the dice need at least {letters} letters, with {vowels} vowels and {consonants} consonants",
    ),
    # Rules files
    "in_file": QT_TRANSLATE_NOOP("messages", "{path}: {cause}"),
    "in_file_at_line": QT_TRANSLATE_NOOP("messages", "{path}, line {line}: {cause}"),
    "rule_unknown": QT_TRANSLATE_NOOP("messages", "there is no house rule {key}; the nearest is {nearest}"),
    "rule_twice": QT_TRANSLATE_NOOP("messages", "{rule} was already given on line {first}"),
    "rule_expected": QT_TRANSLATE_NOOP(
        "messages", "write one rule a line, as in clock_seconds = 45, and start a note with #"
    ),
    "rule_two_values": QT_TRANSLATE_NOOP(
        "messages", "{rule} has more than one value; keep one column of values, or put a list in one cell"
    ),
    "rules_title": QT_TRANSLATE_NOOP("messages", "line {line} was read as a title or heading: “{text}”"),
    "rule_nested": QT_TRANSLATE_NOOP("messages", "{rule}: a value cannot hold nested lists or tables"),
    "rule_unclosed": QT_TRANSLATE_NOOP("messages", "{rule}: a bracket or a quotation mark is not closed"),
    "rule_too_long": QT_TRANSLATE_NOOP("messages", "{rule}: a value can have at most {longest} characters"),
    "rules_version": QT_TRANSLATE_NOOP("messages", "the version should be {version}"),
    "rules_newer": QT_TRANSLATE_NOOP("messages", "these house rules are for a newer version of the app"),
    "no_such_rules": QT_TRANSLATE_NOOP(
        "messages", "there is no preset, saved set or file called {name}; the presets are {presets}"
    ),
    # Named sets of house rules, and imported packs
    "kept_name": QT_TRANSLATE_NOOP("messages", "give a name of 1 to {longest} printable characters"),
    "kept_name_built_in": QT_TRANSLATE_NOOP("messages", "the name {name} is built in; choose another"),
    "kept_name_taken": QT_TRANSLATE_NOOP("messages", "the name {name} is already in use"),
    "kept_damaged": QT_TRANSLATE_NOOP("messages", "{name} cannot be used, because {path} is damaged"),
    "kept_newer": QT_TRANSLATE_NOOP("messages", "{name} was saved by a newer version of the app"),
    "no_such_rule_set": QT_TRANSLATE_NOOP("messages", "there are no saved house rules called {name}"),
    "no_such_pack": QT_TRANSLATE_NOOP("messages", "there is no conundrum pack called {name}"),
}
