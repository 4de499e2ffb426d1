"""The bare window. It is on the screen before the rest of the app has been imported, so it imports little."""

import time

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from countdown_desktop.ui.canvas.listening import paint_meanwhile
from countdown_desktop.ui.theme import Theme

_SMALLEST, _USUAL = QSize(800, 480), QSize(1280, 746)
_MENU_BAR = 26
_LONGEST_WAIT = 0.2  # A window that opens minimised is never painted.
# A window is not told the size of its frame until it is up, and Wayland never tells of a task bar.
_TITLE_BAR, _TASK_BAR = 44, 56


def size_for(screen: QSize, available: QSize) -> QSize:
    """The table's own shape, as large as fits on the screen with a title bar and a task bar."""
    height = min(_USUAL.height(), available.height() - _TITLE_BAR, screen.height() - _TITLE_BAR - _TASK_BAR)
    width = round(_USUAL.width() * (height - _MENU_BAR) / (_USUAL.height() - _MENU_BAR))
    return QSize(min(width, available.width() - 16), height).expandedTo(_SMALLEST)


class Frame(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Countdown Desktop")
        self.setMinimumSize(_SMALLEST)
        self.resize(size_for(self.screen().size(), self.screen().availableSize()))
        # Not a palette: the first QColor makes PySide build every enum of Qt, which can wait.
        self.setStyleSheet(f"background: {Theme().wood}")

    def appear(self) -> None:
        self.show()
        paint_meanwhile()
        # Now, or every widget that is made inside it would be styled twice.
        self.setStyleSheet("")

    def hold(self, inside: QWidget) -> None:
        """Returns once that is painted. Keys that are pressed meanwhile wait for it."""
        self.setCentralWidget(inside)
        inside.show()
        deadline = time.monotonic() + _LONGEST_WAIT
        while self.isVisible() and not self.windowHandle().isExposed() and time.monotonic() < deadline:
            time.sleep(0.001)
            paint_meanwhile()
        paint_meanwhile()

    def closeEvent(self, event: QCloseEvent) -> None:
        if (inside := self.centralWidget()) and not inside.close():
            event.ignore()
