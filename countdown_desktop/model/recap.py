"""A round of either game as the sheet, the history and `recap` tell it."""

from dataclasses import dataclass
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


@dataclass(frozen=True, kw_only=True)
class RoundRecap:
    kind: RoundKind
    cards: tuple[str, ...] | tuple[int, ...]
    scores: tuple[int, ...]  # One for each seat; they add up to the total, less the seat's start.
    answers: tuple[Answer | None, ...]
    done: bool
    chooser: int | None = None  # In Crashword, the roller.
    target: int | None = None
    solution: str = ""  # A conundrum's answer, once it has been shown.
    absent: frozenset[int] = frozenset()  # Sitting out, or yet to join.
    not_entered: frozenset[int] = frozenset()  # They played, but nobody typed their answers in.
    wilds: int = 0
    mimed: bool = False
    events: tuple[tuple[int, Reason], ...] = ()  # What befell each seat, where the scores do not tell.
