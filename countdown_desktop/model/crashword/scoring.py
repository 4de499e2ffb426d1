"""What jokers, words and mimes are worth, and how they end a turn."""

from dataclasses import replace

from countdown_desktop.model.crashword.dice import JOKERS
from countdown_desktop.model.crashword.turn import Attempt, Draft, Phase, Turn
from countdown_desktop.model.fair_game import is_helped_child, spread
from countdown_desktop.model.refusal import because
from countdown_desktop.model.setup import Setup

CRASH = "CRASH"
CRASHWORD = "CRASHWORD"


def note(setup: Setup, turn: Turn, seat: int, code: str, points: int = 0, **facts: object) -> Turn:
    return turn.logged(seat, because(code, name=setup.seats[seat].name, **facts), points)


def penalise(setup: Setup, turn: Turn, seat: int, code: str, **facts: object) -> Turn:
    spared = setup.seats[seat].help.no_penalties or is_helped_child(setup.seats[seat], setup.rules)
    penalty = 0 if spared else setup.rules.penalty
    return turn.logged(seat, because(code, name=setup.seats[seat].name, **facts), -penalty, fault=True)


def ended(turn: Turn) -> Turn:
    return replace(turn, phase=Phase.JOKERS)


def set_wilds_aside(setup: Setup, turn: Turn) -> Turn:
    """Count the roller's wilds. Four of a colour skip to its seat, and no wild ends the turn."""
    for place in turn.seating.playing:
        if turn.jokers.count(setup.seats[place].colour) == JOKERS:
            skipped = replace(turn.passed_to(place), wilds=JOKERS, wild_colour=turn.jokers[0])
            return note(setup, skipped, place, "four_of_a_colour")
    roller = setup.seats[turn.roller]
    wilds = turn.jokers.count(roller.colour) or int(
        setup.rules.always_a_wild or is_helped_child(roller, setup.rules)
    )
    if wilds or roller.help.extra_wild:
        return replace(turn, wilds=wilds, wild_colour=roller.colour)
    return ended(note(setup, turn, turn.roller, "no_joker"))


def conclude(setup: Setup, turn: Turn, attempt: Attempt) -> Turn:
    """Score an attempt whose verdict stands."""
    turn = replace(turn, attempts=(*turn.attempts, replace(attempt, events_before=len(turn.events))))
    if not attempt.verdict.valid:
        return _failed(setup, turn, attempt)
    if attempt.mimed:
        return ended(_mimed(setup, turn, attempt))
    return ended(_spelled(setup, turn, attempt.seat, attempt.verdict.word))


def points_for(word: str) -> int:
    """Return a word's points: one for each die and wild, in CRASH and CRASHWORD too."""
    return len(word)


def extra_points(setup: Setup, turn: Turn, seat: int) -> int:
    """Return what a fair game adds to the seat's word in this turn."""
    return spread(setup.seats[seat].handicap, turn.words_before.get(seat, 0)) if setup.rules.fair_game else 0


def _spelled(setup: Setup, turn: Turn, seat: int, word: str) -> Turn:
    if word == CRASHWORD:
        return replace(note(setup, turn, seat, "spelled_crashword", points_for(word)), winner=seat)
    if word == CRASH:
        turn = replace(note(setup, turn, seat, "spelled_crash", points_for(word)), extra_turn=seat)
    else:
        turn = note(setup, turn, seat, "spelled", points_for(word), word=word)
    if extra := extra_points(setup, turn, seat):
        turn = note(setup, turn, seat, "extra_points", extra)
    return _with_winner(setup, turn, seat)


def _mimed(setup: Setup, turn: Turn, mime: Attempt) -> Turn:
    word = mime.verdict.word
    if mime.guesser is None:
        return penalise(setup, turn, mime.seat, "mime_failed", word=word)
    scorers = [mime.scorer_of(letter, setup.alphabet) for letter in word]
    turn = note(setup, turn, mime.seat, "mimed", scorers.count(mime.seat), word=word)
    turn = note(setup, turn, mime.guesser, "guessed", scorers.count(mime.guesser), word=word)
    return _with_winner(setup, turn, mime.guesser, mime.seat)


def _failed(setup: Setup, turn: Turn, attempt: Attempt) -> Turn:
    verdict = attempt.verdict
    if verdict.word:
        turn = penalise(setup, turn, attempt.seat, "word_failed", word=verdict.word, why=verdict.reason)
    elif attempt.mimed:
        turn = penalise(setup, turn, attempt.seat, "mime_given_up")
    else:
        turn = penalise(setup, turn, attempt.seat, "call_failed" if turn.calls else "made_no_word")
    return replace(turn, phase=Phase.SPELLING, draft=Draft()) if turn.top_call else ended(turn)


def _with_winner(setup: Setup, turn: Turn, *scorers: int) -> Turn:
    """Name a winner, if there is one. Of two the higher wins, or if equal the first named."""
    leader = max(scorers, key=turn.totals.__getitem__)
    return replace(turn, winner=leader) if turn.totals[leader] >= setup.rules.winning_score else turn
