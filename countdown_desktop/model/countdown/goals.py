"""What one person aims for in practice and the daily puzzle, and the stars that a round earns."""

from countdown_desktop.model.countdown.letter_grades import long_word
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import REACHES, NumbersRound
from countdown_desktop.model.countdown.rounds import Round

MOST_STARS = 3


def goal_length(round: LettersRound) -> int:
    """Return the length of word to aim for. A board that came with no goal has the usual one."""
    return round.goal.letters or long_word(round.rules)


def length_found(round: LettersRound) -> int:
    """Return the length of the first seat's word or, until the round is scored, of its best so far."""
    if not round.done:
        return len(round.best_found)
    answer = round.answer(0)
    return len(answer.text) if answer and answer.valid else 0


def stars(round: Round) -> int:
    """Return the first seat's stars: three for the goal, and one or two for getting part of the way.

    A hint costs a conundrum one star, because nothing else there is partly right.
    """
    if isinstance(round, LettersRound):
        found = length_found(round)
        return found and min(MOST_STARS, max(1, MOST_STARS - goal_length(round) + found))
    answer = round.answer(0) if round.done else None
    if not (answer and answer.valid):
        return 0
    if isinstance(round, NumbersRound):
        return sum(round.away(int(answer.text)) <= reach for reach in REACHES)
    return MOST_STARS - bool(round.hints)


def goal_reached(round: Round) -> bool:
    return stars(round) == MOST_STARS
