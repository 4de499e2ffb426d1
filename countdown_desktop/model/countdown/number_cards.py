"""The face-down number cards, and the targets that the app draws."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.number_grades import targets_of
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import Officials

BOARD_NUMBERS = 6
LARGE_CARDS = 4
SMALL_CARDS = (*range(1, 11), *range(1, 11))
PLACES = range(LARGE_CARDS + len(SMALL_CARDS))

# A range that no cards can reach must not hold the game up; its target is then simply drawn.
_MOST_REDEALS = 20


def is_large(place: int) -> bool:
    return place < LARGE_CARDS


def laid_out(rules: HouseRules, seed: int, deal: int, redeal: int = 0) -> list[int]:
    """Return the card at each face-down place."""
    shuffler = chance(seed, "numbers", deal, redeal)
    return shuffler.sample(rules.large_cards, LARGE_CARDS) + shuffler.sample(SMALL_CARDS, len(SMALL_CARDS))


def must_reach(rules: HouseRules) -> bool:
    """Return whether the app draws a target that the cards can make."""
    return rules.target_source == "reachable" or rules.numbers_grade != "any"


def drawn_target(rules: HouseRules, seed: int, deal: int, cards: Collection[int] = ()) -> int:
    """Draw a target that is none of the cards, unless the range holds nothing else."""
    rng, (low, high) = chance(seed, "target", deal), rules.target_range
    target = rng.randint(low, high)
    if target in cards:
        return rng.choice([other for other in range(low, high + 1) if other not in cards] or [target])
    return target


def reachable_target(
    rules: HouseRules, seed: int, deal: int, places: Sequence[int], officials: Officials
) -> tuple[int, tuple[int, ...]]:
    """Draw a target of the grade in force that the cards reach. Return it with any new cards that took.

    If no deal has one of that grade, any that can be reached will do.
    """
    whole = replace(rules, fractions_allowed=False)
    for grade in dict.fromkeys((rules.numbers_grade, HouseRules().numbers_grade)):
        for redeal in range(_MOST_REDEALS):
            table = laid_out(rules, seed, deal, redeal)
            cards = tuple(table[place] for place in places)
            # Fractions are slow to search, so only the picked cards get them.
            if targets := sorted(
                targets_of(grade, cards, whole if redeal and grade == "any" else rules, officials)
            ):
                return chance(seed, "target", deal).choice(targets), cards if redeal else ()
    table = laid_out(rules, seed, deal)
    return drawn_target(rules, seed, deal, [table[place] for place in places]), ()
