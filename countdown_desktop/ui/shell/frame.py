"""The bare window. It is on the screen before the rest of the app has been imported, so it imports little."""

import time

from PySide6.QtCore import QCoreApplication, QEventLoop, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from countdown_desktop.ui.theme import Theme

_SMALLEST, _USUAL = QSize(800, 480), QSize(1280, 746)
_LONGEST_WAIT = 0.2  # A window that opens minimised is never painted.


class Frame(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Countdown Desktop")
        self.setMinimumSize(_SMALLEST)
        self.resize(self.screen().availableSize().boundedTo(_USUAL))
        # Not a palette: the first QColor makes PySide build every enum of Qt, which can wait.
        self.setStyleSheet(f"background: {Theme.ground_top}")

    def appear(self) -> None:
        """Returns once it is painted. Keys that are pressed meanwhile wait for the page."""
        self.show()
        deadline = time.monotonic() + _LONGEST_WAIT
        while not self.windowHandle().isExposed() and time.monotonic() < deadline:
            time.sleep(0.001)
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def hold(self, inside: QWidget) -> None:
        self.setStyleSheet("")
        self.setCentralWidget(inside)
        inside.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        if inside := self.centralWidget():
            inside.close()
