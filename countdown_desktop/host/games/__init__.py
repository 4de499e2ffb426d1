"""The games below the window. Shared code reaches a game only through its `GameKind`."""

from typing import Any

from countdown_desktop.host.games import countdown, crashword
from countdown_desktop.host.games.kind import GameKind
from countdown_desktop.model.game import Game
from countdown_desktop.model.setup import check_game_name

GAMES: dict[str, GameKind[Any]] = {"countdown": countdown.KIND, "crashword": crashword.KIND}


def game_kind(name: str) -> GameKind[Any]:
    check_game_name(name)
    return GAMES[name]


def game_class(name: str) -> type[Game]:
    return game_kind(name).rules
