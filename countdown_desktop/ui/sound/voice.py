"""Read aloud: which line the voice says next, and which it drops. `voice_process.py` does the speaking."""

import json
import re
import sys
from collections.abc import Collection, Hashable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, QObject, QProcess, QTimer, Signal

import countdown_desktop
from countdown_desktop.ui.i18n import translate

_WORD = re.compile(r"\w{2,}")
_PACKAGE = Path(countdown_desktop.__file__).parent


class Line(NamedTuple):
    topic: Hashable
    place: int  # In its topic, since two cards can bear one letter.
    text: str


class VoiceState(Enum):
    OFF = auto()
    STARTING = auto()
    READY = auto()
    NO_VOICE = auto()
    NO_LANGUAGE = auto()


def pronounceable(text: str) -> str:
    """Put words that are in capitals into small letters, or a voice would spell them out."""
    return _WORD.sub(lambda word: word[0].lower() if word[0].isupper() else word[0], text)


class VoiceLink(QObject):
    """Our end of the process that speaks. It reports "ready", "done" after each line, or what is missing."""

    reported = Signal(str)

    def __init__(self, parent: QObject, *arguments: str) -> None:
        super().__init__(parent)
        self._process = process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._on_end)
        process.finished.connect(self._on_end)
        process.setWorkingDirectory(str(_PACKAGE.parent))
        module = [] if getattr(sys, "frozen", False) else ["-m", _PACKAGE.name]
        process.start(sys.executable, [*module, "--voice-process", *arguments])

    def say(self, text: str, loudness: float) -> None:
        self._process.write(json.dumps([text, loudness]).encode() + b"\n")

    def stop(self) -> None:
        self.say("", 0)

    def close(self) -> None:
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished()
        self.deleteLater()

    def _read(self) -> None:
        while self._process.canReadLine():
            self.reported.emit(bytes(self._process.readLine().data()).decode(errors="replace").strip())

    def _on_end(self) -> None:
        self.reported.emit("ended")


class Voice(QObject):
    """Says a page's new lines in turn, for as long as each is still on the page."""

    changed = Signal()  # It began or stopped speaking.
    state_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = VoiceState.OFF
        self._link: VoiceLink | None = None
        self._locale = ""
        self._loudness = 0.0
        self._saying: Line | None = None
        self._waiting: list[Line] = []
        self.pause = QTimer(self, singleShot=True)  # While it runs, no line is begun.
        self.pause.timeout.connect(self._say_next)

    @property
    def speaking(self) -> bool:
        return self._saying is not None

    @property
    def trouble(self) -> str:
        """Why nothing can be read aloud, if that is so."""
        if self.state is VoiceState.NO_LANGUAGE:
            return translate("settings", "This computer has no English voice.", "name your own language")
        if self.state is not VoiceState.NO_VOICE:
            return ""
        if sys.platform == "linux":
            return translate(
                "settings", "This computer has no voice. Install speech-dispatcher and espeak-ng."
            )
        return translate("settings", "This computer has no voice. Add one in its speech settings.")

    def switch(self, on: bool, loudness: float) -> None:
        """Start or end the process that speaks, in the app's present language."""
        self._loudness = loudness
        if not loudness:
            self.hush()
        locale = QLocale().name() if on else ""
        if locale == self._locale:
            return
        self._locale, self._waiting = locale, []
        if self._link:
            self._link.close()
        self._link = VoiceLink(self, locale) if on else None
        if self._link:
            self._link.reported.connect(self._on_report)
        self._set_state(VoiceState.STARTING if on else VoiceState.OFF)

    def follow(self, on_the_page: Collection[Line], new: Sequence[Line]) -> None:
        """Drop the lines that have left the page, even in mid-sentence, and queue the new ones."""
        self._waiting = [line for line in self._waiting if line in on_the_page]
        if self._link and self._saying and self._saying not in on_the_page:
            self._link.stop()
        if self._loudness and self.state in (VoiceState.STARTING, VoiceState.READY):
            self._waiting += new
            self._say_next()

    def hush(self) -> None:
        self.follow((), ())

    def introduce(self) -> None:
        """Let whoever has just switched the voice on hear it."""
        self.follow(
            (), [Line("introduction", 0, translate("settings", "Hello! I will read the game aloud."))]
        )

    def _say_next(self) -> None:
        free = self.state is VoiceState.READY and not (self._saying or self.pause.isActive())
        if self._link and self._waiting and free:
            self._saying = self._waiting.pop(0)
            self._link.say(pronounceable(self._saying.text), self._loudness)
        self.changed.emit()

    def _on_report(self, report: str) -> None:
        if report == "done":
            self._saying = None
            self._say_next()
        elif report == "ready":
            self._set_state(VoiceState.READY)
        elif report == "no language":
            self._set_state(VoiceState.NO_LANGUAGE)
        elif report == "ended" and self.state is not VoiceState.NO_LANGUAGE:
            self._set_state(VoiceState.NO_VOICE)

    def _set_state(self, state: VoiceState) -> None:
        self.state, self._saying = state, None
        self._say_next()
        self.state_changed.emit()
