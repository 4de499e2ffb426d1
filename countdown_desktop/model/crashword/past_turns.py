"""The turns before the one in play."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from countdown_desktop.model.crashword.turn import Turn

_TURNS_A_PAGE = 100


@dataclass(frozen=True)
class PastTurns:
    """A list of turns in pages, so that adding one to a long game does not copy all the others."""

    full_pages: tuple[tuple[Turn, ...], ...] = ()
    page: tuple[Turn, ...] = ()

    def __len__(self) -> int:
        return _TURNS_A_PAGE * len(self.full_pages) + len(self.page)

    def __iter__(self) -> Iterator[Turn]:
        return chain(*self.full_pages, self.page)

    def followed_by(self, turn: Turn) -> "PastTurns":
        if len(self.page) == _TURNS_A_PAGE:
            return PastTurns((*self.full_pages, self.page), (turn,))
        return PastTurns(self.full_pages, (*self.page, turn))
