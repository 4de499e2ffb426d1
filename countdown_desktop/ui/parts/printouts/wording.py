"""Words that several printouts share."""

from collections.abc import Iterable
from itertools import groupby

from countdown_desktop.model.house_rules import Grade
from countdown_desktop.model.recap import RoundKind
from countdown_desktop.ui.i18n import translate


def kind_name(kind: RoundKind) -> str:
    return {
        "letters": translate("printing", "Letters"),
        "numbers": translate("printing", "Numbers"),
        "conundrum": translate("printing", "Conundrum"),
        "turn": translate("printing", "Turn"),
    }[kind]


def spans(numbers: Iterable[int]) -> str:
    """Write numbers with their runs shortened, as in 1, 3–7."""
    runs = (
        [number for _, number in run]
        for _, run in groupby(enumerate(numbers), lambda placed: placed[1] - placed[0])
    )
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def grade_names() -> dict[Grade, str]:
    """Name the three grades, the easiest first."""
    return {
        "easy": translate("printing", "Easy"),
        "medium": translate("printing", "Medium"),
        "hard": translate("printing", "Hard"),
    }
