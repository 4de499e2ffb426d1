"""The ids that tell players apart. A name is only what is shown."""

import os

from countdown_desktop.model.seats import name_key
from countdown_desktop.opponents.names import COMPUTER_NAMES

COMPUTER, _UNNAMED_GUEST = "computer-", "guest-"


def new_id() -> str:
    return os.urandom(6).hex()


def new_guest_id() -> str:
    """Return an id for a guest with no name, who is nobody that has played before or will again."""
    return _UNNAMED_GUEST + new_id()


def is_unnamed_guest(id: str) -> bool:
    return id.startswith(_UNNAMED_GUEST)


def computer_id(name: str) -> str:
    """Return the id of the computer with that name, which no person can have. Rivet 2 is computer-2-2."""
    first, *rest = name_key(name).split() or [""]
    levels = {name_key(each): str(level) for level, each in enumerate(COMPUTER_NAMES, start=1)}
    return COMPUTER + "-".join((levels.get(first, first), *rest))
