"""The frame of a table, which stays put from round to round."""

from countdown_desktop.ui.box import Box

PLAY = Box(24, 18, 908, 592)  # The printed board, or the tray and the rack.
SIDE = Box(954, 22, 302, 584)  # The pad, or the peg board.
PLAQUES = Box(24, 632, 1232, 70)
TWO_ROWS_OF_PLAQUES = Box(24, 622, 1232, 93)

# On a printed board that lies in PLAY.
TOP = Box(48, 34, 762, 32)
UNDO = Box(788, 34, 124, 32)
PROMPT = Box(44, 70, 868, 52)
MIDDLE = Box(44, 128, 868, 404)
FOOT = Box(44, 542, 572, 52)  # The status line, or quiet buttons.
MAIN = Box(628, 542, 284, 52)

RESULT = Box(44, 88, 1192, 452)  # The score sheets of a finished game.

# In the second window, which needs no pad beside the board.
AUDIENCE = Box(24, 18, 1232, 592)
AUDIENCE_PROMPT = Box(48, 34, 1184, 72)
AUDIENCE_MIDDLE = Box(48, 112, 1184, 476)
