"""What both games are: a value that turns an action into the next value, or refuses it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import ClassVar, Self

from msgspec import structs

from countdown_desktop.model.actions import (
    Action,
    ComeBack,
    EndClock,
    Finish,
    GivePoints,
    Join,
    MoreTime,
    PushSwitch,
    Resume,
    SetHandicaps,
    SitOut,
)
from countdown_desktop.model.alphabet import EVERY_LETTER, Alphabet
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.model.seating import Seating
from countdown_desktop.model.seats import FEWEST_SEATS, Seat, check_seats
from countdown_desktop.model.setup import Setup

# What a view shows for a letter that is covered.
COVERED = "?"
LARGEST_BONUS = 100


class SeatKeys(Enum):
    """The one thing that every seat's key and plaque mean on a screen."""

    NONE = auto()
    BUZZ = auto()
    CLAIM = auto()
    CLAIM_BY_PLAQUE = auto()  # The keys are dead, since an answer is being typed.
    CRASH = auto()
    CALL = auto()
    GUESS = auto()


def placings(totals: Sequence[int], winners: Collection[int]) -> list[tuple[int, int]]:
    """Return each place and its seat, from the top. A winner is first, as CRASHWORD wins from behind."""
    ranks = [(seat not in winners, -total) for seat, total in enumerate(totals)]
    return sorted((1 + sum(other < rank for other in ranks), seat) for seat, rank in enumerate(ranks))


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    ACTIONS: ClassVar[tuple[type[Action], ...]]
    FEWEST_SEATS: ClassVar[int] = FEWEST_SEATS
    MOST_SEATS: ClassVar[int]
    # A computer seat makes these itself when it is up.
    OWN_MOVES: ClassVar[frozenset[type[Action]]]

    setup: Setup  # Its seats include those that have joined since.
    seating: Seating  # As the seats have asked for it. The round or turn in play may be behind.
    starts: tuple[int, ...]  # The points that each seat sat down with.
    clock: Clock = field(default_factory=Clock)
    answer_clock: Clock | None = None  # Runs while a seat enters an answer that it has claimed.
    # Points from the table, by the index of the round or turn in which they came, and then by seat.
    bonuses: Mapping[int, Mapping[int, int]] = field(default_factory=dict)
    finished: bool = False
    covered: bool = False  # In a view: the puzzle is hidden.

    @classmethod
    def begin(cls, setup: Setup) -> Self:
        check_seats(setup.seats, 0 if setup.practice else cls.FEWEST_SEATS, cls.MOST_SEATS)
        if not set(setup.alphabet.vowels) <= set(setup.alphabet.letters) <= set(EVERY_LETTER):
            raise Refusal("no_such_alphabet")
        check_rules(setup.rules, setup.alphabet)
        if not 0 <= setup.youngest < max(1, len(setup.seats)):
            raise Refusal("no_such_seat")
        starts = tuple(seat.help.head_start for seat in setup.seats)
        return cls._opening(setup, Seating(tuple(range(len(setup.seats)))), starts)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def alphabet(self) -> Alphabet:
        return self.setup.alphabet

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

    @property
    def last_seats_total(self) -> int:
        """What a newcomer may start level with."""
        return min(self.totals[seat] for seat in self.seating.playing)

    @property
    def allows_undo(self) -> bool:
        """Whether the table may take an entry back."""
        return True

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Refusal("no_such_seat")

    def legal_actions(self) -> frozenset[type[Action]]:
        """Return the kinds of action that may come next. One can still be refused for its details."""
        legal: set[type[Action]] = {GivePoints} if self.rules.bonus_points else set()
        if self.finished:
            return frozenset(legal | self._legal())
        legal |= {Finish} | self._seat_changes()
        # Paused too: an answer that is undone at the bell comes back with no time left to put it right.
        if self.answer_clock and self.answer_clock.length:
            legal.add(MoreTime)
        if self.timer.paused:
            return frozenset(legal | {Resume} | self._legal_while_paused())
        if self.timer.running:
            legal.add(PushSwitch)
            if self.answer_clock or self.rules.may_end_early or not self.clock.length:
                legal.add(EndClock)
        return frozenset(legal | self._legal())

    def table_actions(self) -> frozenset[type[Action]]:
        """Return the legal actions that are the people's to take, and not a computer's."""
        computer_is_up = self.seat_up is not None and self.seats[self.seat_up].computer
        return self.legal_actions() - self.OWN_MOVES if computer_is_up else self.legal_actions()

    def view(self, seat: int | None = None, *, held: bool = False) -> Self:
        """Return the game as that seat, or the whole room, may see it: no seed and no secret.

        A pause covers the puzzle, so that it buys no thinking time. So does time `held` by a dialog.
        """
        daily = self.setup.daily and Daily(self.setup.daily.day)
        game = replace(self._without_secrets(seat), setup=structs.replace(self.setup, seed=0, daily=daily))
        if self.timer.paused or (held and self.timer.running) or self._puzzle_hidden_from(seat):
            return replace(game._with_puzzle_covered(), covered=True)
        return game

    def apply(self, action: Action) -> Self:
        """Return the game after a settled action."""
        game = self.with_timer(self.timer.advanced_to(action.at))
        if not game._allows(action):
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
            case SitOut(seat) | ComeBack(seat):
                game.check_seat(seat)
                if (seat in game.seating.out) == isinstance(action, SitOut):
                    raise Refusal("not_now")
                change = game.seating.without if isinstance(action, SitOut) else game.seating.with_back
                return replace(game, seating=change(seat))._reseated()
            case SetHandicaps(handicaps):
                return game._with_handicaps(handicaps)._reseated()
            case Join():
                return game._joined(action)._reseated()
            case GivePoints(seat, points):
                return game._with_bonus(seat, points)
        return game._apply(action)

    def recap(self) -> tuple[RoundRecap, ...]:
        """Return every round so far, the one in play last, with no secret that is still hidden."""
        if not self.bonuses:
            return self._recaps()
        rounds = enumerate(self._recaps())
        return tuple(replace(round, bonuses=self.bonuses.get(index, {})) for index, round in rounds)

    def kept_by_undo(self, undone_from: Self) -> Sequence[Action]:
        """Return the actions to play again once Undo has led back to this game from a later one."""
        return ()

    def with_timer(self, timer: Clock) -> Self:
        if timer is self.timer:
            return self
        return replace(self, answer_clock=timer) if self.answer_clock else replace(self, clock=timer)

    def with_answer_time(self) -> Self:
        return replace(self, answer_clock=Clock.of(self.rules.answer_seconds, Switch.ON))

    def _allows(self, action: Action) -> bool:
        bell = isinstance(action, EndClock) and self.timer.running and self.timer.run_out
        return bell or type(action) in self.legal_actions()

    def _puzzle_hidden_from(self, seat: int | None) -> bool:
        """Return whether the puzzle is out of that seat's sight, though no clock is paused."""
        return False

    def _seat_changes(self) -> set[type[Action]]:
        possible: dict[type[Action], bool] = {
            SitOut: len(self.seating.playing) > FEWEST_SEATS,
            ComeBack: bool(self.seating.out),
            Join: len(self.seats) < self.MOST_SEATS and not self.setup.practice,
            SetHandicaps: self.rules.fair_game,
        }
        return {kind for kind, allowed in possible.items() if allowed}

    def _with_bonus(self, seat: int, points: int) -> Self:
        self.check_seat(seat)
        if not 0 < abs(points) <= LARGEST_BONUS:
            raise Refusal("bonus_range", most=LARGEST_BONUS)
        if self.totals[seat] + points < 0:
            raise Refusal("bonus_below_zero", name=self.seats[seat].name)
        given = self.bonuses.get(self.round_index, {})
        given = {**given, seat: given.get(seat, 0) + points}
        change = tuple(points if other == seat else 0 for other in range(len(self.seats)))
        return replace(self, bonuses={**self.bonuses, self.round_index: given})._with_totals_moved(change)

    def _with_handicaps(self, handicaps: Sequence[float]) -> Self:
        if len(handicaps) != len(self.seats):
            raise Refusal("no_such_seat")
        seats = tuple(
            structs.replace(seat, handicap=handicap)
            for seat, handicap in zip(self.seats, handicaps, strict=True)
        )
        check_seats(seats, 0, self.MOST_SEATS)
        return replace(self, setup=structs.replace(self.setup, seats=seats))

    def _joined(self, join: Join) -> Self:
        self.check_seat(join.left_of)
        seats = (*(self._with_handicaps(join.handicaps) if join.handicaps else self).seats, join.who)
        check_seats(seats, FEWEST_SEATS, self.MOST_SEATS)
        start = max(join.who.help.head_start, self.last_seats_total if join.level else 0)
        setup, seating = structs.replace(self.setup, seats=seats), self.seating.with_newcomer(join.left_of)
        return replace(self, setup=setup, seating=seating, starts=(*self.starts, start))._with_new_seat()

    @property
    @abstractmethod
    def totals(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def round_index(self) -> int:
        """The index of the round or turn in play."""

    @property
    @abstractmethod
    def seat_up(self) -> int | None:
        """The one seat that play waits for, if there is one."""

    @property
    @abstractmethod
    def present(self) -> tuple[int, ...]:
        """The seats in the round or turn in play. One that has asked to sit out may still be among them."""

    @property
    @abstractmethod
    def seat_keys(self) -> SeatKeys: ...

    @abstractmethod
    def may_take_hint(self, seat: int) -> bool: ...

    @abstractmethod
    def typo_corrections(self, seat: int) -> list[str]:
        """Return the words in the dictionary that the seat's rejected word could be corrected to."""

    @abstractmethod
    def settle(self, action: Action, officials: Officials) -> Action:
        """Fill in what chance and the referee say, so that the log alone can replay the action."""

    @abstractmethod
    def seat_key(self, seat: int) -> Action | None:
        """Return what that seat's key or plaque does now, or None if it is not live."""

    @abstractmethod
    def _recaps(self) -> tuple[RoundRecap, ...]:
        """Return the rounds for `recap`, which adds the bonuses."""

    @abstractmethod
    def _with_totals_moved(self, change: tuple[int, ...]) -> Self:
        """Add so much to each seat's total, outside any round's score."""

    @classmethod
    @abstractmethod
    def _opening(cls, setup: Setup, seating: Seating, starts: tuple[int, ...]) -> Self: ...

    @abstractmethod
    def _without_secrets(self, seat: int | None) -> Self: ...

    @abstractmethod
    def _with_puzzle_covered(self) -> Self: ...

    @abstractmethod
    def _with_new_seat(self) -> Self:
        """Make room for the newest seat in everything that is kept by seat."""

    @abstractmethod
    def _reseated(self) -> Self:
        """Bring the round or turn in play into line with `seating`, as far as the rules allow."""

    @abstractmethod
    def _legal(self) -> set[type[Action]]:
        """Return the game's own actions, while no clock is paused."""

    @abstractmethod
    def _legal_while_paused(self) -> set[type[Action]]: ...

    @abstractmethod
    def _apply(self, action: Action) -> Self:
        """Play one of the game's own actions, or what follows once a clock has ended."""
