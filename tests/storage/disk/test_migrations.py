import msgspec
import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.storage.disk.named_files import NamedFiles
from countdown_desktop.storage.disk.versioned import read_versioned

STEPS = {1: lambda old: old | {"pegs": [old["peg"]]}, 3: lambda old: old | {"pegs": [*old["pegs"], 0]}}


class Track(msgspec.Struct):
    version: int
    pegs: list[int]


@pytest.mark.parametrize(
    ("stored", "pegs"),
    [
        ('{"version":1,"peg":7}', [7, 0]),
        ('{"version":3,"pegs":[5]}', [5, 0]),
        ('{"version":4,"pegs":[]}', []),
    ],
)
def test_a_file_takes_every_step_from_its_version_on_and_is_not_rewritten(tmp_path, stored, pegs):
    (path := tmp_path / "track.json").write_text(stored)
    assert read_versioned(path, Track, 4, 1, STEPS) == Track(4, pegs)
    assert path.read_text() == stored


def test_an_old_file_of_the_wrong_shape_is_damaged(tmp_path):
    (path := tmp_path / "track.json").write_text('{"version":1}')
    with pytest.raises(Refusal, match="file_damaged"):
        read_versioned(path, Track, 4, 1, STEPS)


def test_what_is_kept_by_name_is_migrated_too():
    NamedFiles("pegs", int, 1, "gone", ()).save("Ann", 7, replace=False)
    assert NamedFiles("pegs", list[int], 1, "gone", (), 2, {1: lambda peg: [peg]}).load("ann") == [7]
