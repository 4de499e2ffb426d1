"""Standard output and error for every command: UTF-8, and safe to write when nobody is reading.

A reader that leaves, as `head` does, interrupts no command, so the exit code is still the command's own.
"""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from countdown_desktop.model.refusal import Refusal

# Windows reports most writes to a closed pipe as an invalid argument.
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Guarded:
    """Stands in for a stream. Its first failure goes to `on_failure`, and all later text is dropped."""

    def __init__(self, stream: TextIO | None, on_failure: Callable[[OSError], None]) -> None:
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                stream.reconfigure(encoding="utf-8", errors="replace")
        # A program with no console has no streams.
        self._stream = stream or io.StringIO()
        self._on_failure = on_failure

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Otherwise Python would try the unwritten text again as it exits, and change the exit code.
            _disconnect(self._stream)
            self._on_failure(error)


@contextlib.contextmanager
def guarded_output() -> Iterator[None]:
    """Return a context that refuses output that cannot be written, as on a full disk.

    A closed pipe only ends the input.
    """
    with contextlib.redirect_stdout(_Guarded(sys.stdout, _output_failed)) as output:
        try:
            yield
        finally:
            output.flush()


def guarded_errors() -> contextlib.AbstractContextManager[object]:
    """Return a context that ignores a failure of standard error, since there is nowhere to report it."""
    return contextlib.redirect_stderr(_Guarded(sys.stderr, lambda _: None))


def _output_failed(error: OSError) -> None:
    if error.errno not in _READER_HAS_GONE:
        # Imported only on an error, as in cli.py.
        from countdown_desktop.storage.disk.files import cause_of  # noqa: PLC0415

        raise Refusal("file_unwritable", path="stdout", cause=cause_of(error)) from error
    # A command that answers line by line must stop, since a program's input to it may be endless.
    if sys.stdin and not sys.stdin.isatty():
        _disconnect(sys.stdin)
        sys.stdin.read()  # What was read ahead may end in half a line.


def _disconnect(stream: TextIO) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, stream.fileno())
    os.close(null)
