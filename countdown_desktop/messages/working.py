"""Working in the numbers round: why it is illegal, or cannot be read."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "working_ok": QT_TRANSLATE_NOOP("messages", "the sum makes {value}"),
    "number_not_in_hand": QT_TRANSLATE_NOOP("messages", "there is no {number}"),
    "only_one_of_number": QT_TRANSLATE_NOOP("messages", "there is only one {number}"),
    "too_few_of_number": QT_TRANSLATE_NOOP("messages", "there are only {count} of the number {number}"),
    "step_not_whole": QT_TRANSLATE_NOOP("messages", "{step} is not whole"),
    "step_below_zero": QT_TRANSLATE_NOOP("messages", "{step} is below zero"),
    "step_is_zero": QT_TRANSLATE_NOOP("messages", "{step} is zero, and every step must be above zero"),
    "step_wrong": QT_TRANSLATE_NOOP("messages", "{step} is {value}"),
    "answer_not_whole": QT_TRANSLATE_NOOP("messages", "the sum makes {value}, not a whole number"),
    "working_missing": QT_TRANSLATE_NOOP("messages", "there is no sum"),
    "working_too_long": QT_TRANSLATE_NOOP("messages", "a sum can have at most {longest} characters"),
    "working_strange_text": QT_TRANSLATE_NOOP(
        "messages", "cannot read “{text}”: use numbers, brackets and + − × ÷"
    ),
    "working_sign_missing": QT_TRANSLATE_NOOP("messages", "a sign is missing after {after}"),
    "working_two_signs": QT_TRANSLATE_NOOP("messages", "a number is missing between {first} and {second}"),
    "working_number_missing_before": QT_TRANSLATE_NOOP("messages", "a number is missing before {sign}"),
    "working_number_missing_after": QT_TRANSLATE_NOOP("messages", "a number is missing after {sign}"),
    "working_sum_missing": QT_TRANSLATE_NOOP("messages", "a sum is missing in brackets or beside ="),
    "working_bracket_not_closed": QT_TRANSLATE_NOOP("messages", "a closing bracket {bracket} is missing"),
    "working_bracket_not_opened": QT_TRANSLATE_NOOP("messages", "the bracket {bracket} has no partner"),
    "card_first": QT_TRANSLATE_NOOP("messages", "a card comes first, and then a sign"),
    "step_unfinished": QT_TRANSLATE_NOOP("messages", "a step needs a number, a sign and another number"),
    "same_tile_twice": QT_TRANSLATE_NOOP("messages", "a step needs two different cards"),
    "no_tile_there": QT_TRANSLATE_NOOP("messages", "there is no card in that place"),
    "working_off_target": QT_TRANSLATE_NOOP(
        "messages", "the sum makes {value}, which is {away} away from {target}"
    ),
    "card_count": QT_TRANSLATE_NOOP("messages", "give 1 to {most} cards"),
    "not_a_card": QT_TRANSLATE_NOOP(
        "messages", "“{text}” is not a card: a card is a whole number from 1 to {largest}"
    ),
    "not_a_target": QT_TRANSLATE_NOOP(
        "messages", "“{text}” is not a target: a target is a whole number from 1 to {largest}"
    ),
    "target_missing": QT_TRANSLATE_NOOP("messages", "give the cards and then --target N"),
    "numbers_line_short": QT_TRANSLATE_NOOP(
        "messages", "a line is the cards, then the target, then any working after a colon"
    ),
    "numbers_lines_only": QT_TRANSLATE_NOOP(
        "messages", "with -, each line gives its own cards, target and working"
    ),
}
