"""Reads the names of a class from a table."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from itertools import chain, islice

from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import name_key
from countdown_desktop.storage.classes.class_lists import MOST_NAMES, name_fault
from countdown_desktop.storage.importing.layout import Choice, Column, Contents
from countdown_desktop.storage.importing.reading import Cell, Importer, Reading
from countdown_desktop.storage.importing.separators import FIRM
from countdown_desktop.storage.importing.tables import Text

# A heading of names has only these words, so "Legal First Name" is one and "First language" is not.
_GIVEN = re.compile(r"first(name)?|forenames?|given|prénoms?|vorname|nombres?")
_FAMILY = re.compile(r"last(name)?|surname|family|famille|nachname|familienname|apellidos?")
_WHOLE = re.compile(r"name[sn]?|noms?|pupils?|students?|child(ren)?|players?|élèves?|schüler|alumn[oa]s?")
_BETWEEN = re.compile(
    r"legal|preferred|christian|chosen|full|of|and|s|de|del|d|l|usage|et|und|y|a|completo?|\d"
)
_CLASS = re.compile(r"(reg\.? |tutor )?(class|form|group)|reg|section|homeroom|classe|klasse|clase|grupo")
_NOT_A_NAME = re.compile(r"^\W*\d|@|://|```")
_TITLES = "class|classe|clase|klasse|list[ea]?|register|year|group|totals?|average|points|summe|moyenne"
_TITLE = re.compile(rf":|\d{{4}}|\d[a-z]\b|\b({_TITLES})\b", re.IGNORECASE)


def name_importer(*, each_cell: bool = False) -> Importer[str]:
    """Take names, first name first. With `each_cell`, the cells of a row are never joined into one."""
    contents = Contents(_holds, _kind_of, _choose, _is_title, FIRM)
    return Importer(contents, "names_count", partial(_take, each_cell), _classes)


def _classes(reading: Reading) -> dict[str, set[int]]:
    """Return the lines of each class, if the register has a column of classes."""
    classes: dict[str, set[int]] = {}
    for at in [at for at, column in enumerate(reading.columns) if _CLASS.fullmatch(column.heading)][:1]:
        for line, cells in reading.table.rows(reading.layout.view):
            if line > reading.layout.heading[0] and any(cells[at : at + 1]):
                classes.setdefault(cells[at], set()).add(line)
    return classes


def _kind_of(heading: str) -> re.Pattern[str] | None:
    """Tell whether a heading is of first names, surnames or whole names, by the pattern of that kind."""
    words = [word for word in re.findall(r"\w+", heading) if not _BETWEEN.fullmatch(word)]
    kinds = [kind for word in words for kind in (_GIVEN, _FAMILY, _WHOLE) if kind.fullmatch(word)]
    halves = set(kinds) - {_WHOLE}
    return None if len(kinds) < max(1, len(words)) else halves.pop() if len(halves) == 1 else _WHOLE


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not _NOT_A_NAME.search(text)


def _holds(text: str) -> bool:
    """Return whether the text is surely a name: not a heading, nor a letter such as F or M."""
    return _is_name(text) and not _kind_of(text.casefold()) and not re.fullmatch("[A-Z]", text)


def _is_title(line: str) -> bool:
    return bool(_TITLE.search(next(filter(_is_name, line.split("\t")), "")))


def _choose(columns: Sequence[Column], _view: str) -> Choice:
    usable = [at for at, each in enumerate(columns) if 2 * sum(map(_holds, each.filled)) > len(each.filled)]
    filled = [at for at, column in enumerate(columns) if any(map(_is_name, column.filled))]
    firsts = {_kind_of(columns[at].heading): at for at in reversed(filled)}
    # Beside a column of first names, Name is the surname; and beside one of surnames, the first name.
    if named := [firsts[kind] for kind in (_GIVEN, _FAMILY, _WHOLE) if kind in firsts][:2]:
        alike = [at for at in filled if columns[at].heading == columns[named[0]].heading]
        return Choice(named if named[1:] else alike, named=True)
    taken = [at for at in usable if at in usable[:2] or not columns[at].repeats] or [0]
    # Whole names beside single words, or three columns of single words, are neither a grid nor halves.
    spaced = {2 * sum(" " in cell for cell in columns[at].filled) > len(columns[at].filled) for at in taken}
    unsure = len(columns[0].cells) > 1 and False in spaced and (len(spaced) > 1 or len(taken) > 2)
    return Choice(taken, doubt=columns[taken[-1]].doubt("names_or_not", taken[-1]) if unsure else None)


def _take(each_cell: bool, reading: Reading) -> list[str]:
    # One more than a class, so that a vast file is refused at once.
    rows = list(islice(filter(None, (_names_in(row, reading) for row in reading.rows())), MOST_NAMES + 1))
    kinds = [_kind_of(column.heading) for column in reading.columns]
    order = {at: (kind is _FAMILY) - (kind is _GIVEN) for at, kind in enumerate(kinds)}
    # Two columns of single words are the halves of each name. One line, or a grid, is of whole names.
    halves = len(rows) > 1 and max(map(len, rows)) == 2 and not all(" " in cell.text for cell in chain(*rows))
    if halves and not each_cell and not any(order.values()):
        table, first = reading.table, max(rows, key=len)
        commas = isinstance(table, Text) and reading.layout.view == "," and ", " in table.text
        order[first[0].column] = 1 if commas or first[0].text.isupper() > first[1].text.isupper() else -1
        reading.warnings.append(because("names_joined"))
    if each_cell or not any(order.values()):
        names = [_first_name_first(cell.text) for cell in chain(*rows)]
    else:
        names = [_joined(sorted(row, key=lambda cell: order.get(cell.column, 0))) for row in rows]
    if not names:
        raise reading.nothing_taken("names_empty", "names_unusable")
    if len(names) > MOST_NAMES:
        raise Refusal("class_too_large", most=MOST_NAMES)
    if len(rows) > 3 and rows[1][0].line - rows[0][0].line > 1 == rows[2][0].line - rows[1][0].line:
        reading.warnings.append(because("names_apart", name=names[0]))
    keys = list(map(name_key, names))
    repeated = dict.fromkeys(name for at, name in enumerate(names) if keys[at] in keys[:at])
    reading.warnings += [because("names_repeated", name=name) for name in repeated]
    return names


def _names_in(row: Sequence[Cell], reading: Reading) -> list[Cell]:
    kept = []
    for cell in row:
        name = " ".join(unicodedata.normalize("NFC", cell.text).split()).strip(" ,;|")
        if fault := name_fault(name) if _is_name(name) else because("names_not_a_name"):
            reading.leave(cell, fault)
        else:
            kept.append(cell._replace(text=name))
    return kept


def _joined(halves: Sequence[Cell]) -> str:
    """Join a first name to a surname, unless one cell has the whole name already."""
    first, *rest = (cell.text for cell in halves)
    shorter, longer = sorted((first, last := " ".join(rest)), key=len)
    whole = " " in longer and f" {shorter} " in f" {longer.replace(',', '')} "
    return _first_name_first(longer if whole or not last else f"{last}, {first}")


def _first_name_first(name: str) -> str:
    """Turn "ORWIN, Nadia" into "Nadia Orwin"."""
    last, _, first = (part.strip() for part in name.partition(","))
    if not first or "," in first or first.rstrip(".") in ("Jr", "Sr"):
        return name
    if last.isupper() and not first.isupper():
        last = re.sub(r"(?<=\bMc)\w", lambda letter: letter[0].upper(), last.title())
    return f"{first} {last}"
