import shutil

import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown.worksheets import ConundrumQuestion, PuzzleSet
from countdown_desktop.messages import sentence
from countdown_desktop.storage.countdown.puzzle_sets import code_for, keep_set, kept_sets, load_set
from tests.support.mutation import SAMPLES
from tests.support.saved_text import complaint

HEART, BUSY = (PuzzleSet(((ConundrumQuestion(word[::-1], word),),)) for word in ("HEART", "BUSY"))


def test_the_same_puzzles_have_the_same_code_however_they_are_printed():
    keep_set(code := code_for(HEART), HEART)
    assert code_for(replace(HEART, copies=3, show_grades=False)) == code != code_for(BUSY)


def test_the_same_puzzles_for_a_second_class_leave_the_first_class_its_names():
    classes = [replace(HEART, pupils=((name, 0),)) for name in ("Ann", "Ben")]
    keep_set(first := code_for(classes[0]), classes[0])
    keep_set(second := code_for(classes[1]), classes[1])
    assert [load_set(first), load_set(second)] == classes


def test_a_code_that_another_set_has_is_never_given_again():
    keep_set(taken := code_for(HEART), BUSY)
    keep_set(code := code_for(HEART), HEART)
    assert (load_set(taken), load_set(code), code_for(HEART)) == (BUSY, HEART, code)


def test_the_last_printed_is_listed_first():
    keep_set("A1111", replace(HEART, day="2027-01-02T09:00:00"))
    keep_set("C2222", replace(BUSY, day="2027-01-09T09:00:00"))
    assert list(kept_sets()) == ["C2222", "A1111"]


@pytest.mark.parametrize(("old", "new"), [('"HEART"', "7"), ('["Ann",0]', '["Ann",1]')])
def test_a_damaged_set_says_so_and_keeps_its_code(home, old, new):
    anns = replace(HEART, pupils=(("Ann", 0),))
    keep_set(code := code_for(anns), anns)
    [path] = (home / "printed").glob("*.jsonl")
    path.write_text(path.read_text().replace(old, new))
    assert "damaged" in complaint(load_set, code) and not kept_sets() and code_for(anns) != code


def test_version_1_opens(home):
    shutil.copytree(SAMPLES / "printed-1", home / "printed")
    [puzzles] = kept_sets().values()
    assert (puzzles.title, puzzles.pupils) == ("Friday", (("Ann", 0), ("Zoë", 1)))
    assert [[each.grade for each in sheet] for sheet in puzzles.sheets] == [["easy"] * 3, ["hard"] * 3]
    assert any(map(str.isdigit, sentence(puzzles.sheets[1][1].idea)))
