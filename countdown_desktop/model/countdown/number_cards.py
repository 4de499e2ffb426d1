"""The face-down number cards, and the targets that the app draws."""

from collections.abc import Sequence

from countdown_desktop.model.chance import chance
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
    """The card at each face-down place."""
    shuffler = chance(seed, "numbers", deal, redeal)
    return shuffler.sample(rules.large_cards, LARGE_CARDS) + shuffler.sample(SMALL_CARDS, len(SMALL_CARDS))


def drawn_target(rules: HouseRules, seed: int, deal: int) -> int:
    return chance(seed, "target", deal).randint(*rules.target_range)


def reachable_target(
    rules: HouseRules, seed: int, deal: int, places: Sequence[int], officials: Officials
) -> tuple[int, tuple[int, ...]]:
    """A target that the picked cards reach, and the new cards if it took any."""
    for redeal in range(_MOST_REDEALS):
        table = laid_out(rules, seed, deal, redeal)
        cards = tuple(table[place] for place in places)
        # A search with fractions takes twenty times as long, so only the picked cards get one.
        fractions = rules.fractions_allowed and not redeal
        if targets := sorted(officials.reachable(cards, *rules.target_range, fractions)):
            return chance(seed, "target", deal).choice(targets), cards if redeal else ()
    return drawn_target(rules, seed, deal), ()
