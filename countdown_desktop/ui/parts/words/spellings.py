"""Other spellings for a rejected word. They can take a fifth of a second, so the verdict goes first."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal

from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.ui.jobs import Job


class Spellings(QObject):
    found = Signal()

    def __init__(self, parent: QObject, dictionary: Dictionary) -> None:
        super().__init__(parent)
        self._dictionary = dictionary
        self._known: dict[tuple[str, Hashable], list[str]] = {}
        self._jobs: dict[tuple[str, Hashable], Job[list[str]]] = {}

    @property
    def reading(self) -> bool:
        return bool(self._jobs)

    def of(self, word: str) -> list[str]:
        """Return the word's other spellings: none until `found` says that the search is over."""
        dictionary = self._dictionary
        if (key := (word, dictionary.edition)) not in self._known:
            self._known[key] = []
            self._jobs[key] = Job(lambda _: dictionary.spellings(word))
            self._jobs[key].finished.connect(self._take_oldest)
        return self._known[key]

    def stop(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].cancel()

    def _take_oldest(self) -> None:
        key = next(iter(self._jobs))  # Jobs finish in the order that they began.
        self._known[key] = self._jobs.pop(key).result()
        if self._known[key]:
            self.found.emit()
