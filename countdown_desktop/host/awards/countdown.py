"""Countdown's own feats."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from countdown_desktop.host.awards.feats import Feat, Praise, highest_first, longest_first
from countdown_desktop.model.countdown.conundrum import ConundrumRound
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.recap import RoundRecap

_STREAK = 3


def feats(game: CountdownGame) -> Iterator[Feat]:
    rounds, seats = [round for round in game.recap() if round.done], range(len(game.seats))
    yield from _words(rounds)
    yield from _sums(rounds, seats)
    yield from _quickest_buzz(game)
    yield from highest_first(Praise.STREAK, (_streak(rounds, seat) for seat in seats), _STREAK)
    played = (sum(seat not in round.absent for round in rounds) for seat in seats)
    yield from highest_first(Praise.PLAYED_ROUNDS, played)


def _valid(rounds: Sequence[RoundRecap], kind: str) -> Iterator[tuple[RoundRecap, int, str]]:
    for round in rounds:
        for seat, answer in enumerate(round.answers):
            if round.kind == kind and answer and answer.valid:
                yield round, seat, answer.text


def _words(rounds: Sequence[RoundRecap]) -> list[Feat]:
    found = [Feat(seat, Praise.CONUNDRUM, word=word) for _, seat, word in _valid(rounds, "conundrum")]
    for round, seat, word in _valid(rounds, "letters"):
        if len(word) == len(round.cards):
            found.append(Feat(seat, Praise.FULL_BOARD, word=word))
        if round.chooser is not None and round.chooser not in round.absent:
            found.append(Feat(round.chooser, Praise.CHOSE_LETTERS, word=word))
    return longest_first(found)


def _sums(rounds: Sequence[RoundRecap], seats: range) -> Iterator[Feat]:
    """Yield the feats of numbers that scored, since only their working has been checked."""
    misses = sorted(
        (abs(int(number) - round.target), seat)
        for round, seat, number in _valid(rounds, "numbers")
        if round.target and round.scores[seat]
    )
    yield from highest_first(Praise.TARGETS, (misses.count((0, seat)) for seat in seats))
    yield from (Feat(seat, Praise.NEAR_TARGET, away) for away, seat in misses if 0 < away <= max(REACHES))


def _quickest_buzz(game: CountdownGame) -> Iterator[Feat]:
    conundrums = (round for round in game.rounds if isinstance(round, ConundrumRound))
    if buzzes := [(at, seat) for round in conundrums for seat, at in round.buzzed_at.items()]:
        at, seat = min(buzzes)
        yield Feat(seat, Praise.QUICKEST_BUZZ, at)


def _streak(rounds: Sequence[RoundRecap], seat: int) -> int:
    runs = groupby(round.scores[seat] > 0 for round in rounds)
    return max((len(list(run)) for scored, run in runs if scored), default=0)
