import shutil

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from countdown_desktop.messages import sentence
from countdown_desktop.model.rule_checks import check_rules
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import Settings, SettingsFile
from tests.support.mutation import SAMPLES, mutated

SAMPLE = (SAMPLES / "settings-1.json").read_bytes()
SECOND_SAMPLE = (SAMPLES / "settings-2.json").read_bytes()


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_the_first_start_has_the_defaults_and_writes_nothing(home):
    file = SettingsFile()
    assert (file.now, file.trouble, home.exists()) == (Settings(), None, False)


def test_a_name_keeps_its_id():
    SettingsFile().set(players={"cleo": "Cleo"})
    file = SettingsFile()
    assert People(file).called(" CLEO ").id == "cleo"
    assert People(file).called("Dev").id not in file.now.players


@pytest.mark.parametrize(
    "data",
    [
        b"",
        SAMPLE[:100],
        b'{"version":1,"x":' + b"[" * 100_000,
        SAMPLE + b" " * 10 * 1024 * 1024,
        SAMPLE.replace(b'"volume":40', b'"volume":400'),
        SAMPLE.replace(b'"youngest":1', b'"youngest":3'),
        SAMPLE.replace(b'"countdown"', b'"chess"'),
        SAMPLE.replace(b'"blue"', b'"beige"'),
        SAMPLE.replace(b'"rounds":"LLNNCCLL"', b'"rounds":""'),
        SECOND_SAMPLE.replace(b'"id":"gran","colour":"black"', b'"id":"gran","colour":"beige"'),
    ],
    ids=["empty", "cut", "nested", "huge", "volume", "youngest", "game", "colour", "rules", "person"],
)
def test_damaged_settings_are_set_aside_and_the_app_starts(path, data):
    path.write_bytes(data)
    file = SettingsFile()
    file.set(muted=True)
    assert "settings.json.damaged-1" in sentence(file.trouble)
    assert path.with_name("settings.json.damaged-1").read_bytes() == data
    assert SettingsFile().now == Settings(muted=True)


def test_a_second_damaged_file_does_not_replace_the_first(path):
    for data in (b"one", b"two"):
        path.write_bytes(data)
        SettingsFile()
    assert [kept.read_bytes() for kept in sorted(path.parent.glob("*.damaged-*"))] == [b"one", b"two"]


def test_a_newer_versions_settings_are_left_untouched(path):
    path.write_bytes(newer := b'{"version":4,"volume":"loud"}')
    file = SettingsFile()
    file.set(muted=True)
    assert (file.now.muted, file.trouble.code, path.read_bytes()) == (True, "file_newer", newer)


def test_a_change_that_could_not_be_written_goes_with_the_next(home):
    file = SettingsFile()
    home.write_text("a file is in the way")
    file.set(volume=10)
    assert (file.now.volume, file.trouble.code) == (10, "file_unwritable")
    home.unlink()
    file.set(muted=True)
    assert file.trouble is None and SettingsFile().now == Settings(volume=10, muted=True)


def test_a_value_that_would_be_taken_for_damage_is_not_written():
    file = SettingsFile()
    file.set(muted=True)
    file.set(volume=101)
    assert file.trouble.code == "file_unwritable" and SettingsFile().now == Settings(muted=True)


def test_two_copies_keep_each_others_changes():
    one, other = SettingsFile(), SettingsFile()
    one.set(volume=10)
    other.change(lambda old: replace(old, muted=True))
    assert SettingsFile().now == Settings(volume=10, muted=True)


@settings(max_examples=200)
@given(data=mutated(SAMPLE) | mutated(SECOND_SAMPLE))
def test_mutated_settings_are_playable_or_kept_with_a_message(home, data):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    file = SettingsFile()
    check_rules(file.now.rules)
    assert [kept.read_bytes() for kept in home.glob("settings.json*")] == [data]
    assert file.trouble is None or "settings.json" in sentence(file.trouble)
