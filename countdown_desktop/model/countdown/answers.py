"""The action that each step of entering an answer comes to, whatever the round and whoever is asked."""

from collections.abc import Sequence

from countdown_desktop.model.actions import Action
from countdown_desktop.model.countdown.actions import CheckAnswer, CloseClaims, Declare, SayNumber, SayWords
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round


def hand_in(round: Round, text: str) -> Action:
    """Return the action that gives the text as the speaker's answer or, if nobody was asked, checks it."""
    if round.speaker is None or round.checks_as_it_goes:
        return CheckAnswer(text)
    return _say(round, [round.speaker], text)


def no_answer(round: Round) -> Action:
    """Return the action that passes the speaker by or, if nobody was asked, says that nobody has one."""
    return CloseClaims() if round.speaker is None else _say(round, [round.speaker], "")


def award(round: Round, *, last: bool) -> Action | None:
    """Return the action that gives the checked answer to its owners, once it has any."""
    answer = round.checked
    return _say(round, round.owners, answer.working or answer.text, last) if answer and round.owners else None


def _say(round: Round, seats: Sequence[int], text: str, last: bool = False) -> Action:
    if not isinstance(round, NumbersRound):
        return SayWords(dict.fromkeys(seats, text), last=last)
    if round.passing:
        return Declare(typed=dict.fromkeys(seats, text))
    return SayNumber(seats[0], text, also=tuple(seats[1:]), last=last)
