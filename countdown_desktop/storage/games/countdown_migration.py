"""Brings the log of a game of Countdown from version 2 to version 3."""

from typing import Any

_NEW_ROUND = {"Next", "Void", "LastConundrum"}
_FIRST_CARD = {
    "CallLetter",
    "FillBoard",
    "PickNumber",
    "PickNumbers",
    "TurnCard",
    "EnterLetters",
    "EnterNumbers",
}
_SEAT_CHANGES = {"Join", "ComeBack"}


def log_from_2(old: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Write out as actions of their own what version 2 did in passing.

    A claim took the place of the one before, and giving it back wiped what had been typed. A seat that
    arrived before the first card could take over the choice, as it does when a round is dealt anew.
    """
    log: list[dict[str, Any]] = []
    target: list[dict[str, Any]] = []
    begun = False
    for action in old:
        kind, unseen = action["do"], {"at": action.get("at", 0), "auto": True}
        if kind == "Claim":
            log.append({"do": "GiveBack", **unseen})
        elif kind == "GiveBack":
            log.append({"do": "Write", "text": "", **unseen})
        log.append(action)
        if kind in _NEW_ROUND:
            begun, target = False, []
        elif kind in _FIRST_CARD:
            begun = True
        elif kind == "SetTarget":
            target = [action | unseen]
        elif kind in _SEAT_CHANGES and not begun:
            log += [{"do": "Void", **unseen}, *target]
    return log
