"""Which sound goes with each moment of play. `speaker.py` is what makes the noise."""

from collections.abc import Callable
from enum import Enum
from typing import Protocol

from PySide6.QtCore import QObject, QTimer

from countdown_desktop.model.clock import Clock
from countdown_desktop.storage.settings import Settings
from countdown_desktop.ui.sound.music import BUFFER_MS, Tune, ending_in, recording
from countdown_desktop.ui.sound.voice import Voice

_BUZZERS = 12
_CLOCK_STAGES = 3
_LAST_SECONDS = 5
_MUSIC_UNDER_VOICE = 0.3


class Cue(Enum):
    """A sound effect. Each value names a file in resources/sounds/."""

    CARD = "card"
    DICE = "dice"
    PEG = "peg"
    RIGHT = "right"
    WRONG = "wrong"
    TIME_UP = "time-up"
    WINNER = "winner"


# The voice lets these ring for so many milliseconds before it speaks.
_RINGS_MS = {Cue.TIME_UP: 900, Cue.RIGHT: 400, Cue.WRONG: 400, Cue.WINNER: 1200}
_BUZZER_MS = 500


class Speaker(Protocol):
    def play(self, name: str) -> None: ...

    def stop(self, name: str) -> None: ...

    def play_music(self, samples: bytes) -> None:
        """Play these in place of any music under way."""

    def stop_music(self) -> None: ...

    def set_loudness(self, effects: float, music: float) -> None:
        """Set each from 0 to 1, for sounds under way too."""


def open_speaker() -> Speaker | None:
    """Load QtMultimedia. Return None if it, or a system library that it needs, is missing."""
    try:
        from countdown_desktop.ui.sound.speaker import QtSpeaker  # noqa: PLC0415
    except ImportError:
        return None
    return QtSpeaker()


def beat(seconds_left: int, seconds_in_all: int) -> str:
    """Name the tick for one second of the clock."""
    if seconds_left <= _LAST_SECONDS:
        return f"last-{seconds_left}"
    # Time added to a running clock can leave more than it began with.
    gone = max(0, seconds_in_all - seconds_left)
    stage = 1 + _CLOCK_STAGES * gone // (gone + seconds_left - _LAST_SECONDS)
    return f"{'tock' if seconds_left % 2 else 'tick'}-{stage}"


class Sounds(QObject):
    """The effects, music and voice. It loads nothing until a sound is wanted, and needs no audio device."""

    def __init__(
        self, parent: QObject | None = None, open_speaker: Callable[[], Speaker | None] = open_speaker
    ) -> None:
        super().__init__(parent)
        self.voice = Voice(self)
        self.voice.changed.connect(self._set_loudness)
        self._open_speaker = open_speaker
        self._opened = False
        self._speaker: Speaker | None = None
        self._loudness = 1.0
        self._clock_sound = "music"
        self._waiting: list[str] = []
        self._beat = ""
        self._tune: Tune | None = None  # What is keeping time with a clock.
        self._ms_left = 0

    def warm_up(self) -> None:
        """Open the speaker once the event in hand is over. Call it as a game opens, before any clock."""
        if self._loudness and not self._opened:
            QTimer.singleShot(0, self, self._open)

    def apply(self, settings: Settings) -> None:
        """Follow the settings. Call it after the language is set, since the voice speaks that."""
        # Squared, since the ear hears ratios: half way should sound about half as loud.
        self._loudness = 0 if settings.muted else (settings.volume / 100) ** 2
        if settings.clock_sound != self._clock_sound:
            self.stop_clock()
        self._clock_sound = settings.clock_sound
        self.voice.switch(settings.read_aloud, self._loudness)
        self._set_loudness()

    def play(self, cue: Cue) -> None:
        if cue in _RINGS_MS:
            self.voice.pause.start(_RINGS_MS[cue])
        if cue is Cue.WINNER and self._clock_sound == "music" and self._speaker:
            self.stop_clock()
            self._speaker.play_music(recording(Tune.WINNER))
            return
        if cue is Cue.TIME_UP and self._tune and self._speaker:
            if self._ms_left > BUFFER_MS:  # The clock was ended early.
                self._speaker.play_music(ending_in(self._tune, 0))
            self._tune = None  # The last chord rings on though the clock has stopped.
        self._play(cue.value)

    def buzz(self, seat: int) -> None:
        self.voice.pause.start(_BUZZER_MS)
        self._play(f"buzzer-{seat % _BUZZERS + 1}")

    def keep_time(self, clock: Clock, tune: Tune) -> None:
        """Play music or ticks for a running clock. Call it at every frame."""
        if not clock.length or clock.run_out:
            return
        if self._clock_sound == "music":
            self._follow(tune, clock.length - clock.elapsed)
        elif self._clock_sound == "ticks":
            name = beat(clock.seconds_left, clock.length // 1000)
            if name != self._beat:
                self.stop_clock()
                self._beat = name
                self._play(name)

    def stop_clock(self) -> None:
        """Cut the clock's music or tick short. The buzzer or bell that came with the stop rings on."""
        if self._beat in self._waiting:
            self._waiting.remove(self._beat)
        elif self._beat and self._speaker:
            self._speaker.stop(self._beat)
        if self._tune and self._speaker:
            self._speaker.stop_music()
        self._beat, self._tune = "", None

    def _follow(self, tune: Tune, ms_left: int) -> None:
        if not self._speaker:
            self.warm_up()
            return
        if tune is not self._tune or abs(self._ms_left - ms_left) > BUFFER_MS:
            self._speaker.play_music(ending_in(tune, ms_left))
        self._tune, self._ms_left = tune, ms_left

    def _play(self, name: str) -> None:
        if not self._loudness:
            return
        if self._speaker:
            self._speaker.play(name)
        elif not self._opened and name not in self._waiting:
            self._waiting.append(name)
            self.warm_up()

    def _set_loudness(self) -> None:
        if self._speaker:
            music = self._loudness * (_MUSIC_UNDER_VOICE if self.voice.speaking else 1)
            self._speaker.set_loudness(self._loudness, music)

    def _open(self) -> None:
        waiting, self._waiting = self._waiting, []
        if self._opened or not self._loudness:
            return
        self._opened = True
        self._speaker = self._open_speaker()
        self._set_loudness()
        if self._speaker:
            for name in waiting:
                self._speaker.play(name)
