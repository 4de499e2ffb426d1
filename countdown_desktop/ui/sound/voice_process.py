"""The process that speaks, through the system's voices.

It is apart from the window because opening speech-dispatcher, or stopping it in mid-sentence, can hold
Python up for over a second. Each line of standard input is `[text, loudness]`, and an empty text stops the
voice. It writes "ready" or "no language", and then "done" once for each text. With no voice it just ends.
"""

import ctypes
import json
import os
import sys
from threading import Thread

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTimer, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

_State = QTextToSpeech.State
# A voice is recorded at full scale, and must leave room for the music and the effects.
_HEADROOM = 0.5
_MS_TO_BEGIN = 5000
_STD_INPUT_HANDLE = -10


def _report(word: str) -> None:
    os.write(1, f"{word}\n".encode())


class _Reader(QObject):
    ordered = Signal(str, float)
    closed = Signal()

    def __init__(self, engine: QTextToSpeech) -> None:
        super().__init__()
        self._engine = engine
        # With speech-dispatcher, a volume of 1 is twice full scale.
        self._loudest = _HEADROOM / 2 if engine.engine() == "speechd" else _HEADROOM
        self._busy = self._stopping = False
        # Some engines never begin a text that has nothing to pronounce.
        self._beginning = QTimer(self, singleShot=True, interval=_MS_TO_BEGIN)
        self._beginning.timeout.connect(self._finish)
        engine.stateChanged.connect(self._on_state)
        self.ordered.connect(self._obey)
        self.closed.connect(QCoreApplication.quit)

    def listen(self) -> None:
        with os.fdopen(0, "rb", buffering=0) as orders:
            for order in orders:
                self.ordered.emit(*json.loads(order))
        self.closed.emit()

    def _obey(self, text: str, loudness: float) -> None:
        self._stopping = not text
        if text:
            self._busy = True
            self._beginning.start()
            self._engine.setVolume(loudness * self._loudest)
            self._engine.say(text)
        elif self._engine.state() == _State.Speaking:
            self._engine.stop()

    def _on_state(self, state: QTextToSpeech.State) -> None:
        if state == _State.Speaking:
            self._beginning.stop()
            if self._stopping:
                QTimer.singleShot(0, self._engine.stop)
        elif state in (_State.Ready, _State.Error):
            self._finish()

    def _finish(self) -> None:
        self._beginning.stop()
        if self._busy:
            self._busy = False
            _report("done")


def main(locale_name: str, engine_name: str = "") -> int:
    # macOS tells of speech through its own run loop, which Qt otherwise keeps for apps with windows.
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"
    if getattr(sys, "frozen", False):
        # speech-dispatcher is started from here, and must load the system's libraries, not the bundle's.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.platform == "win32":
        # A library that loads late looks at standard input, and would wait for the thread that reads it.
        ctypes.windll.kernel32.SetStdHandle(_STD_INPUT_HANDLE, None)
    application = QCoreApplication([])
    engine, wanted = QTextToSpeech(engine_name), QLocale(locale_name)
    if engine.state() == _State.Error or not (locales := engine.availableLocales()):
        return 1
    same_language = [locale for locale in locales if locale.language() == wanted.language()]
    if not same_language:
        _report("no language")
        return 1
    engine.setLocale(max(same_language, key=lambda locale: locale.territory() == wanted.territory()))
    reader = _Reader(engine)
    Thread(target=reader.listen, daemon=True).start()
    _report("ready")
    application.exec()
    engine.stop()
    return 0
