"""Chooses one of its feats for each seat."""

from collections.abc import Sequence

from countdown_desktop.host.awards.either_game import common_feats
from countdown_desktop.host.awards.feats import Feat, Praise
from countdown_desktop.host.bests import Best
from countdown_desktop.host.games import game_kind
from countdown_desktop.model.game import Game
from countdown_desktop.solvers.dictionary import Dictionary


def feats_of(game: Game, dictionary: Dictionary) -> list[Feat]:
    """List the feats that are fit to show, the most remarkable first."""
    feats = (*game_kind(game.setup.game).feats(game), *common_feats(game, dictionary))
    fit = (feat for feat in feats if feat.word not in dictionary.unfit)
    return sorted(fit, key=lambda feat: feat.praise)


def awards(game: Game, dictionary: Dictionary, bests: Sequence[Best]) -> list[Feat]:
    """Give each seat one award, as unlike the others as can be. A personal best comes first."""
    given: dict[int, Feat] = {}
    for best in bests:
        if best.kind == "total":
            given[best.seat] = Feat(best.seat, Praise.BEST_GAME, int(best.before))
        elif best.now not in dictionary.unfit:
            given.setdefault(best.seat, Feat(best.seat, Praise.BEST_WORD_YET, word=best.now))
    feats = [feat for feat in feats_of(game, dictionary) if feat.seat not in given]
    for praise in Praise:
        if praise < Praise.PLAYED_ROUNDS:
            _give(praise, feats, given, set())
    for seat in range(len(game.seats)):
        if seat not in given:
            own, shown = [feat for feat in feats if feat.seat == seat], [each[1:] for each in given.values()]
            given[seat] = min(own, key=lambda feat: (feat.praise >= Praise.PLAYED_ROUNDS, feat[1:] in shown))
    return [given[seat] for seat in range(len(game.seats))]


def _give(praise: Praise, feats: Sequence[Feat], given: dict[int, Feat], asked: set[int]) -> bool:
    """Give an award to a seat that has none, or else to one whose own can pass to another seat."""
    deserving = [feat for feat in feats if feat.praise is praise]
    for feat in sorted(deserving, key=lambda feat: feat.seat in given):
        if feat.seat not in asked:
            asked.add(feat.seat)
            if feat.seat not in given or _give(given[feat.seat].praise, feats, given, asked):
                given[feat.seat] = feat
                return True
    return False
