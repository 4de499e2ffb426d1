"""Where things lie on the Countdown table. The frame stays put from round to round."""

from countdown_desktop.ui.canvas.box import Box

STRIP = Box(32, 24, 600, 30)
UNDO = Box(646, 22, 110, 34)
ROUND_NUMBER = Box(764, 22, 168, 34)
PROMPT = Box(32, 62, 900, 60)
SIDE = Box(964, 22, 284, 586)

# While cards are dealt and the clock runs.
CLOCK = Box(378, 126, 278, 208)
NOTE = Box(32, 146, 310, 168)
BESIDE_CLOCK = Box(690, 196, 242, 68)
BOARD = Box(32, 346, 900, 140)
BUTTONS = Box(32, 504, 900, 70)
MAIN = Box(292, 504, 380, 70)
BESIDE_MAIN = Box(684, 510, 248, 58)
HINT = Box(32, 578, 900, 36)

# While answers are given and judged, the puzzle moves up to make room.
SMALL_BOARD = Box(32, 126, 900, 88)
ANSWERS = Box(32, 226, 900, 266)
VERDICTS = Box(32, 224, 900, 256)
CORNER = Box(32, 490, 660, 118)
NEXT = Box(706, 538, 226, 70)
NEXT_HINT = Box(706, 486, 226, 50)
