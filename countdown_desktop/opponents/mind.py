"""What a computer seat brings to either game: its level, its luck and its eye for words."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from random import Random

from countdown_desktop.model.actions import Action
from countdown_desktop.model.chance import chance
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.opponents.levels import Level
from countdown_desktop.opponents.move import Move
from countdown_desktop.solvers.dictionary import Dictionary

# How many puzzles' thinking is kept. Older ones come out the same if undo goes back to them.
REMEMBERED = 8
# Each letter more makes a word this much harder to spot, in log odds.
_STEEPNESS = 1.6
# A hundred words of one length are not a hundred chances: most are near twins.
_CROWDING = 0.35


@dataclass(frozen=True, eq=False)
class Mind:
    level: Level
    seed: int
    dictionary: Callable[[], Dictionary]
    rules: HouseRules

    def luck(self, *puzzle: str | int) -> Random:
        """The same for the same puzzle, so that a pause or an undo never changes its mind."""
        return chance(self.seed, *puzzle)

    def known(self, letters: str, wilds: int = 0) -> list[str]:
        """The words in its vocabulary that would count, longest first."""
        words = self.dictionary().playable(letters, wilds, level=self.level.vocabulary)
        return [word for word in words if len(word) >= self.rules.shortest_word]

    def spotted(self, letters: str, wilds: int, luck: Random) -> Iterator[str]:
        """At most one word of each length, longest first. It always sees one of the shortest."""
        known = self.known(letters, wilds)
        for length, group in groupby(known, len):
            words = list(group)
            misses_one = 1 / (1 + math.exp(_STEEPNESS * (self.level.reach - length)))
            if length == len(known[-1]) or luck.random() > misses_one ** (len(words) ** _CROWDING):
                # The commonest come first, and come to mind first.
                yield words[int(len(words) * luck.random() ** 2)]


def when_timer_reads(reading: int, action: Action, view: Game) -> Move:
    return Move(action, max(0, reading - view.timer.elapsed))


def in_good_time(reading: int, usual: int, seconds: int) -> int:
    """A reading from a piece of play that takes the usual time, hurried if the clock is too short for it."""
    allowed = seconds * 750
    return reading * allowed // usual if 0 < allowed < usual else reading
