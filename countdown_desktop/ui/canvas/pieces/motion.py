"""Movement that only ever repaints: it holds up no input, and reduced motion skips it."""

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.canvas.pieces.piece import Piece
from countdown_desktop.ui.theme import theme

FLIGHT = 260
# How much larger a piece looks half way, where it is highest.
_LIFT = 0.1


class Motion:
    """Runs from 0 to 1, and has its piece's `draw` called at each frame."""

    def __init__(self, piece: Piece, milliseconds: int, curve: str = "OutCubic") -> None:
        """Prepare a piece's animation. The curve is named as in QEasingCurve."""
        self._piece, self._milliseconds, self._curve = piece, milliseconds, curve
        self._delay = 0
        self._animation: QVariantAnimation | None = None

    @property
    def running(self) -> bool:
        return self._animation is not None

    @property
    def progress(self) -> float:
        """The share of the motion that is done, from 0 to 1; at rest it is 1."""
        if not self._animation:
            return 1.0
        share = max(0, self._animation.currentTime() - self._delay) / self._milliseconds
        return QEasingCurve(QEasingCurve.Type[self._curve]).valueForProgress(share)

    def play(self, delay: int = 0) -> None:
        """Start the motion, if the theme has motion. It stays at 0 for the delay."""
        self.stop()
        if theme().motion:
            self._delay = delay
            self._animation = _Frames(self._piece, self, delay + self._milliseconds)
            self._animation.start()

    def stop(self) -> None:
        if animation := self._animation:
            self._animation = None
            animation.stop()
            animation.deleteLater()
            self.show_frame()

    def show_frame(self) -> None:
        self._piece.surface.update(self._piece.bounds)


class _Frames(QVariantAnimation):
    def __init__(self, parent: QWidget, motion: Motion, milliseconds: int) -> None:
        super().__init__(parent)
        self._motion = motion
        self.setDuration(milliseconds)

    def updateCurrentTime(self, milliseconds: int) -> None:
        if milliseconds < self.duration():
            self._motion.show_frame()
        else:
            self._motion.stop()


class Flight(Motion):
    """A piece's way to its place. Only its picture travels: the piece is there already."""

    def __init__(self, piece: Piece, start: QRectF) -> None:
        super().__init__(piece, FLIGHT)
        self._start = start

    @property
    def waiting(self) -> bool:
        return bool(self._delay) and self.progress == 0

    def show_frame(self) -> None:
        piece, share = self._piece, self.progress
        piece.surface.update(piece.bounds)
        if self.running:
            start, end = self._start, QRectF(piece.geometry())
            size = (start.size() + (end.size() - start.size()) * share) * (
                1 + 4 * _LIFT * share * (1 - share)
            )
            piece.flying_at = QRectF(start.topLeft(), size)
            piece.flying_at.moveCenter(start.center() + (end.center() - start.center()) * share)
        else:
            piece.flying_at = None
        piece.surface.update(piece.bounds)
