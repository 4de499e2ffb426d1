"""Fills in what chance and the referee say about a Countdown action."""

from collections.abc import Sequence

from msgspec.structs import replace

from countdown_desktop.model.actions import Action, Void
from countdown_desktop.model.countdown.actions import (
    Amend,
    BurnCard,
    CallLetter,
    EnterLetters,
    GiveWords,
    PickNumber,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.conundrum import CARD_LETTERS, ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.number_cards import (
    BOARD_NUMBERS,
    drawn_target,
    laid_out,
    reachable_target,
)
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.piles import Piles
from countdown_desktop.model.countdown.rounds import Round, hand_letters
from countdown_desktop.model.lexicon import fold, is_letters
from countdown_desktop.model.officials import Officials


def settle(
    action: Action,
    round: Round,
    officials: Officials,
    *,
    seed: int,
    deal: int,
    piles: Piles,
    conundrums: Sequence[str],
) -> Action:
    def knows(word: str) -> bool:
        return is_letters(word) and officials.knows(word)

    match action, round:
        case CallLetter(vowel=vowel), LettersRound():
            round.check_call(vowel)
            return replace(action, card=piles.pile(vowel).top(seed))
        case SetTarget(target=None), _:
            return replace(action, target=drawn_target(round.rules, seed, deal))
        case PickNumber() as pick, NumbersRound():
            return _settle_pick(pick, round, officials, seed, deal)
        case TurnCard(), ConundrumRound():
            return replace(action, card=round.card or officials.conundrum(conundrums))
        case Void(), ConundrumRound(card=None):
            return BurnCard(officials.conundrum(conundrums), at=action.at, auto=action.auto)
        case EnterLetters(letters=letters), ConundrumRound():
            scramble = hand_letters(letters, CARD_LETTERS)
            return replace(action, letters=scramble, answer=officials.anagram(scramble))
        case EnterLetters(letters=letters), _:
            return replace(action, letters=fold(letters))
        case GiveWords(words=words), _:
            folded = {seat: fold(word) for seat, word in words.items()}
            return replace(action, words=folded, found=tuple(filter(knows, sorted(set(folded.values())))))
        case ShowWorking(seat=seat, text=text), NumbersRound():
            return replace(action, stands=round.fault_in(seat, text) is None)
        case Amend(text=text), _:
            return replace(action, text=fold(text), found=knows(fold(text)))
    return action


def _settle_pick(pick: PickNumber, round: NumbersRound, officials: Officials, seed: int, deal: int) -> Action:
    round.check_pick(pick.place)
    rules, places = round.rules, (*round.picked, pick.place)
    pick = replace(pick, card=laid_out(rules, seed, deal)[pick.place], target=None, redeal=())
    if len(places) < BOARD_NUMBERS or round.target:
        return pick
    if rules.target_source == "reachable":
        target, redeal = reachable_target(rules, seed, deal, places, officials)
        return replace(pick, target=target, redeal=redeal)
    return replace(pick, target=drawn_target(rules, seed, deal))
