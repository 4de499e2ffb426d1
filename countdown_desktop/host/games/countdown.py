"""Countdown, as the registry offers it."""

from collections.abc import Iterator

from countdown_desktop.host.awards.countdown import feats
from countdown_desktop.host.games import GameKind, HandicapScale, RoundResult
from countdown_desktop.model.countdown.estimate import estimated_minutes
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.opponents.countdown import CountdownOpponent
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.dictionary import Dictionary


def _goes(game: CountdownGame) -> Iterator[RoundResult]:
    for round in game.recap():
        for seat, answer in enumerate(round.answers if round.done else ()):
            if seat not in round.absent:
                word = answer.text if round.kind == "letters" and answer and answer.valid else ""
                yield RoundResult(round.kind, seat, round.scores[seat], word)


def _scoring_opportunities(
    game: CountdownGame, dictionary: Dictionary
) -> Iterator[tuple[str, int, int, int]]:
    for round in game.rounds:
        if round.done:
            maximum = max(possible(round.recap, game.rules, dictionary).maximum or 0, *round.scores)
            yield from ((round.KIND, seat, round.scores[seat], maximum) for seat in round.players)


KIND = GameKind(
    rules=CountdownGame,
    opponent=CountdownOpponent,
    goes=_goes,
    scoring_opportunities=_scoring_opportunities,
    feats=feats,
    estimated_minutes=estimated_minutes,
    handicap_scale=HandicapScale(
        levels=(-1.8, -0.9, 0, 0.9, 1.8), new_child=2, childs_rules=0, most=5, lead=1, full_game=15
    ),
    length_rules=("rounds",),
)
