"""Crashword: what befalls a seat, and what a turn refuses."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "starts": QT_TRANSLATE_NOOP("messages", "{name} starts"),
    "no_joker": QT_TRANSLATE_NOOP("messages", "{name} rolled no wild"),
    "four_of_a_colour": QT_TRANSLATE_NOOP("messages", "four of a colour: {name} has four wilds"),
    "hand_rerolled": QT_TRANSLATE_NOOP("messages", "{name} rolled the hand again"),
    "spelled": QT_TRANSLATE_NOOP("messages", "{name} spelled {word}"),
    "extra_points": QT_TRANSLATE_NOOP("messages", "extra points for {name}"),
    "spelled_crash": QT_TRANSLATE_NOOP("messages", "{name} spelled CRASH and has another turn"),
    "spelled_crashword": QT_TRANSLATE_NOOP("messages", "{name} spelled CRASHWORD and wins"),
    "made_no_word": QT_TRANSLATE_NOOP("messages", "{name} made no word"),
    "call_failed": QT_TRANSLATE_NOOP("messages", "{name} had no word that long"),
    "nobody_called": QT_TRANSLATE_NOOP("messages", "nobody had a word for {name}’s star"),
    "mimed": QT_TRANSLATE_NOOP("messages", "{name} mimed {word}"),
    "guessed": QT_TRANSLATE_NOOP("messages", "{name} guessed {word}"),
    "mime_failed": QT_TRANSLATE_NOOP("messages", "{name} mimed {word}, but nobody guessed it"),
    "mime_given_up": QT_TRANSLATE_NOOP("messages", "{name} gave up the mime"),
    "stole": QT_TRANSLATE_NOOP("messages", "{name} shouted CRASH and stole the turn"),
    "false_crash": QT_TRANSLATE_NOOP("messages", "{name} shouted CRASH with no skull"),
    "pressed_early": QT_TRANSLATE_NOOP("messages", "{name} pressed too soon"),
    "too_few_dice": QT_TRANSLATE_NOOP("messages", "there are not enough dice and wilds for that word"),
    "all_dice_entered": QT_TRANSLATE_NOOP("messages", "all the dice are in the tray"),
    "not_a_face": QT_TRANSLATE_NOOP("messages", "a die shows a letter, a star, a hand or a skull"),
    "roll_voided": QT_TRANSLATE_NOOP("messages", "{name} rolls the letter dice again"),
    "impossible_roll": QT_TRANSLATE_NOOP("messages", "the dice cannot land like that"),
    "die_not_free": QT_TRANSLATE_NOOP("messages", "that die is in use, or shows another letter"),
    "begun_again": QT_TRANSLATE_NOOP(
        "messages", "time is up: {word} can be finished or shortened, but not begun again"
    ),
    "not_the_call": QT_TRANSLATE_NOOP("messages", "you called {length}, so the word must be that long"),
    "call_range": QT_TRANSLATE_NOOP("messages", "{name} can call from {fewest} to {most}"),
    "no_call_left": QT_TRANSLATE_NOOP("messages", "{name} cannot call any higher"),
    "mime_not_on_dice": QT_TRANSLATE_NOOP("messages", "the word to mime must come from the dice and wilds"),
    "cannot_guess": QT_TRANSLATE_NOOP("messages", "{name} cannot guess this mime"),
    "silenced": QT_TRANSLATE_NOOP("messages", "{name} shouted at the wrong time and must keep quiet for now"),
    "ruling_too_late": QT_TRANSLATE_NOOP(
        "messages", "you can rule only on the last word, until the next roll"
    ),
    "head_start_wins": QT_TRANSLATE_NOOP(
        "messages", "the head start for {name} must be below the winning score of {score}"
    ),
}
