import shutil
from datetime import date, timedelta
from random import Random
from unittest.mock import patch

import pytest

from countdown_desktop.host.countdown.progress import Choices, Progress
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.countdown.progress import ProgressFile
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import SettingsFile
from tests.support.mutation import SAMPLES
from tests.support.seating import seats

DAY = date(2027, 1, 15)


@pytest.mark.parametrize("ability", [0.2, 0.5, 0.9])
def test_someone_of_any_ability_comes_to_succeed_three_times_in_four(ability):
    progress, rng = Progress(), Random(1)
    for _ in range(300):
        level = progress.level("L", child=False)
        reached = level < rng.gauss(ability, 0.1)
        progress = progress.with_round(
            "L", DAY, progress.level_after("L", level, reached, child=False), reached
        )
    assert 0.72 < progress.skill("L").goals / 300 < 0.78


def test_a_date_that_was_set_wrong_does_not_freeze_the_level():
    progress = Progress().with_round("L", date(2999, 1, 1), 0.9, True).with_round("L", DAY, 0.4, False)
    assert progress.level("L", child=False) == 0.4


def test_a_puzzle_far_from_the_level_moves_it_only_by_a_surprise():
    def moved(puzzle, reached):
        return Progress().level_after("N", puzzle, reached, child=False) - Progress().level("N", child=False)

    assert abs(moved(0, True)) < 0.01 and abs(moved(1, False)) < 0.01
    assert moved(1, True) > 0.2 and moved(0, False) < -0.15


@pytest.mark.parametrize(("days_ago", "streak"), [((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0), ((), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    assert Progress(daily={DAY - timedelta(ago): 0 for ago in days_ago}).streak(DAY) == streak


def test_two_people_who_are_joined_share_their_progress_until_that_is_taken_back():
    People(settings := SettingsFile()).keep(*seats(2))
    file = open_progress(settings)
    file.change("ann", lambda old: old.with_round("L", DAY, 0.5, True).with_lesson("adding", 3))
    file.change("ben", lambda old: old.with_round("L", DAY, 0.2, False).with_lesson("adding", 1))
    Names(settings).join("ann", "Ann", "ben", "Ben", ())
    both = open_progress(settings).of("ben")
    assert (both.skill("L").rounds, both.skill("L").goals, both.lessons) == (2, 1, {"adding": 3})
    Names(settings).take_back(Names(settings).last_change("ben"))
    assert [open_progress(settings).of(id).lessons["adding"] for id in ("ann", "ben")] == [3, 1]


def test_a_change_that_cannot_be_written_goes_with_the_next_and_keeps_another_copys():
    file = ProgressFile()
    full = Refusal("file_unwritable", path="x", cause="full")
    with patch("countdown_desktop.storage.disk.versioned.write_bytes", side_effect=full):
        file.change("ann", lambda old: old.with_lesson("adding", 2))
    assert file.trouble.code == "file_unwritable" and file.of("ann").lessons == {"adding": 2}
    ProgressFile().change("ben", lambda old: old.with_daily(DAY, 4))
    file.change("ann", lambda old: old.with_daily(DAY, 9))
    again = ProgressFile()
    assert not file.trouble and again.of("ann").lessons == {"adding": 2} and again.of("ben").daily == {DAY: 4}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"version": 1, "people": {"ann": {"daily": {"soon": 3}}}}', "file_set_aside"),
        (
            '{"version": 1, "people": {"ann": {"skills": {"L": {"levels": {"2027-01-15": 7}}}}}}',
            "file_set_aside",
        ),
        ('{"version": 2}', "file_newer"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_not_lost(home, text, code):
    home.mkdir()
    (home / "progress.json").write_text(text)
    file = ProgressFile()
    assert file.trouble.code == code
    file.change("ann", lambda old: old.with_daily(DAY, 9))
    assert text in [path.read_text() for path in home.glob("progress.json*")]


def test_the_frozen_sample(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / "progress.json")
    file = ProgressFile()
    ann = file.of("ann")
    assert (file.trouble, file.gathered, ann.level("L", child=False), ann.streak(DAY)) == (
        None,
        True,
        0.46,
        2,
    )
    assert (ann.lessons, ann.choices) == ({"english end ING": 2}, Choices("N", "hard", timed=False))
