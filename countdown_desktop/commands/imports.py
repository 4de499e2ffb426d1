"""How a command tells of an import: what was taken on standard output, and the report on standard error."""

import sys
from collections.abc import Iterable

from countdown_desktop.messages import sentence
from countdown_desktop.storage.importing.reading import Report


def print_import(taken: Iterable[str], report: Report) -> None:
    print("\n".join(taken))
    print_report(report)


def print_report(report: Report) -> None:
    print("\n".join([*map(sentence, report.notes), "; ".join(map(sentence, report.totals))]), file=sys.stderr)
