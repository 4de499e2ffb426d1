"""How large the window opens."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from countdown_desktop.storage.settings import Settings, SettingsFile

SMALLEST, _USUAL = QSize(800, 480), QSize(1280, 746)
_MENU_BAR = 26
# A window is not told the size of its frame until it is up, and Wayland never tells of a task bar.
_TITLE_BAR, _TASK_BAR = 44, 56


def size_for(screen: QSize, available: QSize) -> QSize:
    """Return the table's own shape, as large as fits on the screen with a title bar and a task bar."""
    height = min(_USUAL.height(), available.height() - _TITLE_BAR, screen.height() - _TITLE_BAR - _TASK_BAR)
    width = round(_USUAL.width() * (height - _MENU_BAR) / (_USUAL.height() - _MENU_BAR))
    return QSize(min(width, available.width() - 16), height).expandedTo(SMALLEST)


def restore_size(window: QWidget, settings: Settings) -> None:
    window.resize(_opening_size(window, settings))
    if settings.maximised:
        window.setWindowState(Qt.WindowState.WindowMaximized)


def remember_size(window: QWidget, settings: SettingsFile) -> None:
    """Keep the window's size if it was changed, and whether it is maximised. Full screen is not kept."""
    # Not normalGeometry(), which under Wayland is the maximised size.
    size, fills_the_screen = window.size(), window.isMaximized() or window.isFullScreen()
    resized = not fills_the_screen and size != _opening_size(window, settings.now)
    if resized or window.isMaximized() != settings.now.maximised:
        kept = (size.width(), size.height()) if resized else settings.now.window_size
        settings.set(window_size=kept, maximised=window.isMaximized())


def _opening_size(window: QWidget, settings: Settings) -> QSize:
    """Return the remembered size, unless it came from a larger screen."""
    screen = window.screen()
    if settings.window_size:
        size = QSize(*settings.window_size)
        if size.boundedTo(screen.availableSize()) == size:
            return size
    return size_for(screen.size(), screen.availableSize())
