"""Where things lie on the Crashword table, and in the second window."""

from typing import NamedTuple

from countdown_desktop.ui.box import Box


class Places(NamedTuple):
    prompt: Box
    tray: Box
    timer: Box
    rack: Box
    line: Box  # What has just happened.
    prompt_size: int


TABLE = Places(
    prompt=Box(24, 14, 908, 54),
    tray=Box(24, 76, 704, 376),
    timer=Box(742, 78, 192, 364),
    rack=Box(24, 466, 704, 86),
    line=Box(24, 560, 616, 58),
    prompt_size=35,
)
AUDIENCE = Places(
    prompt=Box(24, 6, 908, 60),
    tray=Box(24, 70, 724, 416),
    timer=Box(756, 74, 190, 412),
    rack=Box(24, 496, 908, 96),
    line=Box(24, 596, 908, 32),
    prompt_size=44,
)

MAIN = Box(652, 560, 280, 58)
# Beside the rack. What costs points is always the lower, and has no key.
HELP, GIVE_UP = Box(744, 452, 188, 46), Box(744, 506, 188, 46)
