"""The board's puzzles, dealt off the window's thread."""

from collections import Counter
from itertools import islice
from typing import NamedTuple, get_args

from countdown_desktop.host.countdown.puzzles import Conundrum, Dealer, Puzzle
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.storage.conundrums.packs import cards_for
from countdown_desktop.storage.games import hosting
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.ui.jobs import Job

GRADES: tuple[Grade, ...] = get_args(Grade)


class Dealt(NamedTuple):
    puzzle: Puzzle
    again: bool  # A conundrum whose answer has been shown before.


class Supply:
    """Each kind and grade keeps its puzzle until the answers are seen, so a stray key loses nothing."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules, self._seed = rules, hosting.new_seed()
        self._seen: Counter[tuple[str, Grade]] = Counter()
        self._dealers: dict[Grade, Dealer] = {}

    def deal(self, kind: str, grade: Grade) -> Job[Dealt]:
        place = self._seen[kind, grade]
        return Job(lambda _: self._deal(kind, grade, place))

    def move_on(self, kind: str, grade: Grade) -> None:
        """The next one is dealt while the room reads the answers."""
        self._seen[kind, grade] += 1
        self.deal(kind, grade)

    def _deal(self, kind: str, grade: Grade, place: int) -> Dealt:
        if grade not in self._dealers:
            # With one seed, two grades would pick from the same boards.
            rules, seed = self._rules, self._seed + GRADES.index(grade)
            self._dealers[grade] = Dealer(rules, referee(rules.dictionary), cards_for, seed)
        *before, puzzle = islice(self._dealers[grade].puzzles({kind: grade}), place + 1)
        return Dealt(puzzle, isinstance(puzzle, Conundrum) and puzzle in before)
