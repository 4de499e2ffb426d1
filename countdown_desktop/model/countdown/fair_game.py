"""What the seats' handicaps come to in one round of Countdown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from countdown_desktop.model.countdown.number_grades import easy_sums, targets_of
from countdown_desktop.model.fair_game import spread
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.seating import Seating
from countdown_desktop.model.setup import Setup

EARLY_PRESS_SECONDS = 2

# A child's help follows its gap: how many more extra letters it has than the strongest grown-up.
_GAP_FOR_OWN_TARGET = 0.5
_GAP_FOR_EASY_TARGET = 1.5
_FIRST_SECONDS_A_LETTER = 5
_MOST_FIRST_SECONDS = 15

_OWN_TARGET_RANGE = (20, 200)
# No number may score on both targets, and no bare card should score on the child's.
_FROM_MAIN_TARGET, _FROM_ANY_CARD = 20, 10


@dataclass(frozen=True)
class Allowance:
    """The fair game's help in one round. It is fixed once that round's clock has started."""

    extra_letters: Mapping[int, int] = field(default_factory=dict)  # Only the seats that have any.
    own_target_seats: frozenset[int] = frozenset()
    own_target_grade: Grade = "easy"
    easy_card: bool = False
    first_seconds: int = 0  # How long the conundrum is the children's alone.


def allowance_for(kind: str, number: int, setup: Setup, seating: Seating) -> Allowance:
    """Return the help in a round of that kind (L, N or C), after so many others of its kind."""
    if not setup.rules.fair_game:
        return Allowance()
    seats = {seat: setup.seats[seat] for seat in seating.playing}
    if kind == "L":
        extras = {place: spread(seat.handicap, number) for place, seat in seats.items()}
        return Allowance(extra_letters={place: extra for place, extra in extras.items() if extra})
    grown_ups = [seat.handicap for seat in seats.values() if not seat.child]
    gaps = {
        place: round(seat.handicap - min(grown_ups, default=seat.handicap), 1)
        for place, seat in seats.items()
        if seat.child
    }
    widest = max([0, *gaps.values()])
    if kind == "N":
        return Allowance(
            own_target_seats=frozenset(place for place, gap in gaps.items() if gap >= _GAP_FOR_OWN_TARGET),
            own_target_grade="easy" if widest >= _GAP_FOR_EASY_TARGET else "medium",
        )
    return Allowance(easy_card=bool(gaps), first_seconds=_first_seconds(widest, setup.rules))


def own_target(
    grade: Grade, cards: Sequence[int], target: int, rules: HouseRules, officials: Officials, rng: Random
) -> int | None:
    """Draw the children's target, which these cards can make. Cards that make none of use give None."""
    rules = replace(rules, target_range=_OWN_TARGET_RANGE, fractions_allowed=False)
    found = targets_of(grade, cards, rules, officials) or easy_sums(cards).keys() - set(cards)
    apart = sorted(number for number in found if abs(number - target) > _FROM_MAIN_TARGET)
    best = [number for number in apart if all(abs(number - card) > _FROM_ANY_CARD for card in cards)]
    return rng.choice(best or apart) if apart else None


def rules_for_easy_card(rules: HouseRules) -> HouseRules:
    """Return the rules that choose a conundrum when a child plays. A chosen pack stays as it is."""
    if rules.conundrum_pack.strip().casefold() != HouseRules().conundrum_pack:
        return rules
    return replace(rules, conundrum_letters=(5, 7), conundrum_grade="easy")


def _first_seconds(gap: float, rules: HouseRules) -> int:
    """Leave the grown-ups at least half of the clock."""
    if rules.conundrum_mode == "written":
        return 0
    most = clock // 2 if (clock := rules.seconds_for("C")) else _MOST_FIRST_SECONDS
    return min(round(gap * _FIRST_SECONDS_A_LETTER), _MOST_FIRST_SECONDS, most)
