"""Cards that come from outside the piles: a puzzle that is laid out whole, and a shuffle of the board."""

from dataclasses import replace

from msgspec import structs

from countdown_desktop.model.countdown.actions import LayOut
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.refusal import Refusal


def laid_out(round: Round, given: LayOut) -> Round:
    """Return a new round with the given cards, ready for its clock. With none it is dealt as usual."""
    round = replace(round, goal=given.goal)
    match round:
        case LettersRound() if given.letters:
            return round.entered(given.letters)
        case NumbersRound() if given.numbers:
            # One person alone has nobody to check a number on paper.
            return replace(round.entered(given.numbers, given.target), on_trust=len(round.seats) != 1)
        case ConundrumRound() if given.card:
            return replace(round.with_card(given.card), by_hand=True)
    return round


def shuffled(round: Round, letters: str) -> Round:
    """Return the round with its letters in that order. What has been spelled stays."""
    if isinstance(round, LettersRound | ConundrumRound) and sorted(letters) == sorted(round.letters):
        round = replace(round, draft=round.draft and round.draft._replace(picks=()))
        if isinstance(round, LettersRound):
            return replace(round, cards=letters)
        if round.card:
            return replace(round, card=structs.replace(round.card, scramble=letters))
    raise Refusal("no_such_card")
