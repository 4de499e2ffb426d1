"""The bundled type: Inter for print on the screen and on paper, and Comic Neue for handwriting."""

import re
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from countdown_desktop.storage.disk.folders import resource

# These tell I, l and 1 apart.
_CLEAR_SHAPES = ("cv03", "cv04", "cv05", "cv08")
# From this size up, bold is extra bold.
_HEADLINE = 26
_OTHER_SCRIPT = re.compile(r"[^\0-ſ\u2010-\u2027−]")


def font(size: float, bold: bool = False, *, handwritten: bool = False, figures: bool = False) -> QFont:
    """Return a screen font of that size in pixels. With `figures`, all digits are equally wide."""
    made = _plain(size, bold, handwritten)
    if not handwritten:
        for feature in (*_CLEAR_SHAPES, "tnum") if figures else _CLEAR_SHAPES:
            made.setFeature(QFont.Tag(feature), 1)
        if bold and size >= _HEADLINE:
            made.setWeight(QFont.Weight.ExtraBold)
    return made


def print_font(size: float, bold: bool = False, *, handwritten: bool = False) -> QFont:
    """Return a font for a printout. It needs an application, but no window.

    It has no alternative shapes, because a PDF cannot say which letter one stands for, and a search would
    miss the name that has it.
    """
    return _plain(size, bold, handwritten)


def may_fall_back(text: str) -> bool:
    """Return whether the text goes beyond Latin letters and signs, and so may be set in a system font."""
    return _OTHER_SCRIPT.search(text) is not None


def _plain(size: float, bold: bool, handwritten: bool) -> QFont:
    inter = _family("Inter-Regular", "Inter-Bold", "Inter-ExtraBold")
    made = QFont([_family("ComicNeue-Bold"), inter] if handwritten else [inter])
    made.setPixelSize(max(1, round(size)))
    made.setBold(bold or handwritten)
    # Unhinted, text is as wide at every scale and on every system.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # These would join letters, and turn a typed x or -> into another sign.
    for feature in ("liga", "calt"):
        made.setFeature(QFont.Tag(feature), 0)
    return made


@cache
def _family(*files: str) -> str:
    """Load the files of one family, and return its name. If they cannot be read, Qt uses the system's."""
    loaded = [QFontDatabase.addApplicationFont(str(resource("fonts", f"{file}.otf"))) for file in files]
    return next(iter(QFontDatabase.applicationFontFamilies(loaded[0])), "")
