"""What a game hands to the shared pages, which never ask which game it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.host import Host
from countdown_desktop.host.statistics import Step
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import Group, HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.parts.guides import Guides
from countdown_desktop.ui.parts.printouts.printed import Printed
from countdown_desktop.ui.table.table import Table


class SettingUp(Protocol):
    """What set-up says of the game."""

    YOUNGEST_BEGINS: bool

    def length_of(self, rules: HouseRules) -> str: ...

    def junior(self) -> str: ...

    def what_to_have(self, rules: HouseRules) -> str: ...

    def helps(self) -> dict[str, str]: ...

    def extra_for(self, handicap: float) -> str: ...


class PastGames(Protocol):
    """What the history shows of the game."""

    def kinds(self) -> dict[str, str]: ...

    def missed(self, count: int, /) -> str: ...

    def title_of(self, game: Game, step: Step) -> str: ...

    def paint_emblem(self, painter: QPainter, rect: QRectF) -> None: ...

    def compose_puzzle(self, page: Page, box: Box, game: Game, round: RoundRecap) -> list[str]: ...


class HowToPlay(Protocol):
    GROUPS: set[Group]

    def chapters(self, rules: HouseRules) -> dict[str, list[str]]: ...


@dataclass(frozen=True, kw_only=True)
class GameScreens:
    """One game's own parts. Those with a protocol are modules in the game's folder."""

    title: str  # Never translated.
    colour: str  # Of its line in a chart.
    table: Callable[[Navigator, Host], Table[Any]]
    setting_up: SettingUp
    history: PastGames
    how_to_play: HowToPlay
    guides: Callable[[HouseRules], Guides]
    printed: Printed[Any]


Games = Mapping[str, GameScreens]
