"""The catalogue of screens, taken through each language, size, cast and theme."""

import pytest
from PySide6.QtGui import QColor, QPalette

from countdown_desktop.ui.i18n import use_language
from countdown_desktop.ui.theme import use_theme
from tests.support.screens import checks
from tests.support.screens.catalogue import TOURS, take_tour

FOUR_K = (3840, 2160)
FITS = (
    checks.cut_text,
    checks.out_of_place,
    checks.dialog_misfits,
    checks.movement,
    checks.small_names,
    checks.controls_in_the_room,
)
LEGIBLE = (checks.small_text, checks.broken_words)
ACCESS = (checks.nameless, checks.out_of_reach, checks.unseen_focus, checks.faint_text)

# The small screen with the crowded cast is the hard case, so every language goes through that.
WAYS = {
    "en-small": ({"cast": "small"}, FITS + ACCESS + LEGIBLE),
    "en-six": ({"cast": "six", "larger_text": True}, FITS + LEGIBLE),
    "en-class": ({"cast": "class"}, FITS + LEGIBLE),
    "en-crowded": ({"cast": "crowded", "larger_text": True}, (*FITS, checks.faint_text)),
    "fr-crowded": ({"cast": "crowded", "language": "fr", "high_contrast": True}, (*FITS, checks.faint_text)),
    "de-small": ({"cast": "small", "language": "de", "larger_text": True}, FITS),
    "de-crowded": ({"cast": "crowded", "language": "de", "larger_text": True}, FITS),
    "es-crowded": ({"cast": "crowded", "language": "es", "larger_text": True}, FITS),
}
EVERYDAY_WAYS = ("en-small", "de-crowded")


@pytest.fixture(autouse=True)
def dark_desktop(qapp):
    qapp.setPalette(QPalette(QColor("#31363b"), QColor("#1b1e20")))
    yield
    use_language("en")
    use_theme(high_contrast=False, larger_text=False, reduced_motion=True)


@pytest.mark.parametrize(
    "way", [way if way in EVERYDAY_WAYS else pytest.param(way, marks=pytest.mark.slow) for way in WAYS]
)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(qtbot, tour, way):
    (options, chosen), faults = WAYS[way], {}

    def look(name, window):
        faults[name] = [fault for check in chosen for fault in check(window)]
        if way.startswith("en") and (page := getattr(window, "page", None)):
            # The page alone, and straight back, so that eight million pixels are never filled.
            size = page.size()
            page.resize(*FOUR_K)
            faults[name] += [f"at 4K: {fault}" for check in FITS for fault in check(window)]
            page.resize(size)

    take_tour(tour, look, size=checks.SMALLEST, **options)
    assert faults, "the tour stopped nowhere"
    found = [f"{name}: {fault}" for name, listed in faults.items() for fault in dict.fromkeys(listed)]
    assert not found, "\n".join(found)
