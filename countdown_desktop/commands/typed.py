"""Text from the arguments and standard input, in whatever encoding it came."""

import io
import re
import sys
from collections.abc import Iterator

from countdown_desktop.storage.disk.text_files import decoded, evident_encoding

# Python keeps each byte that it could not decode as one of these.
_UNDECODED = re.compile("[\udc80-\udcff]")


def as_typed(text: str) -> str:
    """For an argument that is not a path. Left alone, café in another encoding would be judged as CAF."""
    return decoded(text.encode(errors="surrogateescape")) if _UNDECODED.search(text) else text


def input_lines(longest: int) -> Iterator[str]:
    """The lines that are not blank, as they arrive. One that is too long is cut, but is still too long."""
    stream = sys.stdin
    if not (isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader)):
        return  # It is closed.
    encoding = evident_encoding(stream.buffer.peek())
    errors = "replace" if encoding else "surrogateescape"
    stream.reconfigure(encoding=encoding or "utf-8", errors=errors, newline=None)
    while line := stream.readline(longest + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(65536)
        if (line := as_typed(line).removeprefix("\ufeff")).strip():
            yield line.rstrip("\n")
