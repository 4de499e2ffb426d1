"""A round of either game as the sheet, the history and `recap` tell it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from countdown_desktop.model.refusal import Reason

RoundKind = Literal["letters", "numbers", "conundrum", "turn"]


@dataclass(frozen=True)
class Answer:
    text: str  # The word, or the declared number.
    valid: bool
    reason: Reason | None = None
    working: str = ""
    ruled: bool = False
    amended: bool = False
    mended: bool = False
    hinted: bool = False
    extra: int = 0  # In a fair game: the letters or points that were added to a valid word.
    own_target: int | None = None  # In a fair game: the child's target, if the number is judged by it.


@dataclass(frozen=True, kw_only=True)
class RoundRecap:
    kind: RoundKind
    cards: tuple[str, ...] | tuple[int, ...]
    scores: tuple[int, ...]  # One for each seat. With its start and bonuses they add up to its total.
    answers: tuple[Answer | None, ...]
    done: bool
    chooser: int | None = None  # In Crashword, the roller.
    target: int | None = None
    own_target: int | None = None  # The children's, in a fair game.
    solution: str = ""  # A conundrum's answer, once it has been shown.
    absent: frozenset[int] = frozenset()  # Sitting out, or yet to join.
    not_entered: frozenset[int] = frozenset()  # They played, but nobody typed their answers in.
    bonuses: Mapping[int, int] = field(default_factory=dict)  # Given or taken by the table, by seat.
    wilds: int = 0
    passed: bool = False  # A turn that ended at the jokers.
    mimed: bool = False
    events: tuple[tuple[int, Reason], ...] = ()  # What befell each seat, where the scores do not tell.

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat's total moved by: its score and its bonus."""
        return tuple(score + self.bonuses.get(seat, 0) for seat, score in enumerate(self.scores))
