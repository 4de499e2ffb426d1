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

# The levels are those of practice's puzzles that are most like these.
_GOALS = {"letters": Goal(6, 0.45), "numbers": Goal(level=0.5), "conundrum": Goal(level=0.7)}
CHILDS_GOALS = {"letters": Goal(5, 0.29), "numbers": Goal(level=0.22), "conundrum": Goal(level=0.1)}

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
    goal = (CHILDS_GOALS if daily.child else _GOALS)[round.KIND]
    card = ConundrumCard(daily.scramble, daily.answer)
    return laid_out(
        round, LayOut(round.KIND[0].upper(), daily.letters, daily.numbers, daily.target, card, goal)
    )
