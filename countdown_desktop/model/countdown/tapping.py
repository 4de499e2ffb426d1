"""Working shown by tapping: a tile, a sign, another tile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from countdown_desktop.model.countdown.steps import SIGNS, Number, Step, take_step
from countdown_desktop.model.refusal import Refusal


@dataclass(frozen=True)
class Tapping:
    """The numbers still in hand, with None in the places already used, and the steps so far."""

    tiles: tuple[Number | None, ...]
    fractions: bool = False
    steps: tuple[Step, ...] = ()

    @classmethod
    def start(cls, cards: Sequence[int], fractions: bool = False) -> Self:
        return cls(tuple(cards), fractions)

    @property
    def text(self) -> str:
        """The steps as typed working, whose value is the last result. Empty before the first step."""
        return ", ".join(map(str, self.steps))

    def combine(self, first_index: int, sign: str, second_index: int) -> Self:
        """Take one step. Its result takes the second tile's place."""
        if sign not in SIGNS:
            raise Refusal("no_such_sign", sign=sign)
        if first_index == second_index:
            raise Refusal("same_tile_twice")
        step = take_step(self._tile(first_index), sign, self._tile(second_index), fractions=self.fractions)
        tiles = list(self.tiles)
        tiles[first_index], tiles[second_index] = None, step.result
        return replace(self, tiles=tuple(tiles), steps=(*self.steps, step))

    def _tile(self, index: int) -> Number:
        tile = self.tiles[index] if 0 <= index < len(self.tiles) else None
        if tile is None:
            raise Refusal("no_tile_there")
        return tile
