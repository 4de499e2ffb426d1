"""Rewrites a Crashword log of version 2 in the actions of version 3, with the same scores.

Version 2 charged for a shout while a star or a hand waited for the timer. It also kept three flags from
version 1: a star started the timer at once (`calls_open`), a shout counted during calls and mimes
(`any_time`), and the last bell took the dictionary's verdict from the last keystroke (`found`).
"""

from dataclasses import dataclass, field
from typing import Any

_STAR, _HAND, _SKULL = "*", "&", "!"
# What happens on the timer of a star or a mime.
_ON_THE_TIMER = ("StartClock", "CallLength", "AdjustCall", "PushSwitch", "Resume")


@dataclass
class _Roll:
    """What has been played on one roll of the letter dice."""

    faces: str = ""
    begins: int = 0  # Its place in the new log.
    calls: dict[int, int] = field(default_factory=dict)
    endings: int = 0  # The first bell, and then each try at a word.
    good_word: dict[str, Any] | None = None  # The last keystroke, if the dictionary had its word.

    def takes(self, word: str, shortest: int) -> bool:
        """Return whether the bell that rings next would hand this word in."""
        untried = sorted(self.calls.values(), reverse=True)[self.endings - 1 :]
        return self.endings > 0 and (len(word) == untried[0] if untried else len(word) >= shortest)


def log_from_2(old: list[dict[str, Any]], shortest_word: int) -> list[dict[str, Any]]:
    log: list[dict[str, Any]] = []
    roll = _Roll()
    for action in old:
        calls_open = action.pop("calls_open", False)
        action.pop("any_time", None)
        match action["do"]:
            case "RollJokers" | "RollLetters":
                roll = _Roll("".join(action.get("faces", "")), len(log))
            case "CallLength":
                roll.calls[action["seat"]] = action["length"]
            case "Build":
                roll.good_word = action if action.pop("found", False) else None
            case "Shout" if _SKULL in roll.faces:
                # A steal throws the calls or the mime away, so it may as well come before them.
                if _STAR in roll.faces or _HAND in roll.faces:
                    log[roll.begins :] = [
                        each for each in log[roll.begins :] if each["do"] not in _ON_THE_TIMER
                    ]
            case "Shout" if _STAR in roll.faces or _HAND in roll.faces:
                action["do"] = "RuleOnShout"
            case "EndClock" | "Spell" | "Concede":
                typed = roll.good_word
                if action["do"] == "EndClock" and typed and roll.takes(typed["word"], shortest_word):
                    action = typed | action | {"do": "Spell", "found": True}
                # A word that is half typed at the first bell stays in the rack.
                roll.good_word = None if roll.endings else typed
                roll.endings += 1
        log.append(action)
        if calls_open and _STAR in roll.faces:
            log.append({"do": "StartClock", "auto": True})
    return log
