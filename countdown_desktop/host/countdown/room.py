"""The board for a whole room: a game with no seats, and the graded puzzles that a teacher can ask for."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from countdown_desktop.host.countdown.puzzles import Conundrum, Dealer, LettersPuzzle, NumbersPuzzle
from countdown_desktop.model.countdown.actions import LayOut
from countdown_desktop.model.house_rules import Grade, HouseRules
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.model.setup import Setup
from countdown_desktop.solvers.dictionary import Dictionary

# Where the cards come from.
CLASS_PICKS, BY_HAND = "class", "by hand"
GRADES: dict[str, Grade] = {"easy": "easy", "medium": "medium", "hard": "hard"}


class Dealt(NamedTuple):
    puzzle: LayOut
    remark: Reason | None


def room_setup(rules: HouseRules) -> Setup:
    """Set up a game with no seats. Where a placer would set the target, the app draws one in reach."""
    for_the_room = replace(
        rules,
        rounds=rules.rounds[0],
        bonus_points=False,
        fair_game=False,
        may_end_early=True,
        conundrum_mode="written",
        target_source="reachable" if rules.target_source == "placer" else rules.target_source,
    )
    return Setup(game="countdown", seats=(), rules=for_the_room, practice=True)


class RoomDealer:
    def __init__(
        self,
        rules: HouseRules,
        dictionary: Dictionary,
        cards_for: Callable[[HouseRules], Sequence[ConundrumCard]],
        seed: int,
    ) -> None:
        # With one seed, two grades would pick from the same boards.
        self._dealers = {
            grade: Dealer(rules, dictionary, cards_for, seed + at) for at, grade in enumerate(GRADES)
        }

    def deal(self, kind: str, grade: str, place: int) -> Dealt:
        """Return the puzzle at that place among those of its kind and grade. It is the same every time."""
        *before, puzzle = islice(self._dealers[grade].puzzles({kind: GRADES[grade]}), place + 1)
        remark = because("off_grade") if puzzle.off_grade else None
        match puzzle:
            case LettersPuzzle():
                return Dealt(LayOut(kind, puzzle.cards), remark)
            case NumbersPuzzle():
                return Dealt(LayOut(kind, numbers=puzzle.cards, target=puzzle.target), remark)
            case Conundrum():
                card = ConundrumCard(puzzle.scramble, puzzle.answer, clue=puzzle.clue)
                return Dealt(LayOut(kind, card=card), because("pack_used_up") if puzzle in before else remark)
