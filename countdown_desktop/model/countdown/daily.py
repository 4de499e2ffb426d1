"""How the daily puzzle differs from a game: its cards are given, and nobody vouches for an answer."""

from dataclasses import replace

from countdown_desktop.model.actions import (
    Action,
    CorrectTypo,
    EndClock,
    Hint,
    Next,
    PushSwitch,
    Resume,
    StartClock,
)
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    SayNumber,
    SayWords,
    TurnCard,
    WentWrong,
    Write,
)
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.daily import Daily

_IN_A_ROUND: frozenset[type[Action]] = frozenset(
    {
        *(StartClock, TurnCard, PushSwitch, Resume, EndClock, Hint),
        *(Write, SayWords, CorrectTypo, CloseClaims, SayNumber, WentWrong),
    }
)


def allowed_in(round: Round) -> frozenset[type[Action]]:
    return frozenset({Next}) if round.done else _IN_A_ROUND


def dealt(round: Round, daily: Daily) -> Round:
    """A new round with the day's cards, ready for its clock."""
    match round:
        case LettersRound():
            return round.entered(daily.letters)
        case NumbersRound():
            return replace(round.entered(daily.numbers, daily.target), on_trust=False)
    assert isinstance(round, ConundrumRound)
    return round.entered(daily.scramble, daily.answer)
