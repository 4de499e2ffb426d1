"""The class lists that a teacher keeps by name."""

from collections.abc import Sequence

from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.model.seats import is_printable, name_key
from countdown_desktop.storage.disk.named_files import NamedFiles

MOST_NAMES = 200
LONGEST_PUPIL_NAME = 60

_KEPT = NamedFiles("classes", tuple[str, ...], 1, "no_such_class", built_in=())


def name_fault(name: str) -> Reason | None:
    if len(name) > LONGEST_PUPIL_NAME:
        return because("import_too_long")
    return None if name_key(name) and is_printable(name) else because("names_not_a_name")


def check_class(names: Sequence[str]) -> None:
    """Two pupils may have the same name."""
    if not names:
        raise Refusal("class_empty")
    if len(names) > MOST_NAMES:
        raise Refusal("class_too_large", most=MOST_NAMES)
    for name in names:
        if fault := name_fault(name):
            raise Refusal("import_example", text=name[:LONGEST_PUPIL_NAME], cause=fault)


def class_names() -> list[str]:
    return _KEPT.names()


def load_class(name: str) -> tuple[str, ...]:
    names = _KEPT.load(name)
    try:
        check_class(names)
    except Refusal as refusal:
        raise _KEPT.damaged(name) from refusal
    return names


def keep_class(name: str, names: Sequence[str], *, replace: bool = False) -> None:
    check_class(names)
    _KEPT.save(name, tuple(names), replace=replace)


def remove_class(name: str) -> None:
    _KEPT.remove(name)
