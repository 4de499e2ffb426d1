"""What the three kinds of round have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Self

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import Verdict, cards_in, check_entry, fold, is_letters
from countdown_desktop.model.recap import Answer, RoundKind, RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat


class Phase(Enum):
    TARGET = auto()
    DEALING = auto()
    READY = auto()
    THINKING = auto()
    ANSWERING = auto()
    WORKING = auto()
    DONE = auto()


@dataclass(frozen=True, kw_only=True)
class Round(ABC):
    KIND: ClassVar[RoundKind]

    rules: HouseRules
    seats: tuple[Seat, ...]
    chooser: int
    phase: Phase
    by_hand: bool = False
    amended: frozenset[int] = frozenset()

    @property
    def placer(self) -> int:
        return (self.chooser + 1) % len(self.seats)

    @property
    def done(self) -> bool:
        return self.phase is Phase.DONE

    @property
    def players(self) -> tuple[int, ...]:
        """The seats in this round, the chooser first."""
        count = len(self.seats)
        return tuple((self.chooser + step) % count for step in range(count))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have not answered yet, the chooser first."""
        return tuple(seat for seat in self.players if seat not in self._answered)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        points = self._points() if self.done else {}
        return tuple(points.get(seat, 0) for seat in range(len(self.seats)))

    @cached_property
    def told(self) -> RoundRecap:
        """The recap, kept: every seat's sheet asks for every round after each action."""
        return self.recap()

    def always_scores(self, seat: int) -> bool:
        """Whether a valid answer of this seat's scores even when it is not the best."""
        return self.rules.everyone_scores or self.seats[seat].help.every_answer_scores

    def check_waiting_for(self, seats: Collection[int]) -> None:
        if not seats or not set(seats) <= set(self.waiting_for):
            raise Refusal("not_now")

    @abstractmethod
    def view(self, seat: int | None) -> Self: ...

    @abstractmethod
    def recap(self) -> RoundRecap: ...

    @abstractmethod
    def amend(self, seat: int, text: str, found: bool) -> Self: ...

    @property
    @abstractmethod
    def _answered(self) -> Collection[int]: ...

    @abstractmethod
    def _points(self) -> Mapping[int, int]: ...


@dataclass(frozen=True, kw_only=True)
class WordRound(Round):
    """A round that is answered with words."""

    words: Mapping[int, str] = field(default_factory=dict)
    found: frozenset[str] = frozenset()
    rulings: Mapping[str, bool] = field(default_factory=dict)

    @cached_property
    def verdicts(self) -> dict[int, Verdict]:
        return {seat: self._judge(word) for seat, word in self.words.items()}

    def give(self, words: Mapping[int, str], found: Iterable[str]) -> Self:
        self.check_waiting_for(words)
        given = self._with_words(words, found)
        return given if given.waiting_for else replace(given, phase=Phase.DONE)

    def amend(self, seat: int, text: str, found: bool) -> Self:
        changed = self._with_words({seat: text}, [fold(text)] if found else [])
        return replace(changed, amended=self.amended | {seat})

    def rule(self, word: str, stands: bool) -> Self:
        if not any(verdict.word == word and verdict.open_to_ruling for verdict in self.verdicts.values()):
            raise Refusal("no_ruling")
        return replace(self, rulings={**self.rulings, word: stands})

    def _with_words(self, words: Mapping[int, str], found: Iterable[str]) -> Self:
        for word in words.values():
            check_entry(word)
        given = {**self.words, **{seat: fold(word) for seat, word in words.items()}}
        rulings = {word: stands for word, stands in self.rulings.items() if word in given.values()}
        known = self.found.union(found).intersection(given.values())
        return replace(self, words=given, found=known, rulings=rulings)

    def _without_words_of_others(self, seat: int | None) -> Self:
        words = {other: word if other == seat else "" for other, word in self.words.items()}
        return replace(self, words=words, found=frozenset())

    def _answers(self) -> tuple[Answer | None, ...]:
        verdicts = self.verdicts if self.done else {}
        return tuple(
            Answer(verdict.word, verdict.valid, verdict.reason, "", verdict.ruled, seat in self.amended)
            if (verdict := verdicts.get(seat)) and (verdict.word or seat in self.amended)
            else None
            for seat in range(len(self.seats))
        )

    @property
    def _answered(self) -> Collection[int]:
        return self.words

    @abstractmethod
    def _judge(self, word: str) -> Verdict: ...


def hand_letters(text: str, count: int) -> str:
    """Letters entered by hand, as the cards would show them."""
    letters = cards_in(text)
    if len(letters) != count or not is_letters(letters):
        raise Refusal("letter_count", count=count)
    return letters
