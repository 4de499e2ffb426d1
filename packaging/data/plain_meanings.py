"""Reads our own plain meanings, and gives each inflection and other spelling the meaning of its headword."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from data.word_forms import Form, Inflector, in_british

SOURCE = Path(__file__).parent / "words" / "meanings.txt"


class Line(NamedTuple):
    part: str  # A part of speech, or "other" for a word that takes no endings.
    text: str


def written_meanings() -> dict[str, list[Line]]:
    """Return each headword's lines, the everyday sense first."""
    lines: dict[str, list[Line]] = defaultdict(list)
    for row in SOURCE.read_text(encoding="utf-8").splitlines():
        if row and not row.startswith("#"):
            word, part, text = row.split(maxsplit=2)
            lines[word.upper()].append(Line(part, text))
    return dict(lines)


def plain_meanings(
    levels: Mapping[str, int], british: Collection[str], inflector: Inflector
) -> dict[str, list[str]]:
    """Map each of these words that has plain meanings to its lines, best first."""
    heads = dict(_with_other_spellings(written_meanings(), levels, british))
    readings: dict[str, list[str]] = defaultdict(list)
    # A form of two headwords is read first as a form of the commoner, and then of the longer: HOPES, LEAVES.
    for head in sorted(heads, key=lambda head: (levels[head], -len(head), head)):
        for form, text in _forms(head, heads[head], inflector):
            readings[form.word].append(f"{form.label} {head}: {text}")
    return readings | {head: [line.text for line in lines] for head, lines in heads.items()}


def _with_other_spellings(
    written: Mapping[str, list[Line]], words: Collection[str], british: Collection[str]
) -> Iterator[tuple[str, list[Line]]]:
    """Give ORGANIZE the lines of ORGANISE, and HARBOR those of HARBOUR."""
    for word in words:
        spelling = word if word in written else re.sub("IZ(?=[AEI])", "IS", word)
        if spelling not in written and word not in british:
            spelling = in_british(word.lower(), british).upper()
        if spelling in written:
            yield word, written[spelling]


def _forms(head: str, lines: list[Line], inflector: Inflector) -> Iterator[tuple[Form, str]]:
    """Yield each form with the first line of its part of speech, so that TRAINED is not a railway train."""
    taken = set()
    for part, text in lines:
        for form in inflector.forms(head, part):
            if form.word not in taken:
                taken.add(form.word)
                yield form, text
