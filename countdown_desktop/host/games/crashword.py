"""Crashword, as the registry offers it."""

from collections.abc import Iterator
from dataclasses import replace

from countdown_desktop.host.awards.crashword import feats
from countdown_desktop.host.games.kind import GameKind, HandicapScale, RoundResult
from countdown_desktop.model.crashword.estimate import estimated_minutes
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.play import wilds_for
from countdown_desktop.model.crashword.scoring import points_for
from countdown_desktop.opponents.crashword import CrashwordOpponent
from countdown_desktop.solvers.corner import maximum
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.solvers.dictionary import Dictionary


def _round_results(game: CrashwordGame) -> Iterator[RoundResult]:
    """Yield a result for whoever spelled, mimed or guessed. A star that nobody called is the roller's."""
    for turn in game.turns:
        if not (turn.over and turn.faces):
            continue
        if not turn.attempts:
            yield RoundResult("word", turn.roller, turn.scores[turn.roller])
        for each in turn.attempts:
            word = each.verdict.word if each.verdict.valid and not each.mimed else ""
            yield RoundResult("mime" if each.mimed else "word", each.seat, turn.scores[each.seat], word)
            if each.guesser is not None:
                yield RoundResult("mime", each.guesser, turn.scores[each.guesser])


def _scoring_opportunities(
    game: CrashwordGame, dictionary: Dictionary
) -> Iterator[tuple[str, int, int, int]]:
    """Yield each word against the best that the dice allowed. Mimes and penalties are left out."""
    for turn, recap in zip(game.turns, game.recap(), strict=True):
        if not (turn.over and turn.faces) or recap.mimed or turn.unseen:
            continue
        points = {
            attempt.seat: points_for(attempt.verdict.word) if attempt.verdict.valid else 0
            for attempt in turn.attempts
        }
        # A star that nobody called is the roller's loss.
        for seat, made in (points or {turn.roller: 0}).items():
            dice = replace(recap, wilds=wilds_for(game.setup, turn, seat))
            yield (
                "word",
                seat,
                made,
                max([maximum(dice, game.rules, dictionary, Company.of(game.seats)) or 0, *points.values()]),
            )


KIND = GameKind(
    rules=CrashwordGame,
    opponent=CrashwordOpponent,
    round_results=_round_results,
    scoring_opportunities=_scoring_opportunities,
    feats=feats,
    estimated_minutes=estimated_minutes,
    handicap_scale=HandicapScale(
        levels=(-4.5, -2, 0, 2.7, 6), new_child=2, childs_rules=3, most=15, lead=6, full_game=20
    ),
    length_rules=("winning_score", "always_a_wild"),
)
