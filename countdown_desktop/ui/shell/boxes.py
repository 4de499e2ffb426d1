"""The games' boxes, which are all that home and the menus need. `games.py` has the rest of each game."""

from countdown_desktop.ui.countdown import box_art as countdown
from countdown_desktop.ui.crashword import box_art as crashword

BOXES = {"countdown": countdown.BOX, "crashword": crashword.BOX}
