from countdown_desktop.ui.box import Box
from countdown_desktop.ui.table.corner import fitted_meaning

MEANING = "plural of BAT: a stick for hitting a ball; a small flying mammal"


def test_a_meaning_loses_whole_parts_before_it_is_cut(qapp):
    shown = [fitted_meaning(MEANING, Box(0, 0, width, 26)) for width in range(900, 120, -20)]
    whole = [text for text in dict.fromkeys(shown) if text and "…" not in text]
    assert whole == [MEANING, "plural of BAT: a stick for hitting a ball", "a stick for hitting a ball"]
