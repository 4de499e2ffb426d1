"""The second window, for a television or projector: the board and the scores, and nothing to press."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QMainWindow

from countdown_desktop.ui.canvas.box import HEIGHT, WIDTH, Box
from countdown_desktop.ui.canvas.screen import Room, Screen
from countdown_desktop.ui.games import table_for
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.table import Table


class _Waiting(Screen):
    def compose(self) -> None:
        self.text(
            "waiting", Box(0, 0, WIDTH, HEIGHT).inset(80), translate("table", "The game will show here"), 40
        )


class SecondWindow(QMainWindow):
    closed = Signal()

    def __init__(self, room: Room, players_screen: QScreen) -> None:
        super().__init__()
        self._room = room
        self._elsewhere = next(
            (each for each in QGuiApplication.screens() if each is not players_screen), None
        )
        self.page: Screen | None = None
        self.retitle()
        # The keys must stay with the players' window.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(640, 360)
        self.resize(960, 540)

    def retitle(self) -> None:
        self.setWindowTitle(translate("table", "Countdown Desktop: second window"))

    def open(self) -> None:
        if self._elsewhere:
            self.setGeometry(self._elsewhere.geometry())
            self.showFullScreen()
        else:
            self.show()

    def watch(self, table: Table[Any] | None) -> None:
        if self.page:
            self.page.leave()
        if table:
            self.page = twin = table_for(self._room, table.host, watched_only=True)
            table.ticker.ticked.connect(twin.show_time)
        else:
            self.page = _Waiting(self._room, watched_only=True)
        self.page.fill(self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.page:
            self.page.leave()
        self.closed.emit()
        self.deleteLater()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
