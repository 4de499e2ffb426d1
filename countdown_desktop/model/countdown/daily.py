"""How the daily puzzle differs from a game: its cards are given, and nobody vouches for an answer."""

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
    Goal,
    LayOut,
    SayNumber,
    SayWords,
    TurnCard,
    WentWrong,
    Write,
)
from countdown_desktop.model.countdown.given_cards import laid_out
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.daily import Daily
from countdown_desktop.model.officials import ConundrumCard

CHILDS_GOAL = 5

_IN_A_ROUND: frozenset[type[Action]] = frozenset(
    {
        *(StartClock, TurnCard, PushSwitch, Resume, EndClock, Hint),
        *(Write, SayWords, CorrectTypo, CloseClaims, SayNumber, WentWrong),
    }
)


def allowed_in(round: Round) -> frozenset[type[Action]]:
    return frozenset({Next}) if round.done else _IN_A_ROUND


def dealt(round: Round, daily: Daily) -> Round:
    """Return a new round with the day's cards, ready for its clock."""
    card, goal = ConundrumCard(daily.scramble, daily.answer), Goal(CHILDS_GOAL if daily.child else 0)
    # The round is of its kind already, and takes only the cards that belong to it.
    return laid_out(round, LayOut("L", daily.letters, daily.numbers, daily.target, card, goal))
