import runpy
from pathlib import Path

import pytest

from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.words.packed_words import BUNDLED, bundled_list, listed_words, unfit_words

PACKAGING = Path(__file__).parents[3] / "packaging" / "data"
ADD, DROP, KEEP = (listed_words(PACKAGING / "words" / f"{name}.txt") for name in ("add", "drop", "keep"))


def test_a_small_scowl_is_weeded(tmp_path):
    for name, text in {
        "english-words.10": "a b bs can't china kW xiv tv canapé",
        "english-words.70": "paris merlot kcal",
        "english-words.95": "aalii",
        "english-upper.35": "Paris China Merlot",
        "english-abbreviations.20": "etc",
        "british-words.10": "colour",
        "british_variant_2-words.10": "fiord",
        "american-words.10": "color",
        "variant_3-words.70": " ".join(ADD).lower(),
    }.items():
        (tmp_path / name).write_text(text.replace(" ", "\n"), encoding="utf-8")
    build = runpy.run_path(str(PACKAGING / "word_lists.py"))["build"]
    files = dict(build(tmp_path))
    both = dict.fromkeys(ADD, 70) | {"A": 10, "CHINA": 10, "CANAPE": 10, "MERLOT": 70}
    assert dict(WordList(files["british.words"]).entries()) == both | {"COLOUR": 10, "FIORD": 60}
    assert dict(WordList(files["american.words"]).entries()) == both | {"COLOR": 10}
    assert {b"ETC", b"PARIS", b"XIV", b"BS"} <= set(files["non-words.txt"].split())
    assert files["accented.txt"].decode().splitlines()[1:] == ["canapé"]
    assert dict(build(tmp_path)) == files


@pytest.mark.parametrize("name", BUNDLED)
def test_the_bundled_lists_are_as_fresh_as_the_weeding_lists(name):
    words = bundled_list(name)
    assert [word for word in DROP if word in words] == []
    assert [word for word in ADD if word not in words] == []
    assert [word for word in KEEP if not any(word in bundled_list(other) for other in BUNDLED)] == []
    hidden = dict(words.entries(unfit=True)).keys() - dict(words.entries()).keys()
    assert hidden == {word for word in unfit_words() if word in words}
