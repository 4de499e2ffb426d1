"""Countdown, as the registry offers it."""

from collections.abc import Iterator

from countdown_desktop.host.awards.countdown import feats
from countdown_desktop.host.games import GameKind
from countdown_desktop.model.countdown.estimate import estimated_minutes
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.opponents.countdown import CountdownOpponent
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary


def _chances(game: CountdownGame, dictionary: Dictionary) -> Iterator[tuple[int, int, int]]:
    for round in game.rounds:
        if round.done:
            maximum = max(possible(round.told, game.rules, dictionary).maximum, *round.scores)
            yield from (
                (seat, round.scores[seat], maximum) for seat in round.players if seat not in round.not_entered
            )


KIND = GameKind(
    rules=CountdownGame,
    opponent=CountdownOpponent,
    chances=_chances,
    feats=feats,
    estimated_minutes=estimated_minutes,
    length_rules=("rounds",),
)
