"""Refuses house rules that cannot be played, with the cause."""

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal


def check_rules(rules: HouseRules) -> None:
    if rules.fewest_vowels + rules.fewest_consonants > rules.board_letters:
        raise Refusal(
            "board_too_small",
            vowels=rules.fewest_vowels,
            consonants=rules.fewest_consonants,
            spaces=rules.board_letters,
        )
