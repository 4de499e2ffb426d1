"""Other spellings for a rejected word. They can take a fifth of a second, so the verdict goes first."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.ui.parts.dialogs.busy import Job

_LOOK_EVERY_MS = 30


class Spellings(QObject):
    found = Signal()

    def __init__(self, parent: QObject, dictionary: Dictionary) -> None:
        super().__init__(parent)
        self._dictionary = dictionary
        self._known: dict[tuple[str, Hashable], list[str]] = {}
        self._wanted: list[tuple[str, Hashable]] = []
        self._job: Job[list[str]] | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    def of(self, word: str) -> list[str]:
        """Empty until they have been `found`, on another thread."""
        if (key := (word, self._dictionary.edition)) not in self._known:
            self._known[key] = []
            self._wanted.append(key)
            self._timer.start()
        return self._known[key]

    def stop(self) -> None:
        self._timer.stop()

    def _look(self) -> None:
        if self._job is None:
            self._job = Job(partial(self._search, self._wanted[0][0]))
        elif self._job.is_done():
            job, self._job, key = self._job, None, self._wanted.pop(0)
            if not self._wanted:
                self._timer.stop()
            self._known[key] = job.result()
            if self._known[key]:
                self.found.emit()

    def _search(self, word: str, _: object) -> list[str]:
        return self._dictionary.spellings(word)
