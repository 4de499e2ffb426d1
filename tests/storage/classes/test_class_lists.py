import shutil

import pytest

from countdown_desktop.storage.classes.class_lists import (
    Pupil,
    class_names,
    keep_class,
    load_class,
    load_pupils,
    remove_class,
    set_grade,
)
from tests.support.mutation import SAMPLES
from tests.support.saved_text import complaint


def test_a_list_is_kept_by_name_replaced_and_removed():
    keep_class("4B / Mrs Ng", ["Ann", "Sam", "Sam"])
    assert (class_names(), load_class("4b / mrs ng")) == (["4B / Mrs Ng"], ("Ann", "Sam", "Sam"))
    assert "already in use" in complaint(keep_class, "4B / Mrs Ng", ["Ben"])
    keep_class("4B / Mrs Ng", ["Ben"], replace=True)
    assert load_class("4B / Mrs Ng") == ("Ben",)
    remove_class("4B / Mrs Ng")
    assert complaint(load_class, "4B / Mrs Ng") == "there is no class list called 4B / Mrs Ng"


@pytest.mark.parametrize(
    ("names", "cause"),
    [([], "no names"), (["Ann"] * 201, "at most 200"), (["A" * 61], "too long"), (["A\0"], "not a name")],
)
def test_a_list_that_will_not_do_is_not_kept(names, cause):
    assert cause in complaint(keep_class, "4B", names) and not class_names()


def test_pupils_keep_their_grades_when_the_list_is_changed_or_renamed():
    keep_class("4B", ["Ann", "Sam", "Sam"])
    set_grade("4B", 0, "hard")
    set_grade("4B", 2, "easy")
    keep_class("4B", ["Ben", "Sam", "Sam", "ANN"], replace=True)
    keep_class("5B", ["Sam", "Sam", "Ann", "Sam"], was="4B")
    assert [pupil.grade for pupil in load_pupils("5B")] == ["any", "easy", "hard", "any"]


def test_version_2_opens(home):
    shutil.copytree(SAMPLES / "classes-2", home / "classes")
    assert load_pupils("Year 4") == (Pupil("Ann Smith", "easy"), Pupil("Zoë O’Neill"), Pupil("Sam", "hard"))


def test_version_1_opens(home):
    shutil.copytree(SAMPLES / "classes-1", home / "classes")
    assert (class_names(), load_class("Year 4")) == (["Year 4"], ("Ann Smith", "Zoë O’Neill", "Sam", "Sam"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"version":2', '"version":3', "newer"), ('"Ann"', "7", "damaged"), ('"Ann"', "", "damaged")],
)
def test_a_damaged_or_newer_list_says_so(home, old, new, cause):
    keep_class("4B", ["Ann"])
    [path] = (home / "classes").glob("*.jsonl")
    path.write_text(path.read_text().replace(old, new))
    assert cause in complaint(load_class, "4B")
