"""What set-up says of Crashword."""

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.i18n import translate

YOUNGEST_BEGINS = False


def length_of(rules: HouseRules) -> str:
    return translate("setup", "first to {score}").format(score=rules.winning_score)


def junior() -> str:
    return translate("setup", "no penalties")


def what_to_have(rules: HouseRules) -> str:
    return translate(
        "setup", "Everyone needs to reach their key: it shouts CRASH. A joker die picks who starts."
    )


def helps() -> dict[str, str]:
    """By their names in `Help`."""
    return {
        "no_penalties": translate("setup", "No penalties"),
        "extra_wild": translate("setup", "An extra wild every turn"),
    }
