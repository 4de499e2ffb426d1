"""The second window, for a television or projector: the board and the scores, and nothing to press."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QMainWindow

from countdown_desktop.model.clock import Clock
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Navigator, Page
from countdown_desktop.ui.canvas.pieces.clock import Dial
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.i18n import translate


class _Waiting(Page):
    def compose(self) -> None:
        self.printed_board()
        self.put("dial", Dial, Box(440, 90, 400, 400)).show_clock(Clock.of(30))
        self.text(
            "waiting", Box(80, 530, 1120, 100), translate("table", "The game will show here"), 44, bold=True
        )


class SecondWindow(QMainWindow):
    closed = Signal()

    def __init__(self, navigator: Navigator, players_screen: QScreen) -> None:
        super().__init__()
        self._navigator = navigator
        self._elsewhere = next(
            (each for each in QGuiApplication.screens() if each is not players_screen), None
        )
        self.page: Page = _Waiting(navigator, Viewer.AUDIENCE)
        self.retitle()
        # Wayland gives it the focus all the same, and its keys are then passed to the players' window.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(640, 360)
        self.resize(960, 540)

    def retitle(self) -> None:
        self.setWindowTitle(translate("table", "Countdown Desktop: second window"))

    def share_keys(self, menu_items: list[QAction]) -> None:
        for old in self.actions():
            self.removeAction(old)
        self.addActions(menu_items)

    def open(self) -> None:
        if self._elsewhere:
            self.setGeometry(self._elsewhere.geometry())
            self.showFullScreen()
        else:
            self.show()

    def watch(self, page: Page) -> None:
        self.page.leave()
        self.page = page.audience_view() or _Waiting(self._navigator, Viewer.AUDIENCE)
        self.page.fill(self)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave full screen on Escape. Only keys that the game had no use for arrive here."""
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.leave()
        self.closed.emit()
        self.deleteLater()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
