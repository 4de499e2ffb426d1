"""What set-up says of Crashword."""

from math import ceil, floor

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
    """Return the label of each help that Crashword has, by its name in `Help`."""
    return {
        "no_penalties": translate("setup", "No penalties"),
        "extra_wild": translate("setup", "An extra wild every turn"),
    }


def extra_for(handicap: float) -> str:
    """Say what a handicap gives, with no fraction in it."""
    fewest, most = floor(handicap), ceil(handicap)
    if not fewest:
        return (
            translate("setup", "an extra point for some words")
            if most
            else translate("setup", "no extra points")
        )
    if fewest == most:
        return translate("setup", "%n extra point(s) a word", "", most)
    return translate("setup", "{fewest} or {most} extra points a word").format(fewest=fewest, most=most)
