"""Lists the different ways to make a number from some cards, in whole steps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from countdown_desktop.model.countdown.working_sums import Run, Sum
from countdown_desktop.solvers.number_tables import Hand, WholeTable, picks, splits

CARD, ADDS, MULTIPLIES = "", "+−", "×÷"

# People seldom use three cards more than they need, and an easy number has thousands of such ways.
_SPARE_CARDS = 2
# Listing all that five cards make takes longer than working back from the goal.
_MOST_LISTED = 4


class Way(NamedTuple):
    """A card, or a run of + and −, or of × and ÷. Terms are sorted, so their order makes no new way."""

    value: int
    signs: str = CARD
    forward: tuple["Way", ...] = ()  # The terms that are added or multiplied, the largest first.
    back: tuple["Way", ...] = ()  # The terms that are taken away or divided by.

    @property
    def main(self) -> "Way":
        """The largest term of a run, which the others change."""
        return self.forward[0]

    @property
    def cards(self) -> list[int]:
        return [card for term in self.forward + self.back for card in term.cards] or [self.value]

    def as_sum(self) -> Sum:
        """Return the sum as it is written, which is legal from left to right."""
        if not self.signs:
            return self.value
        forward = self.forward
        if self.signs == MULTIPLIES and len(forward) > 2:
            # The small factors come first: 3 × 2 × 100.
            forward = (*forward[1:], forward[0])
        elif self.signs == MULTIPLIES and not forward[0].signs:
            # A card has its times table: 6 × 50.
            forward = forward[::-1]
        terms = [(self.signs[0], term) for term in forward] + [(self.signs[1], term) for term in self.back]
        return Run(tuple((sign, term.as_sum()) for sign, term in terms))


class WayFinder:
    """Finds the ways to any number from one selection of cards, and shares the work between numbers."""

    def __init__(self, cards: Sequence[int]) -> None:
        self._cards = tuple(sorted(cards))
        self._table = WholeTable()
        self._found: dict[tuple[Hand[int], int], set[Way]] = {}
        self._splits: dict[Hand[int], list[tuple[Hand[int], Hand[int]]]] = {}

    def ways_to(self, goal: int, most_cards: int | None = None) -> set[Way]:
        """Return the ways that have no idle step, such as × 1, and at most two cards more than the shortest.

        If a card or a single step makes the number, no longer way is listed.
        """
        ways: set[Way] = set()
        size, most = 1, min(most_cards or len(self._cards), len(self._cards))
        while size <= most:
            for hand in picks(self._cards, size):
                ways |= self._using_all(hand, goal)
            if ways:
                most = min(most, size + _SPARE_CARDS) if size > 2 else size
            size += 1
        return ways

    def _using_all(self, hand: Hand[int], goal: int) -> set[Way]:
        if goal in hand:
            return {Way(goal)} if len(hand) == 1 else set()
        ways = self._found.get((hand, goal))
        if ways is None:
            ways = self._found[hand, goal] = set(self._by_last_step(hand, goal))
        return ways

    def _by_last_step(self, hand: Hand[int], goal: int) -> Iterator[Way]:
        if len(hand) <= _MOST_LISTED and goal not in self._table.made(hand):
            return
        if hand not in self._splits:
            self._splits[hand] = list(splits(hand))
        for few, many in self._splits[hand]:
            possible = self._table.made(many) if len(many) <= _MOST_LISTED else None
            for one in self._table.made(few):
                for other, signs, one_back, other_back in _last_steps(one, goal):
                    if possible is not None and other not in possible:
                        continue
                    for second in self._using_all(many, other):
                        for first in self._using_all(few, one):
                            if way := _joined(goal, signs, (first, one_back), (second, other_back)):
                                yield way


def _last_steps(one: int, goal: int) -> list[tuple[int, str, bool, bool]]:
    """List each other number that makes the goal with this one, the signs, and which of them goes back."""
    if one == goal:
        return []
    steps = [(goal + one, ADDS, True, False), (abs(goal - one), ADDS, False, one > goal)]
    if one > 1 and goal > 1:
        steps.append((goal * one, MULTIPLIES, True, False))
        if not goal % one:
            steps.append((goal // one, MULTIPLIES, False, False))
    if not one % goal:
        steps.append((one // goal, MULTIPLIES, False, True))
    return [step for step in steps if step[0] != goal]


def _joined(value: int, signs: str, *parts: tuple[Way, bool]) -> Way | None:
    """Merge two ways into one run. Return None if a term would undo another, as in + 3 − 3."""
    forward: list[Way] = []
    back: list[Way] = []
    for way, goes_back in parts:
        same, opposite = (back, forward) if goes_back else (forward, back)
        if way.signs == signs:
            same += way.forward
            opposite += way.back
        else:
            same.append(way)
    if len(forward) + len(back) > 2 and not {t.value for t in forward}.isdisjoint(t.value for t in back):
        return None
    return Way(value, signs, tuple(sorted(forward, reverse=True)), tuple(sorted(back, reverse=True)))
