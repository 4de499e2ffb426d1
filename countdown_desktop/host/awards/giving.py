"""Chooses one of its feats for each seat."""

from collections.abc import Mapping, Sequence

from countdown_desktop.host.awards.either_game import common_feats
from countdown_desktop.host.awards.feats import Feat, Praise
from countdown_desktop.host.games import game_kind
from countdown_desktop.model.game import Game
from countdown_desktop.solvers.dictionary import Dictionary


def feats_of(game: Game, dictionary: Dictionary) -> list[Feat]:
    """All that is true and fit to show, the most remarkable first."""
    feats = (*game_kind(game.setup.game).feats(game), *common_feats(game, dictionary))
    fit = (feat for feat in feats if feat.word not in dictionary.unfit)
    return sorted(fit, key=lambda feat: feat.praise)


def awards(game: Game, dictionary: Dictionary, beaten: Mapping[int, int]) -> list[Feat]:
    """One for each seat, as unlike as they can be.

    `beaten` has the old best total of each seat that has just bettered it, which is always its award.
    """
    feats = [feat for feat in feats_of(game, dictionary) if feat.seat not in beaten]
    given = {seat: Feat(seat, Praise.BEST_GAME, best) for seat, best in beaten.items()}
    for praise in Praise:
        if praise < Praise.PLAYED_ROUNDS:
            _give(praise, feats, given, set())
    for seat in range(len(game.seats)):
        if seat not in given:
            own, shown = [feat for feat in feats if feat.seat == seat], [each[1:] for each in given.values()]
            given[seat] = min(own, key=lambda feat: (feat.praise >= Praise.PLAYED_ROUNDS, feat[1:] in shown))
    return [given[seat] for seat in range(len(game.seats))]


def _give(praise: Praise, feats: Sequence[Feat], given: dict[int, Feat], asked: set[int]) -> bool:
    """To a seat that has no award yet, or else to one whose award can pass to another seat."""
    deserving = [feat for feat in feats if feat.praise is praise]
    for feat in sorted(deserving, key=lambda feat: feat.seat in given):
        if feat.seat not in asked:
            asked.add(feat.seat)
            if feat.seat not in given or _give(given[feat.seat].praise, feats, given, asked):
                given[feat.seat] = feat
                return True
    return False
