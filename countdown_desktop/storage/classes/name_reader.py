"""Reads the names of a class from a table."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, pairwise

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.seats import name_key
from countdown_desktop.storage.classes.class_lists import MOST_NAMES, name_fault
from countdown_desktop.storage.importing.layout import (
    MOST_HEADING_ROWS,
    Contents,
    Sample,
    entry_columns,
    sample_of,
)
from countdown_desktop.storage.importing.reading import Cell, Importer, Reading

# Headings, in the four languages of the app.
_GIVEN = {
    *("first name", "first names", "firstname", "first", "forename", "forenames", "given name"),
    *("legal forename", "preferred forename", "prénom", "vorname", "nombre"),
}
_FAMILY = {
    *("last name", "lastname", "last", "surname", "family name", "legal surname", "preferred surname"),
    *("nom de famille", "nachname", "familienname", "apellido", "apellidos"),
}
_WHOLE = {
    *("name", "names", "full name", "pupil", "pupils", "pupil name", "student", "students", "student name"),
    *("child", "children", "player", "players", "nom", "noms", "élève", "élèves", "namen", "schüler"),
    *("nombres", "alumno", "alumnos"),
}
_NOT_A_NAME = re.compile(r"^\W*\d|@|://|```")
_TITLE = re.compile(r"\d|:|\b(class|classe|clase|klasse\w*|list|liste|lista|register|year)\b", re.IGNORECASE)


def name_in(text: str) -> str | Reason:
    name = " ".join(unicodedata.normalize("NFC", text).split()).strip(" ,;|")
    if _NOT_A_NAME.search(name) or not any(map(str.isalpha, name)):
        return because("names_not_a_name")
    return name_fault(name) or name


def _name_columns(sample: Sample, contents: Contents) -> set[int]:
    given, family, whole = (
        [place for place, heading in enumerate(sample.headings) if heading in known][:1]
        for known in (_GIVEN, _FAMILY, _WHOLE)
    )
    # Beside Vorname or prénom, Name or nom is the surname.
    headed = given + (family or whole) if given else whole or family
    return set(headed) or entry_columns(sample, replace(contents, headings=()))


_CONTENTS = Contents(name_in, _GIVEN | _FAMILY | _WHOLE, loose_separators=(), columns=_name_columns)


def name_importer(*, each_cell: bool = False) -> Importer[str]:
    """With `each_cell`, the cells of a row are never joined into one name."""
    return Importer(_CONTENTS, "names_count", partial(_take, each_cell))


def _take(each_cell: bool, reading: Reading) -> list[str]:
    # A few more than a class, so that a vast file is refused at once.
    rows = list(islice(_rows_of_names(reading), MOST_NAMES + MOST_HEADING_ROWS + 1))
    titles = _count_titles(rows)
    for cell in chain(*rows[:titles]):
        reading.pass_over(cell, because("import_heading"))
    del rows[:titles]
    if _stands_apart(rows):
        reading.warn(because("names_apart", name=rows[0][0].text))
    names = [cell.text for cell in chain(*rows)] if each_cell else _names_of(rows, reading)
    if not names:
        raise reading.nothing_taken("names_empty", "names_unusable")
    if len(names) > MOST_NAMES:
        raise Refusal("class_too_large", most=MOST_NAMES)
    keys = list(map(name_key, names))
    for name in dict.fromkeys(name for place, name in enumerate(names) if keys[place] in keys[:place]):
        reading.warn(because("names_repeated", name=name))
    return names


def _rows_of_names(reading: Reading) -> Iterator[list[Cell]]:
    for row in reading.rows():
        kept = []
        for cell in row:
            if isinstance(name := name_in(cell.text), str):
                kept.append(cell._replace(text=name))
            else:
                reading.skip(cell, name)
        if kept:
            yield kept


def _count_titles(rows: Sequence[Sequence[Cell]]) -> int:
    """Those that the layout could not tell from names."""
    for count, row in enumerate(rows[:MOST_HEADING_ROWS], start=1):
        if row[0].text.casefold().rstrip(": ") in _CONTENTS.headings:
            return count
    # Above names, "Class 4B" is a title. Above "Table 2", "Table 1" is a name.
    like_titles = [any(_TITLE.search(cell.text) for cell in row) for row in rows]
    return int(len(rows) > 1 and like_titles[0] and 2 * sum(like_titles[1:]) < len(rows) - 1)


def _stands_apart(rows: Sequence[Sequence[Cell]]) -> bool:
    """Whether a gap follows the first line or two, as it may a title, and few of the others."""
    gaps = [below[0].line - row[0].line > 1 for row, below in pairwise(rows)]
    return any(gaps[:2]) and 2 * sum(gaps) < len(gaps)


def _names_of(rows: Sequence[Sequence[Cell]], reading: Reading) -> list[str]:
    view, heading_rows, ticks = reading.layout
    headings = sample_of(reading.table, view, heading_rows, len(ticks)).headings
    given = {place for place, heading in enumerate(headings) if heading in _GIVEN}
    widest = max(map(len, rows), default=0)
    if widest > 1 and not given:
        cells = [cell.text for cell in chain(*rows)]
        # One line, or a grid, is of whole names. Two columns of single words are the halves of each.
        if len(rows) == 1 or widest > 2 or all(" " in cell for cell in cells):
            if len(rows) > 1:
                reading.warn(because("names_each_cell"))
            return cells
        reading.warn(because("names_joined"))
    names = []
    for row in rows:
        name = " ".join(cell.text for cell in sorted(row, key=lambda cell: cell.column not in given))
        if fault := name_fault(name):
            reading.skip_alone(row, fault)
        else:
            names.append(name)
    return names
