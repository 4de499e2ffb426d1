"""Brings a saved game of an earlier version up to date. Its scores never change."""

from typing import Any

from countdown_desktop.storage.disk.migrations import Migrations


def _from_1(save: Any) -> Any:
    """Every false shout silenced, a star started the timer at once, and a shout counted at any time."""
    save["setup"].setdefault("rules", {})["false_shout_silences"] = True
    as_played = {"RollLetters": {"calls_open": True}, "Shout": {"any_time": True}}
    for action in save["log"]:
        action.update(as_played.get(action["do"], {}))
    return save


MIGRATIONS: Migrations = {1: _from_1}
