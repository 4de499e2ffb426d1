"""Rows of cells, from text or from a spreadsheet."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from countdown_desktop.storage.importing.separators import SEPARATORS, WHOLE_LINES, split_line

MEGABYTES = 50

# A line number, and the line's trimmed cells without the empty ones that end it.
Row = tuple[int, list[str]]
# Is told how much of the work is done, from 0 to 1. It stops the work by raising.
Progress = Callable[[float], None]

_DECLARATION = re.compile(r'\s*"?sep=([^"\n])"?[ \t;,]*$', re.IGNORECASE | re.MULTILINE)
# A line ends at a line feed, unless that is in a quoted cell. A stray quotation mark opens no cell.
# Atomic groups, since Python before 3.11.5, such as Debian 12's, never ends on a possessive group like this.
_LINE = re.compile(r'(?>(?:[^"\n]++|(?<![^\n\t,;| ])"(?>(?:[^"]|""){0,2000})"(?= *(?:[\n\t,;|]|$))|")*)\n?')


def unwatched(_share: float) -> None:
    """Ignore the progress of work that nobody watches."""


@dataclass(frozen=True)
class Text:
    """A table whose views are the separators at which its lines can be split."""

    name: str
    text: str

    @property
    def declared_separator(self) -> str:
        """The one that Excel's `sep=;` names on the first line, if any."""
        return declaration[1] if (declaration := _DECLARATION.match(self.text)) else ""

    @property
    def views(self) -> Sequence[str]:
        return list(dict.fromkeys((WHOLE_LINES, *SEPARATORS, self.declared_separator)))

    def last_line(self, _separator: str) -> int:
        return self.text.count("\n") + 1

    def rows(self, separator: str) -> Iterator[Row]:
        number = 1
        for match in _LINE.finditer(self.text):
            if cells := trimmed(split_line(match[0].strip(" \n"), separator)):
                yield number, cells
            number += match[0].count("\n")

    def cells_beyond(self, _separator: str) -> dict[str, list[str]]:
        return {}


@dataclass(frozen=True)
class Workbook:
    """A table whose views are the names of the sheets that have something in them."""

    name: str
    sheets: Mapping[str, Sequence[Row]]
    hidden_rows: Mapping[str, Collection[int]] = field(default_factory=dict)

    @property
    def views(self) -> Sequence[str]:
        return list(self.sheets)

    def last_line(self, sheet: str) -> int:
        return self.sheets[sheet][-1][0]

    def rows(self, sheet: str) -> Iterator[Row]:
        return iter(self.sheets[sheet])

    def cells_beyond(self, sheet: str) -> dict[str, list[str]]:
        """Return the filled cells of each other sheet."""
        others = (name for name in self.sheets if name != sheet)
        return {name: [cell for _, cells in self.sheets[name] for cell in cells if cell] for name in others}


Table = Text | Workbook


def trimmed(cells: Sequence[str]) -> list[str]:
    row = [cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def is_remark(cells: Sequence[str]) -> bool:
    """Return whether a row is a # comment or Excel's `sep=`."""
    comment = cells[0].startswith("#") and (cells[0] != "#" or len(cells) == 1)
    return comment or cells[0][:5].lower().startswith(("sep=", '"sep='))
