"""A game of Countdown: the order of the rounds, and the clock that runs through each."""

from dataclasses import dataclass, replace
from operator import add, sub
from typing import Self

from msgspec import structs

from countdown_desktop.model.actions import (
    SHARED_ACTIONS,
    Action,
    EndClock,
    Next,
    PushSwitch,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.countdown.actions import (
    OWN_ACTIONS,
    Amend,
    BurnCard,
    CallLetter,
    CheckOnPaper,
    Declare,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    LastConundrum,
    PickNumber,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound, Shown
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.countdown.rounds import Phase, Round, WordRound
from countdown_desktop.model.countdown.settling import settle
from countdown_desktop.model.game import Game, Setup
from countdown_desktop.model.lexicon import fold
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import COLOURS

_ROUND_ACTIONS: dict[tuple[str, Phase], set[type[Action]]] = {
    ("letters", Phase.DEALING): {CallLetter, EnterLetters},
    ("letters", Phase.READY): {StartClock},
    ("letters", Phase.ANSWERING): {GiveWords},
    ("numbers", Phase.TARGET): {SetTarget, EnterNumbers},
    ("numbers", Phase.DEALING): {PickNumber, EnterNumbers},
    ("numbers", Phase.READY): {StartClock},
    ("numbers", Phase.ANSWERING): {Declare},
    ("numbers", Phase.WORKING): {ShowWorking, CheckOnPaper},
    ("conundrum", Phase.READY): {TurnCard, BurnCard, EnterLetters},
    ("conundrum", Phase.ANSWERING): {GiveWords},
}


@dataclass(frozen=True, kw_only=True)
class CountdownGame(Game):
    ACTIONS = (*SHARED_ACTIONS, *OWN_ACTIONS)
    MOST_SEATS = len(COLOURS)

    order: str  # The rounds as they now stand: finishing early cuts it, and sudden death adds to it.
    piles: Piles
    round: Round
    earlier: tuple[Round, ...] = ()
    brought_forward: tuple[int, ...]  # The totals before the round in play.
    deal: int = 0  # Counts the puzzles laid out, voided ones too.
    conundrums: tuple[str, ...] = ()  # The answers of the cards taken off the pack.

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.earlier, self.round)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(add, self.brought_forward, self.round.scores))

    @property
    def coming(self) -> str:
        """The kind of the round after this one, as its letter; empty if this one is the last."""
        place = len(self.earlier) + 1
        if place < len(self.order):
            return self.order[place]
        if self.setup.practice:
            return self.rules.rounds[place % len(self.rules.rounds)]
        return "C" if self.rules.tie_break == "sudden_death" and len(self.leaders) > 1 else ""

    def settle(self, action: Action, officials: Officials) -> Action:
        if type(action) not in self.legal_actions():
            return action
        return settle(
            action,
            self.round,
            officials,
            seed=self.setup.seed,
            deal=self.deal,
            piles=self.piles,
            conundrums=self.conundrums,
        )

    def seat_key(self, seat: int) -> Action | None:
        live = isinstance(self.round, ConundrumRound) and seat in self.round.may_buzz and self.clock.running
        return PushSwitch(seat) if live else None

    def view(self, seat: int | None = None) -> Self:
        setup = structs.replace(self.setup, seed=0)
        return replace(self, setup=setup, round=self.round.view(seat), conundrums=())

    def recap(self) -> tuple[RoundRecap, ...]:
        return tuple(round.told for round in self.rounds)

    @classmethod
    def _opening(cls, setup: Setup) -> Self:
        rules = setup.rules
        return cls(
            setup=setup,
            clock=Clock.of(rules.clock_seconds),
            order=rules.rounds,
            piles=Piles.of(rules.letter_cards),
            round=_new_round(setup, rules.rounds[0]),
            brought_forward=tuple(seat.help.head_start for seat in setup.seats),
        )

    def _legal(self) -> set[type[Action]]:
        corrections: set[type[Action]] = {Amend, Ruling} if self.earlier or self.round.done else set()
        if self.finished:
            return corrections
        moves = {Next} if self.round.done else _ROUND_ACTIONS.get((self.round.KIND, self.round.phase), set())
        legal = corrections | moves | {Void}
        return legal | {LastConundrum} if self._may_skip_to_a_conundrum else legal

    @property
    def _may_skip_to_a_conundrum(self) -> bool:
        """Never in sudden death, where it would let the beaten seats back in."""
        if self.setup.practice:
            return False
        rounds_left = len(self.earlier) + 1 < len(self.order)
        return not isinstance(self.round, ConundrumRound) or (self.round.done and rounds_left)

    def _legal_while_paused(self) -> set[type[Action]]:
        legal = self._legal() & {Amend, Ruling, Void, LastConundrum}
        # The switch was pushed by hand, and the table may still say who pushed it.
        may_buzz = isinstance(self.round, ConundrumRound) and self.round.may_buzz
        return legal | {PushSwitch} if may_buzz else legal

    def _apply(self, action: Action) -> Self:
        match action:
            case StartClock():
                return self._thinking(self.round)
            case Next():
                return self._next_round(self.coming) if self.coming else replace(self, finished=True)
            case LastConundrum():
                return self._last_conundrum()
            case Void():
                return self._dealt_anew()
            case Amend():
                return self._amended(action)
            case Ruling():
                return self._ruled(action)
        match self.round:
            case LettersRound():
                return self._in_letters(self.round, action)
            case NumbersRound():
                return self._in_numbers(self.round, action)
            case ConundrumRound():
                return self._in_conundrum(self.round, action)
        raise Refusal("not_now")

    def _in_letters(self, round: LettersRound, action: Action) -> Self:
        match action:
            case CallLetter(vowel=vowel, card=card):
                return replace(self, piles=self.piles.without(card, vowel), round=round.place(card))
            case EnterLetters(letters=letters):
                return replace(self, piles=self._cleared_piles(), round=round.entered(letters))
            case EndClock():
                return replace(self, round=replace(round, phase=Phase.ANSWERING))
            case GiveWords(words=words, found=found):
                return replace(self, round=round.give(words, found))
        raise Refusal("not_now")

    def _in_numbers(self, round: NumbersRound, action: Action) -> Self:
        match action:
            case SetTarget(target=target):
                round = round.with_target(target)
            case PickNumber():
                round = round.pick(action.place, action.card, action.target, action.redeal)
            case EnterNumbers(cards=cards, target=target):
                round = round.entered(cards, target)
            case EndClock():
                round = replace(round, phase=Phase.ANSWERING)
            case Declare(numbers=numbers):
                round = round.declare(numbers)
            case ShowWorking(seat=seat, stands=stands, text=text):
                round = round.show(seat, Shown(stands, text))
            case CheckOnPaper(seat=seat, stands=stands):
                round = round.show(seat, Shown(stands))
            case _:
                raise Refusal("not_now")
        return replace(self, round=round)

    def _in_conundrum(self, round: ConundrumRound, action: Action) -> Self:
        match action:
            case TurnCard() if round.by_hand:
                return self._thinking(round)
            case TurnCard(card=card) if card:
                off_the_pack = replace(self, conundrums=(*self.conundrums, card.answer))
                return off_the_pack._thinking(round.with_card(card))
            case BurnCard(card=card):
                return replace(self, conundrums=(*self.conundrums, card.answer))
            case EnterLetters(letters=letters, answer=answer):
                return replace(self, round=round.entered(letters, answer))
            case PushSwitch(seat=int(seat)) if not self.clock.run_out:
                buzzed = round.buzz(seat, self.clock.elapsed)
                return replace(self, round=buzzed, clock=self.clock.pushed(Switch.PAUSED)).with_answer_time()
            case GiveWords(words=words, found=found) if round.written:
                return replace(self, round=round.give(words, found))
            case GiveWords(words=words, found=found):
                return self._after_buzz(round.answer_buzz(words, found))
            case EndClock() if round.buzzer is not None:
                return self._after_buzz(round.answer_buzz({round.buzzer: ""}, ()))
            case EndClock():
                return replace(
                    self, round=replace(round, phase=Phase.ANSWERING if round.written else Phase.DONE)
                )
        raise Refusal("not_now")

    def _thinking(self, round: Round) -> Self:
        return replace(self, round=replace(round, phase=Phase.THINKING), clock=self.clock.pushed(Switch.ON))

    def _after_buzz(self, round: ConundrumRound) -> Self:
        clock = self.clock.pushed(Switch.ENDED if round.done else Switch.ON)
        return replace(self, round=round, clock=clock, answer_clock=None)

    def _cleared_piles(self) -> Piles:
        if isinstance(self.round, LettersRound) and not self.round.by_hand:
            return self.piles.with_discards(self.round.cards)
        return self.piles

    def _with_new(self, round: Round) -> Self:
        clock = Clock.of(self.rules.clock_seconds)
        piles = self._cleared_piles()
        return replace(self, round=round, piles=piles, deal=self.deal + 1, clock=clock, answer_clock=None)

    def _next_round(self, kind: str) -> Self:
        played = len(self.rounds)
        round = _new_round(self.setup, self.order[:played] + kind)
        extra = played == len(self.order)
        if extra and isinstance(round, ConundrumRound) and not self.setup.practice:
            round = replace(round, leaders=self.leaders)
        order = self.order + kind if extra else self.order
        return replace(self._with_new(round), earlier=self.rounds, brought_forward=self.totals, order=order)

    def _last_conundrum(self) -> Self:
        earlier = self.rounds if self.round.done else self.earlier
        order = self.order[: len(earlier)] + "C"
        game = self._with_new(_new_round(self.setup, order))
        return replace(game, earlier=earlier, brought_forward=self.totals, order=order)

    def _dealt_anew(self) -> Self:
        round = _new_round(self.setup, self.order[: len(self.rounds)])
        if isinstance(round, ConundrumRound) and isinstance(self.round, ConundrumRound):
            round = replace(round, leaders=self.round.leaders)
        return self._with_new(round)

    def _amended(self, amend: Amend) -> Self:
        round = self._scored_round(amend.round)
        if amend.seat not in round.players:
            raise Refusal("no_such_seat")
        return self._with_round(amend.round, round.amend(amend.seat, amend.text, amend.found))

    def _ruled(self, ruling: Ruling) -> Self:
        index = len(self.earlier) if ruling.round is None else ruling.round
        round = self._scored_round(index)
        if not isinstance(round, WordRound):
            raise Refusal("no_ruling")
        return self._with_round(index, round.rule(fold(ruling.word), ruling.stands))

    def _scored_round(self, index: int) -> Round:
        if not (0 <= index < len(self.rounds) and self.rounds[index].done):
            raise Refusal("no_such_round")
        return self.rounds[index]

    def _with_round(self, index: int, round: Round) -> Self:
        if index == len(self.earlier):
            return replace(self, round=round)
        change = map(sub, round.scores, self.earlier[index].scores)
        earlier = (*self.earlier[:index], round, *self.earlier[index + 1 :])
        return replace(self, earlier=earlier, brought_forward=tuple(map(add, self.brought_forward, change)))


def _new_round(setup: Setup, order: str) -> Round:
    """The round that ends this order, with its chooser."""
    rules, seats, kind = setup.rules, setup.seats, order[-1]
    turns = order.count(kind) if rules.chooser_rotation == "by_kind" else len(order)
    chooser = (setup.youngest + turns - 1) % len(seats)
    if kind == "L":
        return LettersRound(rules=rules, seats=seats, chooser=chooser)
    if kind == "C":
        return ConundrumRound(rules=rules, seats=seats, chooser=chooser)
    phase = Phase.TARGET if rules.target_source == "placer" else Phase.DEALING
    return NumbersRound(rules=rules, seats=seats, chooser=chooser, phase=phase)
