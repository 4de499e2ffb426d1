"""What a game tells the shared code below the window."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from countdown_desktop.host.awards.feats import Feat
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.opponents.mind import Mind
from countdown_desktop.opponents.move import Opponent
from countdown_desktop.solvers.dictionary import Dictionary

G = TypeVar("G", bound=Game)


class RoundResult(NamedTuple):
    """One seat's part in a round that is over. A seat that was absent has none."""

    kind: str  # The game's own name for that kind of round.
    seat: int
    points: int
    word: str = ""  # A valid word that was the seat's own find.


class HandicapScale(NamedTuple):
    """A game's figures for the fair game, in its own unit of handicap. Check them with its benchmark."""

    levels: tuple[float, ...]  # Each computer's strength, where a grown-up with no record is at 0.
    new_child: float  # The handicap of a child with no record, against such a grown-up.
    childs_rules: float  # What a child has by the fair game's rules, with no handicap at all.
    most: float
    lead: float  # The gap between two seats whose points differ by as much as the table's mean.
    full_game: int  # The rounds that count as one whole game's evidence.


@dataclass(frozen=True, kw_only=True)
class GameKind(Generic[G]):
    rules: type[G]
    opponent: Callable[[int, Mind], Opponent]
    round_results: Callable[[G], Iterator[RoundResult]]
    # Each time that a seat could score: the kind of round, the seat, its points, and the most on offer.
    scoring_opportunities: Callable[[G, Dictionary], Iterator[tuple[str, int, int, int]]]
    feats: Callable[[G], Iterator[Feat]]  # Within each kind of praise, the most deserving first.
    estimated_minutes: Callable[[int, HouseRules], int]  # For so many seats.
    handicap_scale: HandicapScale
    length_rules: tuple[str, ...]  # The house rules that set how long it lasts.
