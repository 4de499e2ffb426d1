"""What a page says to a screen reader, and to the room when Read aloud is on."""

import sys
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from PySide6 import QtGui  # Its QAccessible is slow to load, and the home page says nothing.
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.sound.voice import Line, Voice

# A screen reader drops what it is saying when the focus moves, so it is given time to hear of that first.
_AFTER_THE_FOCUS = 150
# The cards and the verdicts lead up to the prompt. The scores follow it, since play need not wait for them.
_READ_LAST: dict[Hashable, int] = {"prompt": 1, "scores": 2}


class Announcer(QObject):
    def __init__(self, page: QWidget, voice: Voice | None, *, silent: bool) -> None:
        super().__init__(page)
        self.said = ""  # The latest.
        self._page, self._voice, self._silent = page, voice, silent
        self._aloud: set[Hashable] = set()  # The topics that the voice says too.
        self._lines: list[Line] = []
        self._spoken: dict[Hashable, Sequence[str]] = {}
        self._collected: dict[Hashable, Sequence[str]] = {}
        self._waiting: list[str] = []

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Collect speech while a page is composed, then say what is new."""
        self._collected, self._aloud = {}, set()
        yield
        news = [
            part
            for topic, parts in self._collected.items()
            for place, part in enumerate(parts)
            if part and part not in self._spoken.get(topic, ())[place : place + 1]
        ]
        self._spoken = self._collected
        self.say(_in_one_go([part.removesuffix(".") for part in news]))
        if self._voice:
            self._read_aloud(self._voice)

    def speak(self, topic: Hashable, parts: Sequence[str], *, aloud: bool) -> None:
        self._collected[topic] = parts
        if aloud:
            self._aloud.add(topic)

    def say(self, text: str) -> None:
        """Queue text for a screen reader.

        Texts that come together are joined, or each would cut the last short.
        """
        if text:
            self.said = text
            self._queue(text)

    def repeat(self, topic: Hashable) -> None:
        """Say a topic again, unless something is about to be said anyway."""
        if not self._waiting and (text := _in_one_go(self._spoken.get(topic, ()))):
            self._queue(text)

    def _read_aloud(self, voice: Voice) -> None:
        lines = [
            Line(topic, place, part)
            for topic, parts in self._spoken.items()
            for place, part in enumerate(parts)
            if part and topic in self._aloud
        ]
        new = [line for line in lines if line not in self._lines]
        voice.follow(lines, sorted(new, key=lambda line: _READ_LAST.get(line.topic, 0)))
        self._lines = lines

    def _queue(self, text: str) -> None:
        if QtGui.QAccessible.isActive() and not self._silent:
            if not self._waiting:
                QTimer.singleShot(_AFTER_THE_FOCUS, self, self._speak)
            self._waiting.append(text)

    def _speak(self) -> None:
        text, self._waiting = _in_one_go(self._waiting), []
        if sys.platform in ("win32", "darwin"):
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(self._page, text))
            return
        # Orca 43 ignores announcement events, but speaks a new description of whatever has the focus.
        focused = self._page.window().focusWidget() or self._page
        usual = focused.accessibleDescription()
        focused.setAccessibleDescription(text)
        focused.setAccessibleDescription(usual)


def _in_one_go(parts: Sequence[str]) -> str:
    stopped = [part if part.endswith((".", "?", "!")) else f"{part}." for part in parts[:-1]]
    return " ".join([*stopped, *parts[-1:]])
