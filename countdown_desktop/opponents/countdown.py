"""A computer seat at Countdown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from countdown_desktop.model.actions import StartClock
from countdown_desktop.model.countdown.actions import (
    CallLetter,
    Declare,
    GiveWords,
    PickNumber,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.number_cards import PLACES, is_large
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.game import Game
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.opponents.countdown_answers import buzz_for, sum_from, word_from
from countdown_desktop.opponents.mind import Mind, in_good_time, when_timer_reads
from countdown_desktop.opponents.move import Move

# The pace, in milliseconds.
FIRST_CARD = 2000
NEXT_CARD = (700, 1100)
PENCILS_READY = 3000
FINGERS_READY = 4000
SHOWING_WORKING = 2000
SAYING_IT = 2000

_VOWEL_SHARE = (0.33, 0.48)
# How often it asks for 0, 1, 2, 3 and 4 large cards.
_LARGE_WEIGHTS = (1, 6, 4, 1, 1)

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class CountdownOpponent:
    seat: int
    mind: Mind

    def move(self, view: Game) -> Move | None:
        assert isinstance(view, CountdownGame)
        if view.finished or view.timer.paused:
            return None
        match view.round:
            case LettersRound():
                return self._in_letters(view.round, view.deal)
            case NumbersRound():
                return self._in_numbers(view.round, view.deal)
            case ConundrumRound():
                return self._in_conundrum(view.round, view)
        return None

    def _in_letters(self, round: LettersRound, deal: int) -> Move | None:
        match round.phase:
            case Phase.DEALING if round.chooser == self.seat:
                return Move(self._call(round, deal), self._before_card(deal, len(round.cards)))
            case Phase.READY if round.chooser == self.seat:
                return Move(StartClock(), PENCILS_READY)
            case Phase.ANSWERING if self.seat in round.waiting_for:
                return Move(GiveWords({self.seat: word_from(self.mind, deal, round.cards)}), 0)
        return None

    def _in_numbers(self, round: NumbersRound, deal: int) -> Move | None:
        match round.phase:
            case Phase.TARGET if round.placer == self.seat:
                # Drawn by the app, so that it has nothing to keep to itself.
                return Move(SetTarget(), FIRST_CARD)
            case Phase.DEALING if round.chooser == self.seat:
                return Move(self._pick(round, deal), self._before_card(deal, len(round.cards)))
            case Phase.READY if round.chooser == self.seat:
                return Move(StartClock(), PENCILS_READY)
            case Phase.ANSWERING if round.target and self.seat in round.waiting_for:
                claim = sum_from(self.mind, deal, round.cards, round.target)
                return Move(Declare({self.seat: claim.number}), 0)
            case Phase.WORKING if round.target and round.owes_working == self.seat:
                claim = sum_from(self.mind, deal, round.cards, round.target)
                return Move(ShowWorking(self.seat, claim.working), SHOWING_WORKING)
        return None

    def _in_conundrum(self, round: ConundrumRound, view: CountdownGame) -> Move | None:
        if round.phase is Phase.READY:
            return Move(TurnCard(), FINGERS_READY) if round.chooser == self.seat else None
        if round.done or not round.card or self.seat not in round.waiting_for:
            return None
        buzz = buzz_for(self.mind, view.deal, round.card)
        if buzz and 0 < view.clock.length <= buzz.at:
            buzz = None
        answer = GiveWords({self.seat: buzz.word if buzz else ""})
        if round.written:
            return Move(answer, 0) if round.phase is Phase.ANSWERING else None
        if round.buzzer == self.seat:
            return when_timer_reads(
                in_good_time(SAYING_IT, SAYING_IT, view.rules.answer_seconds), answer, view
            )
        press = view.seat_key(self.seat)
        return (
            when_timer_reads(max(buzz.at, round.opens_at(self.seat)), press, view) if buzz and press else None
        )

    def _call(self, round: LettersRound, deal: int) -> CallLetter:
        board, placed = round.rules.board_letters, len(round.cards)
        wanted = int(board * self.mind.luck("vowels", deal).uniform(*_VOWEL_SHARE) + 0.5)
        to_come = wanted - round.count(True)
        vowel = self.mind.luck("call", deal, placed).random() < to_come / (board - placed)
        return CallLetter(vowel if _allows(round.check_call, vowel) else not vowel)

    def _pick(self, round: NumbersRound, deal: int) -> PickNumber:
        luck, counts = self.mind.luck("pick", deal), round.rules.large_counts
        (wanted,) = luck.choices(counts, [_LARGE_WEIGHTS[count] for count in counts])
        large = sum(map(is_large, round.picked)) < wanted
        free = [place for place in luck.sample(PLACES, len(PLACES)) if _allows(round.check_pick, place)]
        return PickNumber(next((place for place in free if is_large(place) == large), free[0]))

    def _before_card(self, deal: int, placed: int) -> int:
        return self.mind.luck("pace", deal, placed).randint(*NEXT_CARD) if placed else FIRST_CARD


def _allows(check: Callable[[Choice], None], choice: Choice) -> bool:
    try:
        check(choice)
    except Refusal:
        return False
    return True
