"""What set-up says of Countdown."""

from math import ceil, floor

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.i18n import translate

YOUNGEST_BEGINS = True


def length_of(rules: HouseRules) -> str:
    return translate("setup", "%n round(s)", "", len(rules.rounds))


def junior() -> str:
    return translate("setup", "easier puzzles")


def what_to_have(rules: HouseRules) -> str:
    if rules.answer_entry == "paper":
        return translate("setup", "Everyone needs a pencil and a score sheet, or any scrap of paper.")
    return translate(
        "setup", "After the clock, you pass the laptop round and each type your answer in secret."
    )


def helps() -> dict[str, str]:
    """Map each help that a seat can have, by its name in `Help`, to its label."""
    return {"every_answer_scores": translate("setup", "Every good answer scores")}


def extra_for(handicap: float) -> str:
    """Say what a handicap gives, with no fraction in it."""
    fewest, most = floor(handicap), ceil(handicap)
    if not fewest:
        return (
            translate("setup", "an extra letter in some rounds")
            if most
            else translate("setup", "no extra letters")
        )
    if fewest == most:
        return translate("setup", "%n extra letter(s) a round", "", most)
    return translate("setup", "{fewest} or {most} extra letters a round").format(fewest=fewest, most=most)
