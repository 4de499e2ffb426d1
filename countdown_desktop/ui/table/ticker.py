"""The one QTimer of a game. It prompts the host to read the time, and never runs when nothing moves."""

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from countdown_desktop.host.host import Host

FRAME = 33


class Ticker(QObject):
    ticked = Signal()

    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._stopped = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def restart(self) -> None:
        """Tick soon after a change. The computer seats think at that tick, once the change is painted."""
        if not self._stopped:
            self._timer.start(FRAME)

    def stop(self) -> None:
        self._stopped = True
        self._timer.stop()

    def tick(self) -> None:
        host = self._host
        if host.ticking and host.ms_since_last_reading >= min(
            3 * FRAME, host.timer.length - host.timer.elapsed
        ):
            # A key that went down during a stall, or just before the bell, comes first and keeps its time.
            QCoreApplication.processEvents()
        if self._stopped:
            return
        host.tick()
        self.ticked.emit()
        if (wait := host.wake_in()) is None:
            self._timer.stop()
        else:
            self._timer.start(min(wait, FRAME) if host.ticking else wait)
