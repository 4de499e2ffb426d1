"""The idea of a sum, and tips that start from a player's own answer."""

from countdown_desktop.model.refusal import QT_TRANSLATE_NOOP

SENTENCES: dict[str, str] = {
    "idea_on_a_card": QT_TRANSLATE_NOOP("messages", "{value} is on a card already."),
    "idea_add_up": QT_TRANSLATE_NOOP("messages", "Start with {start}. You need {gap} more."),
    "idea_count_down": QT_TRANSLATE_NOOP("messages", "Start with {start}. That is {gap} too many."),
    "idea_near_then_add": QT_TRANSLATE_NOOP(
        "messages", "{product} gets you to {near}. The other cards make {gap}."
    ),
    "idea_near_then_take": QT_TRANSLATE_NOOP(
        "messages", "{product} gets you to {near}. The other cards take away {gap}."
    ),
    "idea_near_then_add_card": QT_TRANSLATE_NOOP(
        "messages", "{product} gets you to {near}. Then add the {gap}."
    ),
    "idea_near_then_take_card": QT_TRANSLATE_NOOP(
        "messages", "{product} gets you to {near}. Then take away the {gap}."
    ),
    "idea_adjust": QT_TRANSLATE_NOOP("messages", "Turn {start} into {adjusted} first: {product} is {value}."),
    "idea_adjust_then_add": QT_TRANSLATE_NOOP(
        "messages", "Turn {start} into {adjusted} first: {product} is {near}. Then add {gap}."
    ),
    "idea_adjust_then_take": QT_TRANSLATE_NOOP(
        "messages", "Turn {start} into {adjusted} first: {product} is {near}. Then take away {gap}."
    ),
    "idea_make_factors": QT_TRANSLATE_NOOP("messages", "{value} is {product}. Make those numbers first."),
    "idea_one_product": QT_TRANSLATE_NOOP("messages", "{value} is {product}, straight from the cards."),
    "tip_spare_letter": QT_TRANSLATE_NOOP("messages", "{word} had the {letter} to spare: {longer}."),
    "tip_add_at_the_end": QT_TRANSLATE_NOOP("messages", "Put {letters} after {word} to make {longer}."),
    "tip_add_in_front": QT_TRANSLATE_NOOP("messages", "Put {letters} in front of {word} to make {longer}."),
    "tip_inside": QT_TRANSLATE_NOOP("messages", "{word} was hiding inside {longer}."),
    "tip_mix_in": QT_TRANSLATE_NOOP("messages", "Mix the {letter} into {word} to make {longer}."),
    "tip_ending": QT_TRANSLATE_NOOP("messages", "The ending -{ending} leads to {longer}."),
    "tip_one_step": QT_TRANSLATE_NOOP("messages", "{number} was one step away: {sum} = {target}."),
    "tip_two_steps": QT_TRANSLATE_NOOP("messages", "{number} was two steps away: {sum} = {target}."),
    "tip_carry_on": QT_TRANSLATE_NOOP("messages", "{start} makes {number}, and then {sum} = {target}."),
}
