import pytest

from data.glosses import is_violent, tidied
from data.word_forms import Inflector

LONG = "a very large and heavy grey animal of the hot countries of Africa and Asia"


@pytest.mark.parametrize(
    ("gloss", "part", "line"),
    [
        ('move fast on foot; "he ran home"', "verb", "to move fast on foot"),
        ("(music) a slow tempo", "noun", "a slow tempo"),
        ("informal terms for the nose", "noun", "the nose"),
        ("any bird of the genus Pitta", "noun", "a kind of bird"),
        ("attract; cause to be fond", "verb", "to attract; cause to be fond"),
        (
            f"{LONG} having a trunk and two tusks; it eats leaves",
            "noun",
            f"{LONG} having a trunk and two tusks",
        ),
    ],
)
def test_a_gloss_becomes_one_whole_clause(gloss, part, line):
    assert tidied(gloss, part) == line


def test_a_violent_sense_is_spotted_by_its_definition_and_not_its_examples():
    assert is_violent("kill intentionally and with premeditation")
    assert not is_violent('use up time; "he killed an hour"') and not is_violent("an ability or skill")


@pytest.mark.parametrize(
    ("base", "forms"),
    [("HOP", "HOPS HOPPED HOPPING"), ("TRY", "TRIES TRIED TRYING"), ("FIX", "FIXES FIXED FIXING")],
)
def test_a_verb_is_inflected(base, forms):
    inflector = Inflector({*forms.split(), "HOPED", "TRYS", "FIXS"}, [])
    assert {form.word for form in inflector.forms(base, "verb")} == set(forms.split())
