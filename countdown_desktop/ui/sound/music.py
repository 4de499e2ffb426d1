"""The three pieces of music, cut to end on the bell. packaging/data/make_music.py renders them."""

import wave
from enum import Enum
from functools import cache

from countdown_desktop.storage.disk.folders import resource

# Every piece is 16-bit mono: a theme that can be repeated, a build, and a last chord that rings.
RATE = 22050
THEME_MS = 16_000
RING_MS = 2_000
# How much music the speaker holds ready. After a longer stall it has run dry, and would end late.
BUFFER_MS = 250


class Tune(Enum):
    """A piece of music. Each value names a file in resources/music/."""

    CLOCK = "clock"
    SAND = "sand"
    WINNER = "winner"


@cache
def read_samples(folder: str, name: str) -> bytes:
    """Read a bundled sound. The effects have the same layout as the music."""
    with wave.open(str(resource(folder, f"{name}.wav"))) as file:
        return bytes(file.readframes(file.getnframes()))


def recording(tune: Tune) -> bytes:
    return read_samples("music", tune.value)


def ending_in(tune: Tune, ms_left: int) -> bytes:
    """Return the samples whose last chord falls after that long. A long clock repeats the theme."""
    whole = recording(tune)
    start = len(whole) - _size(RING_MS) - _size(ms_left)
    if start >= 0:
        return whole[start:]
    theme = whole[: _size(THEME_MS)]
    repeats, part = divmod(-start, len(theme))
    return b"".join((theme[len(theme) - part :], *[theme] * repeats, whole))


def _size(ms: int) -> int:
    return 2 * (ms * RATE // 1000)
