"""Paces something that has already happened in the game, so that the table can show it a beat at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from countdown_desktop.ui.theme import theme


class Reveal(QObject):
    """Counts the beats. What each one shows is up to whoever composes the table."""

    moved = Signal()  # To the next beat, or to its end.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.beat: int | None = None  # None at rest.
        self._beats: Sequence[int] = ()
        self._totals_before: tuple[int, ...] = ()
        self._points_at = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.advance)

    @property
    def running(self) -> bool:
        return self.beat is not None

    def start(
        self, beats: Sequence[int], totals_before: tuple[int, ...], points_at: int | None = None
    ) -> None:
        """Begin beats of so many milliseconds, unless motion is reduced.

        The old totals stay on show until the beat `points_at`, or else until the end.
        """
        if theme().motion and beats:
            self._beats, self._totals_before = beats, totals_before
            self.beat, self._points_at = 0, len(beats) if points_at is None else points_at
            self._timer.start(beats[0])

    def totals(self, now: tuple[int, ...]) -> tuple[int, ...]:
        """Return the totals to show at this beat."""
        return self._totals_before if self.beat is not None and self.beat < self._points_at else now

    def advance(self) -> None:
        if self.beat is not None and self.beat + 1 < len(self._beats):
            self.beat += 1
            self._timer.start(self._beats[self.beat])
        else:
            self.stop()
        self.moved.emit()

    def stop(self) -> None:
        self.beat = None
        self._timer.stop()
