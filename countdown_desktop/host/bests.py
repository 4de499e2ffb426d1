"""Personal bests: what a seat has just done that is better than in any other game of theirs."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from countdown_desktop.host.statistics import Summary, Who, longest


class Best(NamedTuple):
    seat: int
    kind: Literal["total", "word"]
    now: str
    before: str


class Bests:
    """What each of some people has to beat. There is nothing until they have finished a game."""

    def __init__(self, other_games: Iterable[Summary], people: Collection[str], who: Who) -> None:
        self._who = who
        self._totals: dict[tuple[str, str, str], int] = {}
        self._words: dict[str, str] = {}
        for summary in other_games:
            for result in summary.results:
                if (id := who(result)[0]) in people:
                    self._words[id] = longest((self._words.get(id, ""), result.best_word))
                    if summary.counts:
                        key = (id, summary.game, summary.length)
                        self._totals[key] = max(result.total, self._totals.get(key, 0))
        self._experienced = {id for id, _, _ in self._totals}

    def beaten_in(self, game: Summary) -> list[Best]:
        """List the game's personal bests. A total counts only against games of its kind and length."""
        bests = []
        for seat, result in enumerate(game.results):
            if (id := self._who(result)[0]) in self._experienced and not result.computer:
                total, word = self._totals.get((id, game.game, game.length), 0), self._words[id]
                if game.counts and result.total > total > 0:
                    bests.append(Best(seat, "total", str(result.total), str(total)))
                if len(result.best_word) > len(word) > 0:
                    bests.append(Best(seat, "word", result.best_word, word))
        return bests
