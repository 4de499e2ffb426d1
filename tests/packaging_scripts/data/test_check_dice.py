import runpy
from pathlib import Path

import pytest

from countdown_desktop.model.letter_dice import HAND, LETTER_DICE, SKULL, STAR
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.words.dictionaries import open_dictionary
from countdown_desktop.storage.words.languages import BEYOND_ENGLISH

ROOT = Path(__file__).parents[3]
SCRIPT = runpy.run_path(str(ROOT / "packaging" / "data" / "dice.py"))

pytestmark = pytest.mark.slow


def missed(dice, rolls, dictionary="british"):
    figures = SCRIPT["measure"](dice, open_dictionary(dictionary), rolls, seed=1)
    return [figure.name for figure in figures if not figure.met]


def test_the_dice_meet_every_target():
    assert missed(LETTER_DICE, 2500) == []


@pytest.mark.parametrize("language", BEYOND_ENGLISH)
def test_each_language_has_dice_that_meet_them_and_are_in_the_manual(language):
    dice = find_rules(language).letter_dice
    assert missed(dice, 2500, language) == []
    assert " ".join(f"`{die}`" for die in dice) in (ROOT / "docs" / "dice.md").read_text(encoding="utf-8")


def test_bad_dice_miss_their_targets():
    assert len(missed(("JQXZVK",) * 12, 20)) == 5
    assert "CRASHWORD" in missed([letter * 6 for letter in "CRASHWORDEEE"], 20)


def test_three_different_dice_carry_one_special_each():
    specials = ["".join(face for face in die if not face.isalpha()) for die in LETTER_DICE]
    assert sorted(filter(None, specials)) == sorted([STAR, HAND, SKULL])


def test_the_manual_shows_the_faces():
    page = (ROOT / "docs" / "dice.md").read_text(encoding="utf-8")
    assert [die for die in LETTER_DICE if f"`{die}`" not in page] == []
