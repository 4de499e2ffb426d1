"""A seat's score sheet: one line a round, with the running total."""

from dataclasses import dataclass

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.recap import Answer, RoundKind

KINDS: dict[str, RoundKind] = {"L": "letters", "N": "numbers", "C": "conundrum"}


@dataclass(frozen=True)
class Line:
    kind: RoundKind
    answer: Answer | None = None
    target: int | None = None
    points: int | None = None  # None until the round is scored.
    total: int | None = None
    absent: bool = False
    not_entered: bool = False
    bonus: int = 0  # From the table. It is in the total, and not in the points.


def score_sheet(game: CountdownGame, seat: int, first: int = 0) -> list[Line]:
    """Return the seat's lines, from the round with the index `first` on."""
    rounds = game.recap()[first:]
    lines, total = [], game.totals[seat] - sum(round.points[seat] for round in rounds)
    for round in rounds:
        total += round.points[seat]
        bonus = round.bonuses.get(seat, 0)
        if round.done:
            marks = seat in round.absent, seat in round.not_entered, bonus
            answer = round.answers[seat]
            target = (answer and answer.own_target) or round.target
            lines.append(Line(round.kind, answer, target, round.scores[seat], total, *marks))
        else:
            lines.append(Line(round.kind, target=round.target, bonus=bonus))
    return lines + [Line(KINDS[kind]) for kind in game.order[first + len(lines) :]]
