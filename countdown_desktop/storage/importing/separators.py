"""Finds what parts the cells of some lines of text, and splits a line at it."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from countdown_desktop.storage.importing.cells import COMMAS, SPACES, bare, has_headword, is_phrase, is_title

WHOLE_LINES, DASH, SPACE, FIRST_WORD = "", " - ", " ", "first word"
FIRM, SPACED = ("\t", ";", "|", ","), (SPACE, FIRST_WORD)
LOOSE = (DASH, ":", FIRST_WORD)  # What follows one of these is as likely a meaning as more words.
SEPARATORS = (*FIRM, DASH, ":", *SPACED)

_DASH = re.compile(r"\s[-–—=]\s")


def separator_of(lines: Sequence[str], allowed: Collection[str] | None) -> str:
    """Find the separator that comes first on most lines. Spaces count only if they part most words."""
    plain = [line for line in lines if not is_title(line)]
    votes = Counter(map(_first_separator, plain if 2 * len(plain) > len(lines) else lines))
    spaces = [len(SPACES.findall(line)) for line in plain or lines]
    spaced = allowed is None and (sum(spaces) > spaces.count(0) or any(map(_has_scramble, plain)))
    voted = [each for each in (SEPARATORS if allowed is None else allowed) if votes[each]]
    best = max((each for each in voted if spaced or each not in SPACED), key=votes.__getitem__, default=SPACE)
    if best == FIRST_WORD and len(lines) == 1 and not _has_scramble(lines[0]):
        return SPACE
    return best if spaced or best != SPACE else WHOLE_LINES


def split_line(line: str, separator: str) -> list[str]:
    """Split a line, unless it is a # comment. A # that has a cell to itself heads a column."""
    if not separator or (line.startswith("#") and not line.startswith(separator.strip(" ") or "\n", 1)):
        return [line]
    if separator in SPACED:
        return SPACES.split(line) if separator == SPACE else bare(line).split(maxsplit=1)
    if separator == DASH:
        return _DASH.split(line)
    if '"' in line and line.count('"') % 2 == 0:
        with suppress(csv.Error, ValueError):
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    cells = COMMAS.split(line) if separator == "," and "(" in line else line.split(separator)
    return [cell.strip().strip('"') for cell in cells] if '"' in line else cells


def _first_separator(line: str) -> str | None:
    title, line = is_title(line), re.sub(r'"[^"]*"|\([^()]*\)', "", line).strip(" ")
    if firm := re.search(r"\t|\||;(?! )", line):
        return "\t" if "\t" in line else firm[0]
    if not title and (has_headword(line) or _has_scramble(line)):
        return FIRST_WORD
    loose = re.search(rf"[,;]|:(?=\s*[^\s\d/])|{_DASH.pattern}", line)
    if loose and not (title and loose[0] == ","):
        return loose[0] if len(loose[0]) == 1 else DASH
    return SPACE if is_phrase(line) and not title else None


def _has_scramble(line: str) -> bool:
    answer, _, scramble = line.upper().partition(" ")
    return len(answer) > 3 and sorted(answer) == sorted(scramble.replace(" ", ""))
