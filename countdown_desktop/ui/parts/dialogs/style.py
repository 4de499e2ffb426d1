"""The theme's type and colours, for the parts that Qt draws itself: dialogs, menus and tooltips."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.ui.fonts import font
from countdown_desktop.ui.theme import Theme, theme

_TEXT_SIZE = 14

_MENUS = """
QMenuBar {{ background: {bar}; color: {on_wood}; padding: 0 6px }}
QMenuBar::item {{ background: transparent; padding: 4px 10px; border-radius: 5px }}
QMenuBar::item:selected {{ background: {gold}; color: {ink} }}
QToolTip {{ background: {paper}; color: {ink}; border: 1px solid {edge}; padding: 5px 8px }}
QMenu {{ background: {paper}; color: {ink}; border: 1px solid {edge}; padding: 6px }}
QMenu::item {{ padding: 7px 22px 7px 14px; border-radius: 6px }}
QMenu::item:selected {{ background: {pen}; color: white }}
QMenu::item:disabled {{ color: {dead} }}
QMenu::separator {{ height: 1px; background: {edge}; margin: 5px 8px }}
QMenu::indicator {{ width: 14px; height: 14px; left: 6px; border: 1px solid {field}; border-radius: 4px }}
QMenu::indicator:checked {{ background: {pen}; image: url("{marks}/tick.png") }}
"""

_DIALOGS = """
QPushButton, QToolButton {{
    background: qlineargradient(y2: 1, x2: 0, stop: 0 {paper_stock.top}, stop: 1 {paper_stock.foot});
    color: {ink}; border: 1px solid {edge}; border-bottom-width: 3px; border-radius: 8px; padding: 4px 11px;
    outline: none
}}
QToolButton {{ padding: 3px 6px }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0 }}
QDialogButtonBox QPushButton {{ padding: 6px 20px }}
QPushButton:hover, QToolButton:hover {{ background: white }}
QPushButton:default, QPushButton:checked, QToolButton:checked {{
    background: qlineargradient(y2: 1, x2: 0, stop: 0 {gold_stock.top}, stop: 1 {gold_stock.foot});
    border-color: {gold_stock.side}
}}
QPushButton:pressed, QToolButton:pressed {{ background: {highlight} }}
QPushButton:focus, QToolButton:focus {{ border-color: {pen} }}
QPushButton:disabled, QToolButton:disabled {{ background: transparent; color: {dead}; border-color: {rule} }}

QLineEdit, QComboBox, QAbstractSpinBox {{
    background: white; color: {ink}; border: 1px solid {field}; border-radius: 7px; padding: 4px 6px
}}
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus {{ border: 2px solid {pen}; padding: 3px 5px }}
QLineEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled {{
    background: transparent; color: {dead}; border-color: {rule}
}}
QAbstractSpinBox, QAbstractSpinBox:focus {{ padding-left: 3px; padding-right: 0 }}
QComboBox {{ combobox-popup: 0 }}
QComboBox::drop-down, QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{
    border: none; width: 20px
}}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{
    image: url("{marks}/down.png"); width: 12px; height: 12px
}}
QAbstractSpinBox::up-arrow {{ image: url("{marks}/up.png"); width: 12px; height: 12px }}

QListView, QTableView, QTreeView, QTextEdit, QPlainTextEdit {{
    background: white; border: 1px solid {edge}; border-radius: 8px; padding: 3px;
    selection-background-color: {pen}; selection-color: white
}}
QListView:focus, QTableView:focus, QTreeView:focus, QTextEdit:focus, QPlainTextEdit:focus {{
    border-color: {pen}
}}
QListView::item {{ padding: 4px 0; border-radius: 5px }}
QListView::item:selected {{ background: {pen}; color: white }}
QHeaderView::section {{ background: {paper_shade}; color: {ink}; border: none; padding: 4px 6px }}
QScrollArea {{ border: none }}
QGroupBox {{ border: none; margin-top: 1.5em; font-weight: bold }}
QGroupBox::title {{ subcontrol-origin: margin }}
QMessageBox QLabel {{ font-size: {question}px; margin: 10px 6px }}

QCheckBox, QRadioButton {{ spacing: 8px }}
QCheckBox::indicator, QRadioButton::indicator, QTableView::indicator {{
    width: 16px; height: 16px; background: white; border: 2px solid {field}; border-radius: 5px
}}
QRadioButton::indicator {{ border-radius: 10px }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QTableView::indicator:checked {{
    background: {pen}; border-color: {pen}; image: url("{marks}/tick.png")
}}
QCheckBox::indicator:focus, QRadioButton::indicator:focus {{ border-color: {gold_stock.side} }}
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{ background: {rule}; border-color: {rule} }}

QTabWidget::pane {{ border: none; border-top: 2px solid {pen} }}
QTabBar::tab {{
    background: {paper_shade}; color: {ink}; padding: 7px 14px; margin-right: 3px;
    border-top-left-radius: 8px; border-top-right-radius: 8px
}}
QTabBar::tab:selected {{ background: {pen}; color: white }}

QSlider {{ min-height: 24px }}
QSlider::groove {{ height: 6px; background: {edge}; border-radius: 3px }}
QSlider::sub-page {{ background: {pen}; border-radius: 3px }}
QSlider::handle {{
    width: 18px; margin: -7px 0; background: {gold}; border: 1px solid {gold_stock.side}; border-radius: 10px
}}
QSlider::handle:focus {{ border-color: {pen}; background: white }}
QProgressBar {{ background: {paper_shade}; border: 1px solid {edge}; border-radius: 6px; text-align: center }}
QProgressBar::chunk {{ background: {gold}; border-radius: 5px }}

QScrollBar {{ background: transparent; width: 14px; height: 14px }}
QScrollBar::handle {{ background: {edge}; border-radius: 4px; margin: 3px; min-height: 28px }}
QScrollBar::handle:horizontal {{ min-height: 0; min-width: 28px }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0 }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent }}
"""


def style_application() -> None:
    """Give dialogs the paper colours, so that the app reads the same on a light and a dark desktop."""
    palette, face = _palette(theme()), font(_TEXT_SIZE * theme().text_scale)
    QApplication.setPalette(palette)
    QApplication.setFont(face)
    QToolTip.setPalette(palette)
    QToolTip.setFont(face)


def menu_style() -> str:
    return _filled(_MENUS)


def dialog_style() -> str:
    return _filled(_MENUS + _DIALOGS)


def _filled(sheet: str) -> str:
    colours = theme()
    return sheet.format(
        **colours._asdict(),
        marks=resource("marks").as_posix(),
        bar=colours.wood if colours.outlines else "#1d1008",
        edge=colours.ink if colours.outlines else colours.paper_stock.side,
        field=colours.ink if colours.outlines else "#7b8399",
        question=round((_TEXT_SIZE + 3) * colours.text_scale),
        rule="#d9d0b8",
        dead=Theme().paper_line,
    )


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.paper_shade), QColor(colours.paper))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.ink),
        ((role.Base, role.HighlightedText), colours.text),
        ((role.AlternateBase, role.ToolTipBase), colours.paper),
        ((role.Highlight, role.Accent, role.Link), colours.pen),
        ((role.PlaceholderText,), Theme().soft_ink),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(Theme().paper_line))
    return palette
