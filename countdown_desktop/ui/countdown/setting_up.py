"""What set-up says of Countdown."""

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
    """By their names in `Help`."""
    return {"every_answer_scores": translate("setup", "Every valid answer scores")}
