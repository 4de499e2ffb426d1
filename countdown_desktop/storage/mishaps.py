"""The log of unexpected errors, for a player to send in."""

import contextlib
import platform
import sys
import traceback
from datetime import datetime

from countdown_desktop import __version__
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.files import read_bytes, write_bytes
from countdown_desktop.storage.folders import home

_KEPT_BYTES = 200_000


def log_mishap(error: BaseException) -> Reason:
    """Add the error to the log. Returns what to tell the player."""
    path, earlier = home() / "errors.log", b""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} {__version__} {platform.platform()} Python {sys.version}"
    entry = "".join([heading, "\n", *traceback.format_exception(error), "\n"])
    with contextlib.suppress(Refusal):
        earlier = read_bytes(path, megabytes=10)[-_KEPT_BYTES:]
    try:
        write_bytes(path, earlier + entry.encode(errors="replace"))
    except Refusal as refusal:
        return because("mishap_not_logged", error=type(error).__name__, cause=refusal.reason)
    return because("mishap", path=path)
