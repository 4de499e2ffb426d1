"""Fills in what chance and the referee say about a Countdown action."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from countdown_desktop.model.actions import Action, CorrectTypo, EndClock, Hint, PushSwitch, Void
from countdown_desktop.model.chance import chance
from countdown_desktop.model.countdown.actions import (
    BurnCard,
    CallLetter,
    CheckAnswer,
    CorrectAnswer,
    Declare,
    EarlyBuzz,
    EnterLetters,
    EnterNumbers,
    FillBoard,
    GiveWords,
    PickNumber,
    PickNumbers,
    SayNumber,
    SayWords,
    SetTarget,
    ShowWorking,
    TurnCard,
    Write,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.fair_game import own_target
from countdown_desktop.model.countdown.letters import LettersRound, sensible_calls
from countdown_desktop.model.countdown.number_cards import (
    BOARD_NUMBERS,
    drawn_target,
    laid_out,
    must_reach,
    reachable_target,
)
from countdown_desktop.model.countdown.number_grades import easy_sums
from countdown_desktop.model.countdown.numbers import NumbersRound, is_working
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.countdown.rounds import HINTS_APART, Round
from countdown_desktop.model.countdown.word_rounds import WordRound
from countdown_desktop.model.officials import ConundrumCard, Officials
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Settler:
    officials: Officials
    seed: int
    deal: int
    piles: Piles
    conundrums: Sequence[str]

    def settle(self, action: Action, round: Round) -> Action:
        """Return the action with its settled fields filled in. `round` is the one that it is about."""
        fold = round.alphabet.fold
        match action, round:
            case CallLetter(vowel=vowel), LettersRound():
                round.check_call(vowel)
                return replace(action, card=self.piles.pile(vowel).top(self.seed))
            case FillBoard(), LettersRound():
                rng = chance(self.seed, "calls", self.deal)
                calls = sensible_calls(round.rules, rng, round.count(True), round.count(False))
                return replace(action, cards=self.piles.dealt(calls, self.seed)[0])
            case SetTarget(target=None), _:
                return replace(action, target=drawn_target(round.rules, self.seed, self.deal), drawn=True)
            case PickNumber() as pick, NumbersRound():
                return self._picked(pick, round)
            case PickNumbers(large=large), NumbersRound():
                return replace(action, picks=self._picks(large, round))
            case TurnCard(), ConundrumRound():
                return replace(action, card=round.card or self._next_card(round))
            case Void(), ConundrumRound(card=None, by_hand=False):
                return BurnCard(self._next_card(round), at=action.at, auto=action.auto)
            case PushSwitch(seat=int(seat)), ConundrumRound() if (
                seat in round.may_buzz and action.at < round.opens_at(seat)
            ):
                return EarlyBuzz(seat, at=action.at, auto=action.auto)
            case EnterNumbers(cards=cards, target=target), NumbersRound():
                return replace(action, own_target=self._own_target(round.entered(cards, target)))
            case EnterLetters(letters=letters), ConundrumRound():
                scramble = round.entered(letters, "").letters
                return replace(action, letters=scramble, answer=scramble and self.officials.anagram(scramble))
            case EnterLetters(letters=letters), _:
                return replace(action, letters=fold(letters))
            case Hint(seat=seat), NumbersRound(target=int(target)):
                return self._next_step(action, round, round.own_target_of(seat) or target)
            case Hint(), _:
                return replace(action, text=self._hint(round))
            case Write(text=text), WordRound():
                return replace(action, text=fold(text))
            case EndClock(), ConundrumRound(buzzer=int(seat)) if round.spelled_out:
                # A word that was typed but not sent is sent now.
                return self.settle(GiveWords({seat: round.text}, at=action.at, auto=action.auto), round)
            case GiveWords(words=words) | SayWords(words=words), _:
                folded = {seat: fold(word) for seat, word in words.items()}
                found = tuple(word for word in sorted(set(folded.values())) if self._knows(word, round))
                return replace(action, words=folded, found=found)
            case CorrectTypo(word=word), _:
                return replace(action, word=fold(word), found=self._knows(fold(word), round))
            case Declare(numbers=numbers, typed=typed), NumbersRound():
                read = {seat: round.number_from(text) for seat, text in typed.items()}
                return replace(action, numbers=numbers | read)
            case SayNumber(text=text) | CheckAnswer(text=text), NumbersRound():
                return replace(action, number=round.number_from(text))
            case ShowWorking(seat=seat, text=text), NumbersRound():
                # A person's typo is sent back. A computer has nothing to put right.
                if (fault := round.fault_in(seat, text)) and seat in round.people:
                    raise Refusal.of(fault)
                return replace(action, stands=fault is None)
            case CorrectAnswer(text=text), NumbersRound() if is_working(text):
                return replace(action, text=str(round.number_from(text)))
            case CorrectAnswer(text=text) | CheckAnswer(text=text), _:
                return replace(action, text=fold(text), found=self._knows(fold(text), round))
        return action

    def _next_card(self, round: Round) -> ConundrumCard:
        return self.officials.conundrum(self.conundrums, easy=round.allowance.easy_card)

    def _own_target(self, round: NumbersRound) -> int | None:
        """Draw the children's target, if a full board is to have one."""
        if not (round.allowance.own_target_seats and round.target and len(round.cards) == BOARD_NUMBERS):
            return None
        grade, rng = round.allowance.own_target_grade, chance(self.seed, "own target", self.deal)
        return own_target(grade, round.cards, round.target, round.rules, self.officials, rng)

    def _knows(self, word: str, round: Round) -> bool:
        return round.alphabet.spells(word) and self.officials.knows(word)

    def _hint(self, round: Round) -> str:
        hint = ""
        match round:
            case ConundrumRound(card=card) if card:
                hint = card.answer[:1]
            case LettersRound(cards=cards):
                word = self.officials.everyday_word(cards, 0)
                hint = word[:1] if len(word) >= round.shortest else ""
        if not hint:
            raise Refusal("no_hint")
        return hint

    def _next_step(self, hint: Hint, round: NumbersRound, target: int) -> Hint:
        """Give the seat one more step of the sum. The last of several is left for it to find."""
        steps = easy_sums(round.cards).get(target) or self.officials.easiest_steps(round.cards, target)
        given = len(round.hints[hint.seat].split(HINTS_APART)) if hint.seat in round.hints else 0
        if given >= len(steps):
            raise Refusal("no_hint")
        return replace(hint, text=str(steps[given]), more=given + 2 < len(steps))

    def _picks(self, large: int, round: NumbersRound) -> tuple[PickNumber, ...]:
        picks = []
        for place in round.places_for(large):
            picks.append(pick := self._picked(PickNumber(place), round))
            round = round.pick(pick.place, pick.card, pick.target, pick.redeal)
        return tuple(picks)

    def _picked(self, pick: PickNumber, round: NumbersRound) -> PickNumber:
        pick = self._dealt(pick, round)
        board = round.pick(pick.place, pick.card, pick.target, pick.redeal)
        return replace(pick, own_target=self._own_target(board))

    def _dealt(self, pick: PickNumber, round: NumbersRound) -> PickNumber:
        round.check_pick(pick.place)
        rules, places = round.rules, (*round.picked, pick.place)
        pick = replace(pick, card=laid_out(rules, self.seed, self.deal)[pick.place], target=None, redeal=())
        if len(places) < BOARD_NUMBERS or (round.target and not round.drawn):
            return pick
        if must_reach(rules):
            target, redeal = reachable_target(rules, self.seed, self.deal, places, self.officials)
            return replace(pick, target=target, redeal=redeal)
        return replace(pick, target=drawn_target(rules, self.seed, self.deal, (*round.cards, pick.card)))
