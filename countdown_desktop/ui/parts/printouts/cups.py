"""Sends a PDF to a CUPS queue.

Qt can do that too, but it does not say if the queue refuses, cannot be cancelled, and holds up the window.
"""

import ctypes
import os
import tempfile
from collections.abc import Mapping

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.files import cause_of


def send(queue: str, title: str, pdf: bytes, options: Mapping[str, str]) -> int:
    """Send the PDF, and return the number of its job."""
    cups, count, listed = _library(), 0, ctypes.c_void_p()
    for name, value in options.items():
        count = cups.cupsAddOption(name.encode(), value.encode(), count, ctypes.byref(listed))
    try:
        with tempfile.NamedTemporaryFile(suffix=".pdf") as file:
            file.write(pdf)
            file.flush()
            job: int = cups.cupsPrintFile(
                queue.encode(), os.fsencode(file.name), title.encode(), count, listed
            )
    except OSError as error:
        raise Refusal("file_unwritable", path=tempfile.gettempdir(), cause=cause_of(error)) from error
    finally:
        cups.cupsFreeOptions(count, listed)
    if not job:
        cause = (cups.cupsLastErrorString() or b"").decode(errors="replace")
        raise Refusal("printer_refused", cause=cause.rstrip("."))
    return job


def cancel(queue: str, job: int) -> None:
    _library().cupsCancelJob(queue.encode(), job)


def _library() -> ctypes.CDLL:
    """Load libcups, which is there if Qt has listed a printer."""
    cups = ctypes.CDLL("libcups.so.2")
    cups.cupsLastErrorString.restype = ctypes.c_char_p
    return cups
