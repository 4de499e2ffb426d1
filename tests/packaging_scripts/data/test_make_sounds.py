import math
import runpy
import wave
from array import array
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from countdown_desktop.storage.disk.folders import resource

RATE = 22050
NAMES = sorted(path.stem for path in resource("sounds").iterdir())


def samples(name, folder=None):
    with wave.open(str((folder or resource("sounds")) / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return [value / 32768 for value in array("h", file.readframes(file.getnframes()))]


def energy(sound):
    return sum(value * value for value in sound)


def outline(sound):
    """Pitch in each twentieth of a second, from zero crossings; None where it is quiet."""
    size = RATE // 20
    for start in range(0, 10 * size, size):
        part = sound[start : start + size]
        rises = sum(before < 0 <= after for before, after in pairwise(part))
        yield 12 * math.log2(rises) if energy(part) > 0.002 * size else None


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_audible_unclipped_and_free_of_clicks(name):
    sound = samples(name)
    assert len(sound) < 2.5 * RATE
    assert 0.15 < max(map(abs, sound)) < 0.75
    assert abs(sound[0]) < 0.001 and abs(sound[-1]) < 0.001


def test_the_beats_build_and_each_fits_in_its_second():
    for kind in ("tick", "tock"):
        names = [f"{kind}-{stage}" for stage in (1, 2, 3)] + [f"last-{left}" for left in (5, 4, 3, 2, 1)]
        beats = [samples(name) for name in names]
        assert max(map(len, beats)) < RATE
        assert beats == sorted(beats, key=lambda beat: max(map(abs, beat)))


def test_any_two_buzzers_differ_by_a_tone_or_in_rhythm_for_a_fifth_of_a_second():
    def differ(ours, theirs):
        return ours is not theirs if None in (ours, theirs) else abs(ours - theirs) >= 2

    outlines = {seat: list(outline(samples(f"buzzer-{seat}"))) for seat in range(1, 13)}
    for one, other in combinations(outlines, 2):
        assert sum(map(differ, outlines[one], outlines[other])) >= 4, (one, other)


def test_the_shipped_sounds_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "data" / "make_sounds.py"))["make"](tmp_path)
    assert sorted(path.stem for path in tmp_path.iterdir()) == NAMES
    for name in NAMES:
        # Another system's sine may round the other way.
        gaps = (abs(new - old) for new, old in zip(samples(name, tmp_path), samples(name), strict=True))
        assert max(gaps) <= 1 / 32768, name
