"""Every colour of the window, and the three settings that change how all of it is drawn."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True)
class Theme:
    ground_top: str = "#12275a"
    ground: str = "#0c1a3a"
    panel: str = "#17316b"
    well: str = "#070f26"
    text: str = "#ffffff"
    soft_text: str = "#bcc9ea"
    alert: str = "#ffb4a8"

    card: str = "#1f56c4"
    card_back: str = "#173f94"
    card_edge: str = "#7fa3ee"
    gold: str = "#ffc53d"
    focus: str = "#5ff2ff"

    paper: str = "#fbf7ec"
    paper_shade: str = "#ebe4cf"
    paper_line: str = "#8b93a7"
    highlight: str = "#ffe9ad"
    ink: str = "#14203a"
    soft_ink: str = "#4d5873"
    pen: str = "#1a4bb0"
    right: str = "#14663c"
    wrong: str = "#ad2222"

    switch_on: str = "#2fa866"
    switch_off: str = "#d6433b"
    felt: str = "#1e7d4f"
    felt_rim: str = "#11502f"
    filter: str = "#f04a45"
    filter_ink: str = "#240000"

    outlines: bool = False
    text_scale: float = 1.0
    motion: bool = True


HIGH_CONTRAST = Theme(
    ground_top="#000000",
    ground="#000000",
    panel="#1c1c1c",
    well="#000000",
    soft_text="#ffffff",
    alert="#ffd0c8",
    card="#002a8f",
    card_back="#001547",
    card_edge="#ffffff",
    gold="#ffe600",
    paper="#ffffff",
    paper_shade="#e6e6e6",
    paper_line="#000000",
    highlight="#fff59a",
    ink="#000000",
    soft_ink="#000000",
    pen="#001f7a",
    right="#004521",
    wrong="#850000",
    felt="#00381b",
    felt_rim="#ffffff",
    filter="#ff7a75",
    filter_ink="#000000",
    outlines=True,
)

LARGER_TEXT = 1.25

# Each seat's colour, and what can be read on it.
SEAT_COLOURS = {
    "yellow": ("#f5c518", "#14203a"),
    "blue": ("#4d94ff", "#0a1226"),
    "red": ("#cf2b2b", "#ffffff"),
    "black": ("#222222", "#ffffff"),
    "green": ("#43c878", "#14203a"),
    "pink": ("#ff8fc7", "#14203a"),
    "orange": ("#ff9433", "#14203a"),
    "purple": ("#7d45c9", "#ffffff"),
    "teal": ("#2fd0cf", "#14203a"),
    "brown": ("#86552b", "#ffffff"),
    "lime": ("#c3ec52", "#14203a"),
    "white": ("#ffffff", "#14203a"),
}

_in_use = Theme()


def theme() -> Theme:
    return _in_use


def use_theme(*, high_contrast: bool, larger_text: bool, reduced_motion: bool) -> None:
    """Dialogs get the paper colours too, so the app reads the same on a light and a dark desktop."""
    global _in_use
    scale = LARGER_TEXT if larger_text else 1.0
    _in_use = replace(
        HIGH_CONTRAST if high_contrast else Theme(), text_scale=scale, motion=not reduced_motion
    )
    QApplication.setPalette(_palette(_in_use))
    font = QApplication.font()
    font.setPixelSize(round(14 * scale))
    QApplication.setFont(font)


def menu_bar_palette() -> QPalette:
    palette = QPalette(QColor(_in_use.ground_top), QColor(_in_use.ground_top))
    for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.ButtonText, QPalette.ColorRole.Text):
        palette.setColor(role, QColor(_in_use.text))
    palette.setColor(QPalette.ColorRole.Highlight, QColor(_in_use.card))
    return palette


def dialog_style() -> str:
    """Qt draws an empty tick box in pale grey, whatever the palette."""
    if not _in_use.outlines:
        return ""
    return (
        "QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked"
        f" {{ border: 2px solid {_in_use.ink}; width: 10px; height: 10px }}"
        " QRadioButton::indicator:unchecked { border-radius: 7px }"
    )


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.paper_shade), QColor(colours.paper))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.ink),
        ((role.Base, role.HighlightedText), colours.text),
        ((role.AlternateBase, role.ToolTipBase), colours.paper),
        ((role.Highlight, role.Accent, role.Link), colours.pen),
        ((role.PlaceholderText,), Theme.soft_ink),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(Theme().paper_line))
    return palette
