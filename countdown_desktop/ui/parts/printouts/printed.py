"""The protocol for what each game puts on paper. It is all that printing sees of the game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.parts.printouts.choices import Choice
from countdown_desktop.ui.parts.printouts.printout import Printout
from countdown_desktop.ui.parts.printouts.score_sheet import Column, Row

G_contra = TypeVar("G_contra", bound=Game, contravariant=True)


@dataclass(frozen=True)
class Extra:
    """A printout that only one game has."""

    choice: Callable[[HouseRules, Sequence[str]], Choice]  # For the dialog, given the players' names.
    printout: Callable[[HouseRules, int | None], Printout]  # For the command line, given a count or none.
    again: Callable[[str], Printout]  # For the command line, given the code of one that was printed.


class Printed(Protocol[G_contra]):
    @property
    def extras(self) -> Mapping[str, Extra]:
        """The game's other printouts, by their names on the command line."""

    def column_heads(self) -> Mapping[Column, str]:
        """Return the heading of each column but Total."""

    def scoring(self, rules: HouseRules) -> Sequence[str]:
        """Say how the rules in force score, for the foot of a sheet."""

    def blank_rows(self, rules: HouseRules) -> Sequence[Row]: ...

    def filled_rows(self, game: G_contra, seat: int) -> Iterable[Row]: ...

    def maximum(self, game: G_contra, /) -> int | None:
        """Return the most that one person alone could have scored, if that is known."""

    def missed(self, numbers: Sequence[int]) -> str:
        """Say that a seat was away for these rounds or turns."""
