"""What the host and a computer seat say to each other."""

from dataclasses import dataclass
from typing import Protocol

from countdown_desktop.model.actions import Action
from countdown_desktop.model.game import Game


@dataclass(frozen=True)
class Move:
    action: Action  # Not yet settled.
    delay: int  # Milliseconds of play from the view that it answers.


class Opponent(Protocol):
    def move(self, view: Game) -> Move | None:
        """Return what this seat will do if nothing happens first. It is asked again after every action."""
