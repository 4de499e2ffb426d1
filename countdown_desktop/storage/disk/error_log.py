"""The log of unexpected errors, for a player to send in."""

import logging
import platform
import sys
from contextlib import closing
from logging.handlers import RotatingFileHandler

from countdown_desktop import __version__
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.storage.disk.files import cause_of
from countdown_desktop.storage.disk.folders import home

_BYTES_A_FILE = 200_000


class _Log(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """Raise the error.

        The stock handler would print a traceback, and the player would think all was logged.
        """
        raise


def log_error(error: BaseException) -> Reason:
    """Add the error to the log, and return what to tell the player."""
    path = home() / "errors.log"
    heading = f"{__version__} {platform.platform()} Python {sys.version}"
    record = logging.makeLogRecord({"msg": heading, "exc_info": (type(error), error, error.__traceback__)})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Closed each time, so that another copy of the app can rotate it on Windows too.
        with closing(_Log(path, "a", _BYTES_A_FILE, 1, "utf-8", errors="replace")) as log:
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.handle(record)
    except (OSError, ValueError) as failure:
        cause = because("file_unwritable", path=path, cause=cause_of(failure))
        return because("error_not_logged", error=type(error).__name__, cause=cause)
    return because("unexpected_error", path=path)
