"""The simplest steps from some cards to one number, found from both ends at once.

Every step can be undone by a step, so working back from a number is the same as playing it as one more
card. Some cards make the number exactly when a few of them make a value that the rest, with the number
among them, make too. That needs no table of more than four numbers.
"""

from collections.abc import Sequence
from typing import Generic

from countdown_desktop.solvers.number_tables import Hand, Held, Table, picks

# Two numbers and their result, for each step in turn.
Moves = tuple[tuple[Held, Held, Held], ...]


class Search(Generic[Held]):
    def __init__(self, table: Table[Held]) -> None:
        self.table = table
        self._best: dict[tuple[Hand[Held], Held], tuple[int, Moves[Held]] | None] = {}

    def simplest(self, cards: Sequence[int], goals: Sequence[int]) -> tuple[int, Moves[Held]] | None:
        """Find the goal that takes the fewest cards, then the smallest total of results, and its moves."""
        held = tuple(sorted(map(self.table.hold, cards)))
        for size in range(1, len(held) + 1):
            ways: list[tuple[int, int, Moves[Held]]] = []
            for goal in goals:
                for chosen in picks(held, size):
                    if way := self._way(chosen, self.table.hold(goal)):
                        ways.append((way[0], goal, way[1]))
            if ways:
                _, goal, moves = min(ways)
                return goal, moves
        return None

    def _way(self, numbers: Hand[Held], goal: Held) -> tuple[int, Moves[Held]] | None:
        """Find the least effort that turns all these sorted numbers into the goal, and its moves."""
        if len(numbers) <= 3 and goal not in self.table.made(numbers):
            return None
        if len(numbers) == 1:
            return 0, ()
        if len(numbers) == 2:
            return self.table.effort(goal), ((numbers[0], numbers[1], goal),)
        key = numbers, goal
        if key not in self._best:
            self._best[key] = self._best_meeting(numbers, goal)
        return self._best[key]

    def _best_meeting(self, numbers: Hand[Held], goal: Held) -> tuple[int, Moves[Held]] | None:
        best: tuple[int, Moves[Held]] | None = None
        last_step = self.table.effort(goal)
        for middle, few, rest in self._meetings(numbers, goal):
            start = self._way(few, middle)
            if not start or (best and start[0] + last_step >= best[0]):
                continue
            end = self._way(tuple(sorted((middle, *rest))), goal)
            if end and (not best or start[0] + end[0] < best[0]):
                best = start[0] + end[0], start[1] + end[1]
        return best

    def _meetings(self, numbers: Hand[Held], goal: Held) -> list[tuple[Held, Hand[Held], Hand[Held]]]:
        """List each value that a few of the numbers make and the rest can turn into the goal."""
        made, two_pairs = self.table.made, self.table.made_by_two_pairs
        # The parts, of which all working has at least one: their size, their values, and the way back.
        if len(numbers) == 3 or (len(numbers) == 4 and goal in two_pairs(numbers)):
            parts = [(2, made, made)]
        elif len(numbers) == 4:
            parts = [(3, made, made)]
        elif len(numbers) == 5:
            parts = [(3, made, made), (4, two_pairs, made)]
        else:
            parts = [(4, made, made), (3, made, two_pairs), (3, made, self._by_last_step)]
        meetings = []
        for size, forward, back in parts:
            for few, rest in picks(numbers, size).items():
                for middle in forward(few) & back((goal, *rest)):
                    meetings.append((middle, few, rest))
        return sorted(meetings)

    def _by_last_step(self, numbers: Hand[Held]) -> set[Held]:
        """Return the values that are one step from the goal, which comes first, and a value of the rest."""
        values: set[Held] = set()
        self.table.combine(numbers[:1], self.table.made(numbers[1:]), values)
        return values
