import pytest

from data.glosses import LONGEST, shortened
from data.word_forms import inflections

LONG = "a very large and heavy grey animal of the hot countries of Africa and Asia"


@pytest.mark.parametrize(
    ("gloss", "part", "line"),
    [
        ('move fast on foot; "he ran home"', "verb", "to move fast on foot"),
        ("(music) a slow tempo", "noun", "a slow tempo"),
        ("informal terms for the nose", "noun", "the nose"),
        ("any bird of the genus Pitta", "noun", "a kind of bird"),
        ("attract; cause to be fond", "verb", "to attract; cause to be fond"),
        (f"{LONG}, especially one that is tame", "noun", LONG),
        (f"{LONG} having a trunk and two tusks", "noun", LONG),
        (f"a place where {LONG} having tusks is kept", "noun", f"a place where {LONG[:-9]}…"),
    ],
)
def test_a_gloss_becomes_one_short_line(gloss, part, line):
    assert shortened(gloss, part) == line and len(line) <= LONGEST


@pytest.mark.parametrize(
    ("base", "forms"),
    [("HOP", "HOPS HOPPED HOPPING"), ("TRY", "TRIES TRIED TRYING"), ("FIX", "FIXES FIXED FIXING")],
)
def test_a_verb_is_inflected(base, forms):
    made = {form.word for form in inflections(base, "verb")}
    assert set(forms.split()) <= made and "HOPED" not in made
