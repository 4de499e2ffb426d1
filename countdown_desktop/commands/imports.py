"""What the commands that read a table share: the option --columns, and the report."""

import argparse
import re
import sys
from collections.abc import Iterable

from countdown_desktop.messages import sentence
from countdown_desktop.storage.importing.reading import Report


def add_columns_option(parser: argparse.ArgumentParser) -> None:
    advice = "the columns to take, where that is in doubt: 1, or 1,3, or 2-4, or 2-, or all"
    parser.add_argument("--columns", type=_columns, default=(), metavar="LIST", help=advice)


def _columns(text: str) -> list[range]:
    spans = []
    for part in text.lower().replace(" ", "").replace("all", "1-").split(","):
        match = re.fullmatch(r"([1-9][0-9]{0,5})(?:(-)([0-9]{0,6}))?", part)
        span = match and range(int(match[1]) - 1, int(match[3] or (sys.maxsize if match[2] else match[1])))
        if not span:
            raise argparse.ArgumentTypeError(f"{text!r} is not a list of columns, such as 1,3 or 2-4 or all")
        spans.append(span)
    return spans


def print_import(taken: Iterable[str], report: Report) -> None:
    print("\n".join(taken))
    print_report(report)


def print_report(report: Report) -> None:
    print("\n".join([*map(sentence, report.notes), "; ".join(map(sentence, report.totals))]), file=sys.stderr)
