"""A short menu that opens above a piece on the table."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.lettering import legible_size
from countdown_desktop.ui.parts.dialogs.style import menu_style


def open_menu(page: Page, over: Hashable, choices: Mapping[str, Callable[[], object]]) -> None:
    """Offer the choices above the piece of that name."""
    menu, piece = QMenu(page), page.items[over]
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    pixels = round(legible_size() * max(1, page.unit))
    menu.setStyleSheet(menu_style() + f"QMenu {{ font-size: {pixels}px; }}")
    for label, press in choices.items():
        # In a menu, a lone ampersand would underline the next letter of a name.
        menu.addAction(label.replace("&", "&&")).triggered.connect(lambda _=False, press=press: press())
    page.keys.take_focus_back()  # So that Enter is the gold button again afterwards.
    size = menu.sizeHint()
    menu.popup(piece.mapToGlobal(QPoint(min(0, piece.width() - size.width()), -size.height() - 4)))
