"""A game of Countdown: the order of the rounds, and the clock that runs through each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add, sub
from typing import Self

from countdown_desktop.model.actions import (
    SHARED_ACTIONS,
    Action,
    EndClock,
    Hint,
    Next,
    PushSwitch,
    Ruling,
    StartClock,
    Void,
)
from countdown_desktop.model.clock import Clock, Switch
from countdown_desktop.model.countdown import daily, moves
from countdown_desktop.model.countdown.actions import (
    OWN_ACTIONS,
    AskEveryone,
    BurnCard,
    CallLetter,
    CheckOnPaper,
    Claim,
    CorrectAnswer,
    DealByHand,
    EarlyBuzz,
    EnterLetters,
    FillBoard,
    GiveWords,
    LastConundrum,
    LayOut,
    Look,
    PickNumber,
    PickNumbers,
    SayNumber,
    SetTarget,
    ShowWorking,
    Shuffle,
    TurnCard,
    WentWrong,
    Write,
)
from countdown_desktop.model.countdown.conundrum import GRACE_SECONDS, ConundrumRound
from countdown_desktop.model.countdown.fair_game import Allowance, allowance_for
from countdown_desktop.model.countdown.given_cards import laid_out, shuffled
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.number_cards import must_reach
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.countdown.rounds import Phase, Round
from countdown_desktop.model.countdown.settling import Settler
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.game import Game, SeatKeys
from countdown_desktop.model.lexicon import check_entry
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seating import Seating
from countdown_desktop.model.seats import COLOURS
from countdown_desktop.model.setup import Setup


@dataclass(frozen=True, kw_only=True)
class CountdownGame(Game):
    ACTIONS = (*SHARED_ACTIONS, *OWN_ACTIONS)
    FEWEST_SEATS = 1  # Alone, against the maximum.
    MOST_SEATS = len(COLOURS)
    OWN_MOVES = frozenset(
        {
            *(CallLetter, FillBoard, SetTarget, PickNumber, PickNumbers, StartClock, TurnCard),
            *(Write, GiveWords, SayNumber, ShowWorking, CheckOnPaper, WentWrong),
        }
    )

    order: str  # The rounds as they now stand: finishing early cuts it, and sudden death adds to it.
    piles: Piles
    round: Round
    earlier: tuple[Round, ...] = ()
    brought_forward: tuple[int, ...]  # The totals before the round in play.
    everyone_asked: bool = False  # The table wants every answer heard.
    deal: int = 0  # Counts the puzzles laid out, voided ones too.
    conundrums: tuple[str, ...] = ()  # The answers of the cards taken off the pack.

    @property
    def rounds(self) -> tuple[Round, ...]:
        return (*self.earlier, self.round)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(add, self.brought_forward, self.round.scores))

    @property
    def round_index(self) -> int:
        return len(self.earlier)

    @property
    def coming(self) -> str:
        """The kind of the round after this one, as its letter; empty if this one is the last."""
        place = len(self.earlier) + 1
        if place < len(self.order):
            return self.order[place]
        if self.setup.daily:
            return ""
        if self.setup.practice:
            return self.rules.rounds[place % len(self.rules.rounds)]
        tied = set(self.leaders) - self.seating.out
        return "C" if self.rules.tie_break == "sudden_death" and len(tied) > 1 else ""

    @property
    def seat_up(self) -> int | None:
        round = self.round
        if not self.seats:
            return None
        if round.phase is Phase.TARGET:
            return round.placer
        if round.phase in (Phase.DEALING, Phase.READY):
            return round.chooser
        return round.draft.seat if round.draft else round.speaker

    @property
    def present(self) -> tuple[int, ...]:
        return self.seating.playing if self.round.done else self.round.seating.playing

    @property
    def seat_keys(self) -> SeatKeys:
        round = self.round
        if self.finished or self.timer.paused:
            return SeatKeys.NONE
        if round.phase is Phase.ENTERING:
            return SeatKeys.NONE
        if isinstance(round, ConundrumRound) and not (round.written or round.done):
            # Before the card turns and after a buzz too, so that an early or a late one does nothing.
            return SeatKeys.BUZZ
        if not round.open_question:
            return SeatKeys.NONE
        # Until an answer has been checked, digits are digits.
        return SeatKeys.CLAIM if round.checked else SeatKeys.CLAIM_BY_PLAQUE

    def seat_key(self, seat: int) -> Action | None:
        round, meaning = self.round, self.seat_keys
        if meaning is SeatKeys.BUZZ and isinstance(round, ConundrumRound) and seat in round.may_buzz:
            return PushSwitch(seat)
        claiming = meaning in (SeatKeys.CLAIM, SeatKeys.CLAIM_BY_PLAQUE)
        return Claim(seat) if claiming and seat in round.may_claim else None

    def may_take_hint(self, seat: int) -> bool:
        round = self.round
        thinking = round.phase is Phase.THINKING and self.clock.running and seat in round.people_waiting
        return thinking and round.has_cards and self.seats[seat].has_hints and seat not in round.hints_spent

    def typo_corrections(self, seat: int) -> list[str]:
        return self.round.typo_corrections(seat) if isinstance(self.round, WordRound) else []

    @property
    def allows_undo(self) -> bool:
        """Whether Undo is allowed: not in the daily puzzle, where each answer is followed by the best one."""
        return not self.setup.daily

    def legal_actions(self) -> frozenset[type[Action]]:
        legal = super().legal_actions()
        return legal & daily.allowed_in(self.round) if self.setup.daily else legal

    def settle(self, action: Action, officials: Officials) -> Action:
        if type(action) not in self.legal_actions():
            return action
        round = self._scored_round(action.round) if isinstance(action, CorrectAnswer) else self.round
        settler = Settler(officials, self.setup.seed, self.deal, self.piles, self.conundrums)
        return settler.settle(action, round)

    def kept_by_undo(self, undone_from: Self) -> Sequence[Action]:
        """Return the actions that give a buzzer who ran out of time its go back, with no new race."""
        was, round = undone_from.round, self.round
        if not (isinstance(was, ConundrumRound) and isinstance(round, ConundrumRound) and was.buzzer is None):
            return ()
        buzzers = [seat for seat in was.buzzed_at if seat in round.may_buzz and seat in round.people]
        return [PushSwitch(seat) for seat in buzzers[:1]]

    def _recaps(self) -> tuple[RoundRecap, ...]:
        return tuple(round.recap for round in self.rounds)

    def _with_totals_moved(self, change: tuple[int, ...]) -> Self:
        return replace(self, brought_forward=tuple(map(add, self.brought_forward, change)))

    @classmethod
    def _opening(cls, setup: Setup, seating: Seating, starts: tuple[int, ...]) -> Self:
        rules = setup.rules
        return cls(
            setup=setup,
            seating=seating,
            starts=starts,
            clock=Clock.of(rules.seconds_for(rules.rounds[0])),
            order=rules.rounds,
            piles=Piles.of(rules.letter_cards, setup.alphabet),
            round=_new_round(rules.rounds[0], setup, seating, ()),
            brought_forward=starts,
        )

    def _without_secrets(self, seat: int | None) -> Self:
        round = self.round.view(seat)
        return replace(self, round=round if seat is None else round.without_rivals_notes(seat), conundrums=())

    def _puzzle_hidden_from(self, seat: int | None) -> bool:
        """Return whether the card is lifted at a buzz, or the board is hidden while the laptop goes round.

        The daily puzzle's cards lie face down until the clock starts.
        """
        if self.setup.daily and self.round.phase is Phase.READY:
            return True
        lifted = isinstance(self.round, ConundrumRound) and self.round.buzzer is not None
        return seat is None and not self.finished and (lifted or self.round.passing)

    def _allows(self, action: Action) -> bool:
        return super()._allows(PushSwitch(action.seat) if isinstance(action, EarlyBuzz) else action)

    def _with_puzzle_covered(self) -> Self:
        covered = self.round.with_puzzle_covered()
        if self.answer_clock and self.answer_clock.running:
            covered = replace(covered, draft=self.round.draft)  # The seat that buzzed sees what it spells.
        return replace(self, round=covered)

    def _with_new_seat(self) -> Self:
        *earlier, round = (replace(round, seats=self.seats) for round in self.rounds)
        brought_forward = (*self.brought_forward, self.starts[-1])
        return replace(self, earlier=tuple(earlier), round=round, brought_forward=brought_forward)

    def _reseated(self) -> Self:
        if self.round.begun:
            return self._in_play(self.round.reseated(self.seating))._with_allowance()
        # The choice has been announced, so it moves only if the chooser sits out.
        round, chooser = self.round, self.seating.first_from(self.round.chooser)
        placer = round.placer if chooser == round.chooser != round.placer else None
        round = replace(round, seating=self.seating, chooser=chooser, announced_placer=placer)
        return replace(self, round=round)._with_allowance()

    def _with_allowance(self) -> Self:
        """Bring the round's help into line with the seats' handicaps, until its clock starts."""
        if self.clock.switch is not Switch.READY:
            return self
        allowance = _allowance(self.order[len(self.earlier)], self.setup, self.round.seating, self.earlier)
        return replace(self, round=replace(self.round, allowance=allowance))

    def _legal(self) -> set[type[Action]]:
        legal: set[type[Action]] = {CorrectAnswer, Ruling} if self.earlier or self.round.done else set()
        if self.finished:
            return legal
        possible: dict[type[Action], bool] = {
            Next: self.round.done,
            Void: True,
            AskEveryone: len(self.round.people) > 1 and not (self.round.passing or self.round.text),
            Hint: any(map(self.may_take_hint, self.round.people)),
            LastConundrum: self._may_skip_to_a_conundrum,
            LayOut: self.setup.practice,
            Shuffle: self._may_shuffle,
        }
        return legal | moves.moves_in(self.round) | {kind for kind, allowed in possible.items() if allowed}

    @property
    def _may_shuffle(self) -> bool:
        thinking = isinstance(self.round, WordRound) and self.round.phase is Phase.THINKING
        return thinking and self.setup.practice and bool(self.seats)

    @property
    def _may_skip_to_a_conundrum(self) -> bool:
        """Whether a last conundrum is on offer. In sudden death it would let the beaten seats back in."""
        if self.setup.practice:
            return False
        rounds_left = len(self.earlier) + 1 < len(self.order)
        return not isinstance(self.round, ConundrumRound) or (self.round.done and rounds_left)

    def _legal_while_paused(self) -> set[type[Action]]:
        legal = self._legal() & {CorrectAnswer, Ruling, Void, LastConundrum, LayOut}
        # The switch was pushed by hand, and the table may still say who pushed it.
        may_buzz = isinstance(self.round, ConundrumRound) and self.round.may_buzz
        return legal | {PushSwitch} if may_buzz else legal

    def _apply(self, action: Action) -> Self:
        round = self.round
        match action, round:
            case Next(), _:
                return self._next_round(self.coming) if self.coming else replace(self, finished=True)
            case LastConundrum(), _:
                return self._last_conundrum()
            case LayOut() as given, _:
                return self._laid_out(given)
            case Shuffle(letters), _:
                return replace(self, round=shuffled(round, letters))
            case AskEveryone(on), _:
                return replace(self, everyone_asked=on, round=replace(round, draft=None))._with_asking_order()
            case DealByHand(), _:
                return replace(self, piles=self._cleared_piles(), round=round.to_be_entered())
            case Void(), _:
                return self._dealt_anew()
            case CorrectAnswer() as amend, _:
                return self._amended(amend)
            case Ruling() as ruling, _:
                return self._ruled(ruling)
            case Hint(seat, text, more), _ if seat in round.people and self.may_take_hint(seat):
                check_entry(text)
                return replace(self, round=round.with_hint(seat, text, more))

            case CallLetter(vowel, card), LettersRound():
                return replace(self, piles=self.piles.without(card, vowel), round=round.place(card))
            case FillBoard(cards), LettersRound():
                return self._filled(cards)
            case EnterLetters(letters), LettersRound():
                return replace(self, piles=self._cleared_piles(), round=round.entered(letters))

            case (StartClock(), _) | (TurnCard(), ConundrumRound(by_hand=True)):
                return self._thinking(round)
            case TurnCard(card), ConundrumRound() if card:
                return replace(self, conundrums=(*self.conundrums, card.answer))._thinking(
                    round.with_card(card)
                )
            case BurnCard(card), _:
                return replace(self, conundrums=(*self.conundrums, card.answer))
            case PushSwitch(seat=int(seat)), ConundrumRound() if not self.clock.run_out:
                buzzed = round.buzz(seat, self.clock.elapsed)
                game = replace(self, round=buzzed, clock=self.clock.pushed(Switch.PAUSED))
                # With no card to check a word against, the table says whether the buzzer was right.
                return game.with_answer_time() if round.has_cards else game._apply(Look())
            case EarlyBuzz(seat), ConundrumRound() if seat in round.may_buzz:
                return replace(self, round=replace(round, pressed_early=round.pressed_early | {seat}))
            case Look(), ConundrumRound():
                # Nobody hurries a look: there is no more thinking to be done.
                return replace(self, round=round.look(), answer_clock=Clock.of(0, Switch.ON))
            case EndClock(), ConundrumRound(buzzer=int(), earns_grace=True) if self.timer.run_out:
                grace = Clock(self.timer.length + GRACE_SECONDS * 1000, self.timer.elapsed, Switch.ON)
                return replace(self, round=replace(round, had_grace=True), answer_clock=grace)
        return self._in_play(moves.after(action, round))

    def _in_play(self, round: Round) -> Self:
        """Put the round in play. The clock runs on after a wrong buzz, and ends with the round."""
        if round.done:
            return replace(self, round=round, clock=self.clock.pushed(Switch.ENDED), answer_clock=None)
        if self.answer_clock and round.phase is Phase.THINKING:
            return replace(self, round=round, clock=self.clock.pushed(Switch.ON), answer_clock=None)
        return replace(self, round=round)

    def _filled(self, cards: str) -> Self:
        game = self
        for card in cards:
            game = game.apply(CallLetter(card in self.alphabet.vowels, card))
        return game

    def _thinking(self, round: Round) -> Self:
        started = replace(self, clock=self.clock.pushed(Switch.ON))
        return started._in_play(replace(round, phase=Phase.THINKING).moved_on())._with_asking_order()

    def _with_asking_order(self) -> Self:
        """Put the lowest score first, if everyone is to be asked."""
        order = (
            sorted(self.round.players, key=self.brought_forward.__getitem__) if self.everyone_asked else ()
        )
        return replace(self, round=replace(self.round, asking_order=tuple(order)))

    def _cleared_piles(self) -> Piles:
        if isinstance(self.round, LettersRound) and not self.round.by_hand:
            return self.piles.with_discards(self.round.cards)
        return self.piles

    def _with_new(self, kind: str, earlier: tuple[Round, ...], leaders: tuple[int, ...] = ()) -> Self:
        round = _new_round(kind, self.setup, self.seating, earlier)
        return replace(
            self,
            round=replace(round, leaders=leaders) if isinstance(round, ConundrumRound) else round,
            earlier=earlier,
            piles=self._cleared_piles(),
            deal=self.deal + 1,
            clock=Clock.of(self.rules.seconds_for(kind)),
            answer_clock=None,
        )

    def _next_round(self, kind: str) -> Self:
        extra = len(self.earlier) + 1 == len(self.order)
        game = self._with_new(kind, self.rounds, self.leaders if extra and not self.setup.practice else ())
        return replace(game, brought_forward=self.totals, order=self.order + kind if extra else self.order)

    def _last_conundrum(self) -> Self:
        earlier = self.rounds if self.round.done else self.earlier
        order = self.order[: len(earlier)] + "C"
        return replace(self._with_new("C", earlier), brought_forward=self.totals, order=order)

    def _laid_out(self, given: LayOut) -> Self:
        if given.kind not in _ROUNDS:
            raise Refusal("no_such_round")
        earlier = self.rounds if self.round.done else self.earlier
        game = self._with_new(given.kind, earlier)
        order = self.order[: len(earlier)] + given.kind
        round = laid_out(game.round, given)
        conundrums = (*self.conundrums, given.card.answer) if given.card else self.conundrums
        return replace(game, round=round, brought_forward=self.totals, order=order, conundrums=conundrums)

    def _dealt_anew(self) -> Self:
        leaders = self.round.leaders if isinstance(self.round, ConundrumRound) else ()
        return self._with_new(self.order[len(self.earlier)], self.earlier, leaders)

    def _amended(self, amend: CorrectAnswer) -> Self:
        round = self._scored_round(amend.round)
        if amend.seat not in round.players:
            raise Refusal("no_such_seat")
        return self._with_round(amend.round, round.amend(amend.seat, amend.text, amend.found))

    def _ruled(self, ruling: Ruling) -> Self:
        index = len(self.earlier) if ruling.round is None else ruling.round
        in_play = index == len(self.earlier) and not self.finished
        round = self.round if in_play and self.round.takes_answers else self._scored_round(index)
        if not isinstance(round, WordRound):
            raise Refusal("no_ruling")
        return self._with_round(
            index, round.rule(self.alphabet.fold(ruling.word), ruling.stands, in_play=in_play)
        )

    def _scored_round(self, index: int) -> Round:
        if not (0 <= index < len(self.rounds) and self.rounds[index].done):
            raise Refusal("no_such_round")
        return self.rounds[index]

    def _with_round(self, index: int, round: Round) -> Self:
        if index == len(self.earlier):
            return replace(self, round=round)
        change = tuple(map(sub, round.scores, self.earlier[index].scores))
        earlier = (*self.earlier[:index], round, *self.earlier[index + 1 :])
        return replace(self, earlier=earlier)._with_totals_moved(change)


_ROUNDS: dict[str, type[Round]] = {"L": LettersRound, "N": NumbersRound, "C": ConundrumRound}


def _chooser(kind: str, setup: Setup, seating: Seating, earlier: tuple[Round, ...]) -> int:
    if not setup.seats:
        return 0
    every_round = setup.rules.chooser_rotation == "every_round"
    last = next((each for each in reversed(earlier) if every_round or isinstance(each, _ROUNDS[kind])), None)
    return seating.left_of(last.chooser) if last else seating.first_from(setup.youngest)


def _allowance(kind: str, setup: Setup, seating: Seating, earlier: tuple[Round, ...]) -> Allowance:
    number = sum(isinstance(each, _ROUNDS[kind]) for each in earlier) if setup.rules.fair_game else 0
    return allowance_for(kind, number, setup, seating)


def _new_round(kind: str, setup: Setup, seating: Seating, earlier: tuple[Round, ...]) -> Round:
    has_a_placer = setup.rules.target_source == "placer" and len(seating.playing) > 1
    placer_sets_target = has_a_placer and not must_reach(setup.rules)
    phases = {
        "L": Phase.DEALING,
        "N": Phase.TARGET if placer_sets_target else Phase.DEALING,
        "C": Phase.READY,
    }
    round = _ROUNDS[kind](
        rules=setup.rules,
        seats=setup.seats,
        seating=seating,
        alphabet=setup.alphabet,
        chooser=_chooser(kind, setup, seating, earlier),
        phase=phases[kind],
        allowance=_allowance(kind, setup, seating, earlier),
    )
    if setup.daily:
        return daily.dealt(round, setup.daily)
    if isinstance(round, LettersRound) and setup.practice and setup.plan:
        round = replace(round, keeps_looking=True)
    return round.to_be_entered() if setup.rules.dealing == "by_hand" and not setup.practice else round
