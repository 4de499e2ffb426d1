"""The frame of the history: a board, and a pad beside it, as at a game."""

from countdown_desktop.ui.box import Box

BOARD = Box(24, 18, 908, 680)
TOP = Box(48, 36, 860, 52)
BODY = Box(48, 100, 860, 484)
STATUS_LINE = Box(48, 586, 860, 40)
BACK = Box(48, 628, 140, 48)
BUTTONS = Box(200, 628, 708, 48)

SIDE = Box(954, 22, 302, 540)
ABOVE_MAIN = Box(954, 582, 302, 48)
MAIN = Box(954, 640, 302, 60)
