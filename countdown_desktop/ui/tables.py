"""Which table a game is played on. Only that one is imported."""

from typing import Any

from countdown_desktop.host.host import Host
from countdown_desktop.ui.screen import Room
from countdown_desktop.ui.table import Table


def table_for(room: Room, host: Host, *, watched_only: bool = False) -> Table[Any]:
    setup = host.game.setup
    if setup.game == "crashword":
        from countdown_desktop.ui.crashword.table import CrashwordTable

        return CrashwordTable(room, host, watched_only=watched_only)
    if setup.practice:
        from countdown_desktop.ui.countdown.practice import PracticeTable

        return PracticeTable(room, host, watched_only=watched_only)
    from countdown_desktop.ui.countdown.table import CountdownTable

    return CountdownTable(room, host, watched_only=watched_only)
