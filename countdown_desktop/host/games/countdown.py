"""Countdown, as the registry offers it."""

from collections.abc import Iterator

from countdown_desktop.host.awards.countdown import feats
from countdown_desktop.host.games.kind import GameKind, HandicapScale, RoundResult
from countdown_desktop.model.countdown.estimate import estimated_minutes
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.opponents.countdown import CountdownOpponent
from countdown_desktop.solvers.corner import maximum
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.solvers.dictionary import Dictionary


def _round_results(game: CountdownGame) -> Iterator[RoundResult]:
    for round in game.recap():
        for seat, answer in enumerate(round.answers if round.done else ()):
            if seat not in round.absent:
                word = answer.text if round.kind == "letters" and answer and answer.valid else ""
                yield RoundResult(round.kind, seat, round.scores[seat], word)


def _scoring_opportunities(
    game: CountdownGame, dictionary: Dictionary
) -> Iterator[tuple[str, int, int, int]]:
    """Yield each seat's points, less any extra letters. Cards that were not entered give no maximum."""
    for round in (each for each in game.recap() if each.done and each.cards):
        extras = (answer.extra if answer else 0 for answer in round.answers)
        taken = [max(0, score - extra) for score, extra in zip(round.scores, extras, strict=True)]
        most = max(maximum(round, game.rules, dictionary, Company.of(game.seats)) or 0, *taken)
        present = (seat for seat in range(len(taken)) if seat not in round.absent)
        yield from ((round.kind, seat, taken[seat], most) for seat in present)


KIND = GameKind(
    rules=CountdownGame,
    opponent=CountdownOpponent,
    round_results=_round_results,
    scoring_opportunities=_scoring_opportunities,
    feats=feats,
    estimated_minutes=estimated_minutes,
    handicap_scale=HandicapScale(
        levels=(-1.8, -0.9, 0, 0.9, 1.8), new_child=2, childs_rules=0, most=5, lead=1, full_game=15
    ),
    length_rules=("rounds",),
)
