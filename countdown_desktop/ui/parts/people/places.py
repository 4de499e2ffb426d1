"""The places that every view of set-up shares."""

from countdown_desktop.ui.box import Box

PROMPT = Box(56, 34, 1168, 58)
STATUS_LINE = Box(56, 92, 1168, 38)
BACK = Box(56, 626, 160, 52)
BUTTONS = Box(228, 626, 704, 52)
MAIN = Box(944, 624, 280, 56)
