"""Brings the settings of an earlier version up to date."""

import re
from typing import Any

from countdown_desktop.model.seats import FEWEST_SEATS
from countdown_desktop.storage.disk.migrations import Migrations

# What a seat is called, in each language of the app, when nobody has given it a name.
_NAMELESS = re.compile(r"(Player|Joueur|Spieler|Jugador|Guest|Robot|Roboter) \d+")


def is_nameless(name: str) -> bool:
    return bool(_NAMELESS.fullmatch(name))


def _from_1(settings: Any) -> Any:
    """Migrate version 1, which kept only the last table, and the youngest by their place at it."""
    seats, youngest = settings.get("seats", []), settings.pop("youngest", 0)
    people = [seat for seat in seats if not (seat.get("level") or is_nameless(seat["name"]))]
    settings["players"] = {seat["id"]: seat["name"] for seat in seats} | settings.get("players", {})
    settings["people"] = people
    settings["youngest_first"] = [seats[youngest]["id"]] if len(people) >= FEWEST_SEATS else []
    if people != seats:
        settings["other_table"] = {"game": settings.get("game", "countdown"), "seats": seats}
        settings["seats"] = people if len(people) >= FEWEST_SEATS else []
    return settings


def _from_2(settings: Any) -> Any:
    """Migrate version 2, which did not know who is a child, and gave every Guest 1 or Robot 1 one id."""
    kept = {person["id"] for person in settings.get("people", [])}
    players = settings.get("players", {})
    settings["players"] = {id: name for id, name in players.items() if id in kept or not is_nameless(name)}
    settings["children_asked"] = not settings["players"]
    return settings


MIGRATIONS: Migrations = {1: _from_1, 2: _from_2}
