import math
from array import array

import pytest

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.ui.sound.music import RATE, RING_MS, THEME_MS, Tune, recording
from data.make_music import SCORES, Note, Score, notes


def level(sound, start, end):
    part = sound[round(start * RATE) : round(end * RATE)]
    return math.sqrt(sum(value * value for value in part) / len(part))


def test_steps_share_their_bar_and_a_dash_holds_a_note_over_the_bar_line():
    assert notes("C4 . D4+F#4 - | - A4", 10, 2) == [
        Note(10, 10.5, 60),
        Note(11, 13, 62),
        Note(11, 13, 66),
        Note(13, 14, 69),
    ]


@pytest.mark.parametrize("tune", Tune)
def test_each_recording_is_as_long_and_as_loud_as_its_score_says(tune):
    score, sound = Score(SCORES / f"{tune.value}.toml"), array("h", recording(tune))
    assert len(sound) == round((score.theme_seconds + score.build_seconds + RING_MS / 1000) * RATE)
    assert max(map(abs, sound)) / 32767 == pytest.approx(score.peak, abs=0.001)
    assert score.peak <= 0.5 and sound[-1] == 0


@pytest.mark.parametrize(("tune", "bell"), [(Tune.CLOCK, 30), (Tune.SAND, 24)])
def test_the_music_builds_strikes_its_chord_at_the_bell_and_repeats_without_a_click(tune, bell):
    sound, seam = array("h", recording(tune)), THEME_MS * RATE // 1000
    assert Score(SCORES / f"{tune.value}.toml").theme_seconds * 1000 == THEME_MS
    assert level(sound, bell - 3, bell) > 1.3 * level(sound, 0, 3)
    assert level(sound, bell, bell + 0.1) > 1.5 * level(sound, bell - 0.1, bell)
    assert sound[0] == sound[seam]


def test_all_the_music_is_under_three_megabytes():
    assert sum(path.stat().st_size for path in resource("music").iterdir()) < 3_000_000
