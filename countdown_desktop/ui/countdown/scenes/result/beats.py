"""The order and the pace of a round's reveal: each answer from the weakest, the winner, and the points."""

from enum import Enum, auto
from typing import NamedTuple

from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.explanations import steps_as_read
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.model.recap import Answer

# In milliseconds. Up to six answers share the first, so their whole reveal is under five seconds.
_ALL_ANSWERS, _WINNER, _POINTS = 3600, 1000, 300
_QUICKEST_ANSWER, _SLOWEST_WORD, _SLOWEST_SUM = 600, 1200, 2400


class BeatKind(Enum):
    ANSWER = auto()
    WINNER = auto()
    POINTS = auto()


class Beat(NamedTuple):
    kind: BeatKind
    milliseconds: int
    seats: tuple[int, ...] = ()  # Those that gave this answer.
    steps: tuple[str, ...] = ()  # Of its working, so far.


def answers_in_order(round: Round) -> list[tuple[int, ...]]:
    """Group the seats that gave the same answer, from the weakest answer to the strongest."""
    groups: dict[tuple[object, ...], list[int]] = {}
    for seat in round.seating.order:
        if (answer := round.recap.answers[seat]) and answer.text:
            same = answer.text, answer.valid, answer.extra, answer.own_target, round.scores[seat]
            groups.setdefault(same, []).append(seat)
    return sorted(map(tuple, groups.values()), key=lambda seats: _strength(round, seats[0]))


def beats_of(round: Round) -> list[Beat]:
    """List the beats. A round with no answer has none, and nor has a buzz, which was its own reveal."""
    groups = answers_in_order(round)
    if not groups or (isinstance(round, ConundrumRound) and not round.written):
        return []
    each, beats = max(_QUICKEST_ANSWER, _ALL_ANSWERS // len(groups)), []
    for seats in groups:
        steps = steps_of(round, seats)
        if not steps:
            beats.append(Beat(BeatKind.ANSWER, min(each, _SLOWEST_WORD), seats))
        for count in range(1, len(steps) + 1):
            beats.append(Beat(BeatKind.ANSWER, min(each, _SLOWEST_SUM) // len(steps), seats, steps[:count]))
    if any(round.scores):
        best = groups[-1]
        beats += [Beat(BeatKind.WINNER, _WINNER, best, steps_of(round, best))]
        beats += [beats[-1]._replace(kind=BeatKind.POINTS, milliseconds=_POINTS)]
    return beats


def steps_of(round: Round, seats: tuple[int, ...]) -> tuple[str, ...]:
    """Return the working that one of these seats showed, a step to a line."""
    for seat in seats:
        if (answer := round.recap.answers[seat]) and answer.working:
            fractions = round.rules.fractions_allowed
            return tuple(steps_as_read(answer.working, int(answer.text), fractions=fractions))
    return ()


def _strength(round: Round, seat: int) -> tuple[bool, int, int]:
    answer: Answer | None = round.recap.answers[seat]
    assert answer
    if isinstance(round, NumbersRound):
        return answer.valid, round.scores[seat], -round.away_for(seat, int(answer.text))
    return answer.valid, round.scores[seat], len(answer.text) + answer.extra
