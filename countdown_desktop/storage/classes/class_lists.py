"""The class lists that a teacher keeps by name."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from countdown_desktop.model.house_rules import Grade
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.seats import is_printable, name_key
from countdown_desktop.storage.disk.named_files import NamedFiles

MOST_NAMES = 200
LONGEST_PUPIL_NAME = 60


class Pupil(Struct, frozen=True, omit_defaults=True):
    name: str
    grade: Grade = "any"  # Of their puzzle sheets.


def _add_grades(names: list[str]) -> list[dict[str, str]]:
    """Migrate version 1, which was a plain list of names."""
    return [{"name": name} for name in names]


_KEPT = NamedFiles(
    "classes", tuple[Pupil, ...], 1, "no_such_class", (), version=2, migrations={1: _add_grades}
)


def name_fault(name: str) -> Reason | None:
    if len(name) > LONGEST_PUPIL_NAME:
        return because("import_too_long")
    return None if name_key(name) and is_printable(name) else because("names_not_a_name")


def check_class(names: Sequence[str]) -> None:
    """Refuse a list that cannot be kept. Two pupils may have the same name."""
    if not names:
        raise Refusal("class_empty")
    if len(names) > MOST_NAMES:
        raise Refusal("class_too_large", most=MOST_NAMES)
    for name in names:
        if fault := name_fault(name):
            raise Refusal("import_example", text=name[:LONGEST_PUPIL_NAME], cause=fault)


def class_names() -> list[str]:
    return _KEPT.names()


def load_pupils(name: str) -> tuple[Pupil, ...]:
    pupils = _KEPT.load(name)
    try:
        check_class([pupil.name for pupil in pupils])
    except Refusal as refusal:
        raise _KEPT.damaged(name) from refusal
    return pupils


def load_class(name: str) -> tuple[str, ...]:
    return tuple(pupil.name for pupil in load_pupils(name))


def keep_class(name: str, names: Sequence[str], *, replace: bool = False, was: str = "") -> None:
    """Keep a list. Whoever was on the list that it replaces, or that it `was`, keeps their grade."""
    check_class(names)
    grades: dict[str, list[Grade]] = {}
    with suppress(Refusal):  # There is none, or it is damaged.
        for pupil in load_pupils(was or name):
            grades.setdefault(name_key(pupil.name), []).append(pupil.grade)
    pupils = (Pupil(each, (grades.get(name_key(each)) or ["any"]).pop(0)) for each in names)
    _KEPT.save(name, tuple(pupils), replace=replace)


def set_grade(name: str, place: int, grade: Grade) -> None:
    pupils = load_pupils(name)
    graded = (Pupil(pupil.name, grade) if at == place else pupil for at, pupil in enumerate(pupils))
    _KEPT.save(name, tuple(graded), replace=True)


def remove_class(name: str) -> None:
    _KEPT.remove(name)
