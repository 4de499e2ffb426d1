"""The feats that can be read from the words and the scores of any game."""

from collections.abc import Iterator, Sequence

from countdown_desktop.host.awards.feats import Feat, Praise, highest_first, longest_first
from countdown_desktop.host.statistics import Step, steps_of
from countdown_desktop.model.game import Game
from countdown_desktop.solvers.dictionary import EVERYDAY, Dictionary

# A smaller gap closes by itself in a round or two.
_COMEBACK = 10
_FEWEST_STEPS_TO_HALVE = 4


def common_feats(game: Game, dictionary: Dictionary) -> Iterator[Feat]:
    steps, seats = list(steps_of(game)), range(len(game.seats))
    yield from _words(steps, dictionary)
    yield from _leads(game, steps)
    yield from _halves(steps, seats)
    first = next((step.round.scores for step in steps if max(step.round.scores) > 0), ())
    yield from highest_first(Praise.FIRST_TO_SCORE, first)
    best = (max((step.round.scores[seat] for step in steps), default=0) for seat in seats)
    yield from highest_first(Praise.BEST_SCORE, best)
    yield from (Feat(seat, Praise.COMPANY) for seat in seats)


def _words(steps: Sequence[Step], dictionary: Dictionary) -> Iterator[Feat]:
    found = longest_first(
        Feat(seat, Praise.BEST_WORD, word=answer.text)
        for step in steps
        if step.round.kind in ("letters", "turn") and not step.round.mimed
        for seat, answer in enumerate(step.round.answers)
        if answer and answer.valid
    )
    yield from found
    yield from (
        feat._replace(praise=Praise.LONGEST_WORD) for feat in found if len(feat.word) == len(found[0].word)
    )
    levels = {feat.word: dictionary.level(feat.word) for feat in found if feat.word in dictionary}
    highest = max(levels.values(), default=EVERYDAY)
    rarest = [word for word, level in levels.items() if level == highest]
    # Levels are coarse, so of two words at one level neither is known to be the rarer.
    if highest > EVERYDAY and len(rarest) == 1 < len(levels):
        yield from (feat._replace(praise=Praise.RAREST_WORD) for feat in found if feat.word in rarest)


def _leads(game: Game, steps: Sequence[Step]) -> Iterator[Feat]:
    """Yield the feats of leading and catching up. A seat is ahead or behind only in a round it played."""
    behind, ahead = [0] * len(game.seats), [0] * len(game.seats)
    for step in steps:
        for seat, total in enumerate(step.totals):
            lead = total - max((*step.totals[:seat], *step.totals[seat + 1 :]), default=total)
            if seat in step.round.absent:
                continue
            if seat in game.winners:
                behind[seat] = max(behind[seat], -lead)
            else:
                ahead[seat] = max(ahead[seat], lead)
    yield from highest_first(Praise.COMEBACK, behind, _COMEBACK)
    yield from highest_first(Praise.LED, ahead)


def _halves(steps: Sequence[Step], seats: range) -> Iterator[Feat]:
    if len(steps) < _FEWEST_STEPS_TO_HALVE:
        return
    middle = len(steps) // 2
    for praise, half in ((Praise.BEST_FIRST_HALF, steps[:middle]), (Praise.BEST_SECOND_HALF, steps[middle:])):
        points = [sum(step.round.scores[seat] for step in half) for seat in seats]
        yield from highest_first(praise, points, max(1, *points))
