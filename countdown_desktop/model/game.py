"""What both games are: a value that turns an action into the next value, or refuses it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from msgspec import Struct

from countdown_desktop.model.actions import Action, EndClock, Finish, MoreTime, PushSwitch, Resume
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.model.seats import FEWEST_SEATS, Seat, check_seats


def placings(totals: Sequence[int], winners: Collection[int]) -> list[tuple[int, int]]:
    """Each place and its seat, from the top. CRASHWORD wins from behind, so a winner comes first."""
    ranks = [(seat not in winners, -total) for seat, total in enumerate(totals)]
    return sorted((1 + sum(other < rank for other in ranks), seat) for seat, rank in enumerate(ranks))


class Setup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All that is fixed before the first action."""

    game: str
    seats: tuple[Seat, ...]
    youngest: int = 0
    rules: HouseRules = HouseRules()
    seed: int = 0
    practice: bool = False  # One seat, and the round order repeats without end.


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    ACTIONS: ClassVar[tuple[type[Action], ...]]
    MOST_SEATS: ClassVar[int]

    setup: Setup
    clock: Clock = field(default_factory=Clock)
    answer_clock: Clock | None = None  # Runs while a seat enters an answer that it has claimed.
    finished: bool = False

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        check_seats(setup.seats, 1 if setup.practice else FEWEST_SEATS, cls.MOST_SEATS)
        check_rules(setup.rules)
        game = cls._opening(setup)
        game.check_seat(setup.youngest)
        return game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def timer(self) -> Clock:
        """The clock that time now runs on, and that `Action.at` reads."""
        return self.answer_clock or self.clock

    @property
    def leaders(self) -> tuple[int, ...]:
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.finished else ()

    @property
    def standings(self) -> list[tuple[int, int]]:
        return placings(self.totals, self.winners)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Refusal("no_such_seat")

    def legal_actions(self) -> frozenset[type[Action]]:
        """The kinds of action that may come next. One of them can still be refused for its details."""
        if self.finished:
            return frozenset(self._legal())
        if self.timer.paused:
            # An answer that is undone at the bell comes back with no time left to put it right.
            more_time = [MoreTime] if self.answer_clock else []
            return frozenset({Resume, Finish, *more_time, *self._legal_while_paused()})
        legal = self._legal() | {Finish}
        if self.timer.running:
            legal.add(PushSwitch)
            if self.answer_clock:
                legal.add(MoreTime)
            if self.answer_clock or self.rules.may_end_early or not self.clock.length:
                legal.add(EndClock)
        return frozenset(legal)

    def apply(self, action: Action) -> Self:
        """The game after a settled action."""
        game = self.with_timer(self.timer.wound_to(action.at))
        bell = isinstance(action, EndClock) and game.timer.running and game.timer.run_out
        if not bell and type(action) not in game.legal_actions():
            raise Refusal("not_now")
        match action:
            case PushSwitch(seat=None):
                return game.with_timer(game.timer.pushed(Switch.PAUSED))
            case Resume():
                return game.with_timer(game.timer.pushed(Switch.ON))
            case MoreTime():
                longer = game.timer.length + self.rules.answer_seconds * 1000
                return game.with_timer(replace(game.timer, length=longer))
            case EndClock():
                return game.with_timer(game.timer.pushed(Switch.ENDED))._apply(action)
            case Finish():
                return replace(game, finished=True, clock=game.clock.pushed(Switch.ENDED), answer_clock=None)
        return game._apply(action)

    def with_timer(self, timer: Clock) -> Self:
        if timer is self.timer:
            return self
        return replace(self, answer_clock=timer) if self.answer_clock else replace(self, clock=timer)

    def with_answer_time(self) -> Self:
        return replace(self, answer_clock=Clock.of(self.rules.answer_seconds, Switch.ON))

    @property
    @abstractmethod
    def totals(self) -> tuple[int, ...]: ...

    @abstractmethod
    def settle(self, action: Action, officials: Officials) -> Action:
        """Fill in what chance and the referee say, so that the log alone can replay the action."""

    @abstractmethod
    def seat_key(self, seat: int) -> Action | None:
        """What that seat's key or plaque does now, or None if it is not live."""

    @abstractmethod
    def view(self, seat: int | None = None) -> Self:
        """The game as that seat, or the whole room, may see it: no seed and no secret."""

    @abstractmethod
    def recap(self) -> tuple[RoundRecap, ...]:
        """Every round so far, the one in play last, with no secret that is still hidden."""

    @classmethod
    @abstractmethod
    def _opening(cls, setup: Setup) -> Self: ...

    @abstractmethod
    def _legal(self) -> set[type[Action]]:
        """The game's own actions, while no clock is paused."""

    @abstractmethod
    def _legal_while_paused(self) -> set[type[Action]]: ...

    @abstractmethod
    def _apply(self, action: Action) -> Self:
        """The game's own actions, and what follows once a clock has ended."""
