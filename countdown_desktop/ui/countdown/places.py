"""Where things lie on the Countdown table. The frame stays put from round to round."""

from countdown_desktop.ui.canvas.box import Box

STRIP = Box(44, 32, 588, 30)
UNDO = Box(820, 32, 92, 32)
ROUND_NUMBER = Box(640, 32, 168, 32)
PROMPT = Box(44, 66, 868, 56)
SIDE = Box(964, 22, 284, 586)

# While cards are dealt and the clock runs.
CLOCK = Box(378, 126, 278, 208)
NOTE = Box(44, 146, 310, 168)
BESIDE_CLOCK = Box(690, 196, 222, 68)
BOARD = Box(44, 346, 868, 140)
BUTTONS = Box(44, 504, 868, 70)
MAIN = Box(292, 504, 380, 70)
BESIDE_MAIN = Box(684, 510, 228, 58)
HINT = Box(44, 574, 868, 30)

# While answers are given and judged, the puzzle moves up to make room.
SMALL_BOARD = Box(44, 126, 868, 88)
ANSWERS = Box(44, 226, 868, 266)
VERDICTS = Box(44, 224, 868, 256)
CORNER = Box(44, 490, 648, 108)
NEXT = Box(706, 538, 206, 60)
NEXT_HINT = Box(706, 486, 206, 50)
