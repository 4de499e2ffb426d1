"""How large the window opens."""

from PySide6.QtCore import QSize

SMALLEST, _USUAL = QSize(800, 480), QSize(1280, 746)
_MENU_BAR = 26
# A window is not told the size of its frame until it is up, and Wayland never tells of a task bar.
_TITLE_BAR, _TASK_BAR = 44, 56


def size_for(screen: QSize, available: QSize) -> QSize:
    """Return the table's own shape, as large as fits on the screen with a title bar and a task bar."""
    height = min(_USUAL.height(), available.height() - _TITLE_BAR, screen.height() - _TITLE_BAR - _TASK_BAR)
    width = round(_USUAL.width() * (height - _MENU_BAR) / (_USUAL.height() - _MENU_BAR))
    return QSize(min(width, available.width() - 16), height).expandedTo(SMALLEST)
