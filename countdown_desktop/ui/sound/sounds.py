"""Which sound goes with each moment of play. `speaker.py` is what makes the noise."""

from collections.abc import Callable
from enum import Enum
from typing import Protocol

from PySide6.QtCore import QObject, QTimer

_BUZZERS = 12
_CLOCK_STAGES = 3
_LAST_SECONDS = 5


class Cue(Enum):
    """Each value names a file in resources/sounds/."""

    CARD = "card"
    DICE = "dice"
    PEG = "peg"
    RIGHT = "right"
    WRONG = "wrong"
    TIME_UP = "time-up"
    WINNER = "winner"


class Speaker(Protocol):
    def play(self, name: str) -> None: ...

    def stop(self, name: str) -> None: ...

    def set_loudness(self, loudness: float) -> None:
        """From 0 to 1, for sounds under way too."""


def open_speaker() -> Speaker | None:
    """None if QtMultimedia, or a system library that it needs, is missing."""
    try:
        from countdown_desktop.ui.sound.speaker import QtSpeaker
    except ImportError:
        return None
    return QtSpeaker()


def beat(seconds_left: int, seconds_in_all: int) -> str:
    """The sound for one second of the clock. Single beats fit any length, and a pause needs no seeking."""
    if seconds_left <= _LAST_SECONDS:
        return f"last-{seconds_left}"
    # Time added to a running clock can leave more than it began with.
    gone = max(0, seconds_in_all - seconds_left)
    stage = 1 + _CLOCK_STAGES * gone // (gone + seconds_left - _LAST_SECONDS)
    return f"{'tock' if seconds_left % 2 else 'tick'}-{stage}"


class Sounds(QObject):
    """Costs nothing until a sound is wanted, and is silent on a machine that cannot play one."""

    def __init__(
        self, parent: QObject | None = None, open_speaker: Callable[[], Speaker | None] = open_speaker
    ) -> None:
        super().__init__(parent)
        self._open_speaker = open_speaker
        self._opened = False
        self._speaker: Speaker | None = None
        self._loudness = 1.0
        self._waiting: list[str] = []
        self._beat = ""

    def warm_up(self) -> None:
        """Opens the speaker once the event in hand is over. Call it as a game opens, before any clock."""
        if self._loudness and not self._opened:
            QTimer.singleShot(0, self, self._open)

    def set_volume(self, percent: int, muted: bool) -> None:
        # Squared, since the ear hears ratios: half way should sound about half as loud.
        self._loudness = 0 if muted else (min(100, max(0, percent)) / 100) ** 2
        if self._speaker:
            self._speaker.set_loudness(self._loudness)

    def play(self, cue: Cue) -> None:
        self._play(cue.value)

    def buzz(self, seat: int) -> None:
        self.stop()
        self._play(f"buzzer-{seat % _BUZZERS + 1}")

    def tick(self, seconds_left: int, seconds_in_all: int) -> None:
        """Call it as a running clock's second changes. Zero has no beat: the chime is Cue.TIME_UP."""
        self.stop()
        if seconds_left > 0 and seconds_in_all > 0:
            self._beat = beat(seconds_left, seconds_in_all)
            self._play(self._beat)

    def stop(self) -> None:
        """Cuts the clock's beat short. The buzzer or chime that came with the pause rings on."""
        if self._beat in self._waiting:
            self._waiting.remove(self._beat)
        elif self._beat and self._speaker:
            self._speaker.stop(self._beat)
        self._beat = ""

    def _play(self, name: str) -> None:
        if not self._loudness:
            return
        if self._speaker:
            self._speaker.play(name)
        elif not self._opened and name not in self._waiting:
            self._waiting.append(name)
            self.warm_up()

    def _open(self) -> None:
        waiting, self._waiting = self._waiting, []
        if self._opened or not self._loudness:
            return
        self._opened = True
        self._speaker = self._open_speaker()
        if self._speaker:
            self._speaker.set_loudness(self._loudness)
            for name in waiting:
                self._speaker.play(name)
