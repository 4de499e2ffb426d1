"""Conundrum packs: the bundled one, and those that the household imports."""

from functools import cache
from pathlib import Path

from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.conundrums.pack_reader import MEGABYTES, PackReport, card_fault, read_pack
from countdown_desktop.storage.disk import folders
from countdown_desktop.storage.disk.named_files import NamedFiles, filed_as
from countdown_desktop.storage.disk.text_files import read_text, rows

__all__ = ["STANDARD", "PackReport", "import_pack", "load_pack", "pack_names", "read_pack", "remove_pack"]

STANDARD = "standard"

# A stored card takes under five times the space of the shortest line that gives one.
_KEPT = NamedFiles("packs", tuple[ConundrumCard, ...], 5 * MEGABYTES, "no_such_pack", built_in=(STANDARD,))


def pack_names() -> list[str]:
    """The bundled pack first, then the imported ones."""
    return [STANDARD, *_KEPT.names()]


def load_pack(name: str) -> tuple[ConundrumCard, ...]:
    if filed_as(name) == STANDARD:
        return _standard_pack()
    cards = _KEPT.load(name)
    if not cards or any(card_fault(card.answer, card.scramble) for card in cards):
        raise _KEPT.damaged(name)
    return cards


def import_pack(
    path: Path, dictionary: Dictionary, name: str | None = None, *, replace: bool = False
) -> PackReport:
    """Keep a copy of the file's usable cards, by default under the file's own name."""
    report = read_pack(path, dictionary)
    _KEPT.save(path.stem if name is None else name, report.cards, replace=replace)
    return report


def remove_pack(name: str) -> None:
    _KEPT.remove(name)


@cache
def _standard_pack() -> tuple[ConundrumCard, ...]:
    _header, *cards = rows(read_text(folders.resource("conundrums.tsv"), MEGABYTES))
    return tuple(ConundrumCard(scramble, answer, grade) for _, (answer, scramble, grade) in cards)
