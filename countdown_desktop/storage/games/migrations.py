"""Brings a saved game of an earlier version up to date. Its scores never change."""

from typing import Any

from countdown_desktop.storage.disk.migrations import Migrations
from countdown_desktop.storage.games import countdown_migration, crashword_migration


def _from_1(save: Any) -> Any:
    """Write down what version 1 took for granted, as version 2 did."""
    save["setup"].setdefault("rules", {})["false_shout_silences"] = True
    as_played = {"RollLetters": {"calls_open": True}, "Shout": {"any_time": True}}
    for action in save["log"]:
        action.update(as_played.get(action["do"], {}))
    return save


def _from_2(save: Any) -> Any:
    if save["setup"]["game"] == "crashword":
        save["log"] = crashword_migration.log_from_2(
            save["log"], save["setup"].get("rules", {}).get("shortest_word", 1)
        )
    else:
        save["log"] = countdown_migration.log_from_2(save["log"])
    return save


MIGRATIONS: Migrations = {1: _from_1, 2: _from_2}
