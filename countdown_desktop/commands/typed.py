"""Text from the arguments and standard input, in whatever encoding it came."""

import io
import re
import sys
from collections.abc import Iterator

from countdown_desktop.storage.disk.text_files import NARROW, WIDE, encoding_of

# Python keeps each byte that it could not decode as one of these.
_UNDECODED = re.compile("[\udc80-\udcff]")


def as_typed(text: str) -> str:
    """Decode an argument that was typed in another encoding. Do not use it on a path.

    Left alone, such a café would be judged as CAF.
    """
    if not _UNDECODED.search(text):
        return text
    data = text.encode(errors="surrogateescape")
    return data.decode(encoding_of(data, NARROW) or "utf-8", errors="replace")


def input_lines(longest: int) -> Iterator[str]:
    """Yield the lines of standard input that are not blank, as they arrive.

    A line that is too long is cut, but stays over the limit, so that the caller can refuse it.
    """
    stream = sys.stdin
    if not (isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader)):
        return  # It is closed.
    # A stream cannot be decoded whole. It is UTF-8, line by line, unless it has the zeros of UTF-16 or 32.
    opening = stream.buffer.peek()
    wide = encoding_of(opening, WIDE) if b"\0" in opening[:4] else None
    stream.reconfigure(
        encoding=wide or "utf-8", errors="replace" if wide else "surrogateescape", newline=None
    )
    while line := stream.readline(longest + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(65536)
        if (line := as_typed(line).removeprefix("\ufeff")).strip():
            yield line.rstrip("\n")
