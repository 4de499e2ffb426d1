"""The sets of puzzles that have been printed, each kept under the code that is on its pages."""

import hashlib
from contextlib import suppress
from itertools import count

import msgspec

from countdown_desktop.host.countdown.worksheets import PuzzleSet
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.named_files import NamedFiles

# None can be taken for a digit.
_CODE_LETTERS = "ACDEFHJKLMNPRTUVWXY"

_KEPT = NamedFiles("printed", PuzzleSet, 10, "no_such_code", built_in=())


def code_for(puzzles: PuzzleSet) -> str:
    """Make a code such as K4827. It is the same for the same puzzles and names, and no other set has it."""
    digest = hashlib.sha256(msgspec.json.encode(contents := _contents(puzzles)))
    for _ in count():
        digits, letter = divmod(int.from_bytes(digest.digest()), len(_CODE_LETTERS))
        code = f"{_CODE_LETTERS[letter]}{digits % 10_000:04}"
        with suppress(Refusal):
            if not _KEPT.has(code) or _contents(load_set(code)) == contents:
                break
        digest.update(code.encode())
    return code


def keep_set(code: str, puzzles: PuzzleSet) -> None:
    _KEPT.save(code, puzzles, replace=True)


def plain_code(typed: str) -> str:
    """Tidy a code as someone copied it from a page."""
    return "".join(typed.upper().split()).removeprefix("CODE")


def load_set(code: str) -> PuzzleSet:
    puzzles = _KEPT.load(code)
    sheets = range(len(puzzles.sheets))
    if not (sheets and all(puzzles.sheets)) or any(sheet not in sheets for _, sheet in puzzles.pupils):
        raise _KEPT.damaged(code)
    return puzzles


def kept_sets() -> dict[str, PuzzleSet]:
    """Return the sets that can be read, by code, the last printed first."""
    sets = {}
    for code in _KEPT.names():
        with suppress(Refusal):  # It says what is wrong when its code is typed.
            sets[code] = load_set(code)
    return dict(sorted(sets.items(), key=lambda each: each[1].day, reverse=True))


def _contents(puzzles: PuzzleSet) -> tuple[object, ...]:
    """Return what tells one set from another. The rest are options that can be chosen again."""
    return puzzles.sheets, puzzles.pupils, puzzles.cards
