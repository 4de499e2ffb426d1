import os
import subprocess
import sys

import pytest

from countdown_desktop.model.clock import Clock
from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.storage.settings import Settings
from countdown_desktop.ui.sound.music import Tune
from countdown_desktop.ui.sound.sounds import Cue, Sounds, beat
from tests.support.listening import FakeSpeaker


def tick(sounds, left, length):
    sounds.keep_time(Clock(length * 1000, (length - left) * 1000), Tune.CLOCK)


def set_volume(sounds, volume, muted):
    sounds.apply(Settings(volume=volume, muted=muted, clock_sound="ticks"))


@pytest.fixture
def speaker():
    return FakeSpeaker()


@pytest.fixture
def cold(qapp, speaker):
    sounds = Sounds(open_speaker=speaker.open)
    set_volume(sounds, 100, False)
    return sounds


@pytest.fixture
def sounds(qapp, cold):
    cold.warm_up()
    qapp.processEvents()
    return cold


def test_every_sound_asked_for_is_bundled_and_every_bundled_sound_is_used(sounds, speaker):
    for cue in Cue:
        sounds.play(cue)
    for seat in range(12):
        sounds.buzz(seat)
    for left in range(30, -1, -1):
        tick(sounds, left, 30)
    assert set(speaker.played) == {path.stem for path in resource("sounds").iterdir()}


@pytest.mark.parametrize("length", [1, 5, 6, 7, 15, 30, 60, 600])
def test_the_beat_builds_to_the_end_of_any_clock(length):
    beats = [beat(left, length) for left in range(length, 0, -1)]
    stages = [name[-1] for name in beats[:-5]]
    assert beats[-5:] == ["last-5", "last-4", "last-3", "last-2", "last-1"][-length:]
    assert stages == sorted(stages) and set(stages) <= set("123")
    assert length < 15 or set(stages) == set("123")


def test_more_time_than_the_clock_began_with_is_the_calmest_beat():
    assert beat(30, 15) == beat(30, 5) == "tick-1"


def test_no_clock_and_no_time_left_have_no_beat(sounds, speaker):
    tick(sounds, 0, 30)
    tick(sounds, 12, 0)
    assert speaker.played == []


def test_a_pause_cuts_the_beat_and_not_the_buzzer(sounds, speaker):
    tick(sounds, 3, 30)
    sounds.buzz(1)
    sounds.stop_clock()
    assert speaker.played == ["last-3", "buzzer-2"]
    assert speaker.stopped == ["last-3"]


def test_the_first_sounds_open_the_speaker_once_and_only_after_the_key_is_handled(qapp, cold, speaker):
    cold.play(Cue.CARD)
    cold.play(Cue.CARD)
    cold.play(Cue.PEG)
    assert speaker.opened == 0
    qapp.processEvents()
    assert (speaker.opened, speaker.played) == (1, ["card", "peg"])


def test_a_beat_paused_before_the_speaker_opens_is_never_heard(qapp, cold, speaker):
    tick(cold, 30, 30)
    cold.stop_clock()
    qapp.processEvents()
    assert speaker.played == []


@pytest.mark.parametrize("silence", [(80, True), (0, False)])
def test_nothing_loads_while_silenced_and_nothing_is_saved_up(qapp, cold, speaker, silence):
    cold.play(Cue.DICE)
    set_volume(cold, *silence)
    cold.warm_up()
    cold.buzz(0)
    qapp.processEvents()
    assert speaker.opened == 0
    set_volume(cold, 50, False)
    cold.play(Cue.RIGHT)
    qapp.processEvents()
    assert (speaker.played, speaker.loudness) == (["right"], 0.25)


def test_muting_silences_what_is_playing(sounds, speaker):
    sounds.play(Cue.WINNER)
    set_volume(sounds, 80, True)
    sounds.play(Cue.CARD)
    assert (speaker.played, speaker.loudness) == (["winner"], 0)


def test_a_missing_speaker_is_looked_for_once(qapp):
    tries = []
    sounds = Sounds(open_speaker=lambda: tries.append("open"))
    for _ in range(3):
        tick(sounds, 9, 30)
        sounds.buzz(0)
        qapp.processEvents()
    assert tries == ["open"]


@pytest.mark.parametrize("prelude", ["pass", "sys.modules['PySide6.QtMultimedia'] = None"])
def test_the_real_speaker_loads_late_and_says_nothing_when_it_cannot_play(tmp_path, prelude):
    script = f"""
import sys
from PySide6.QtCore import QCoreApplication
from countdown_desktop.model.clock import Clock
from countdown_desktop.ui.sound.music import Tune
from countdown_desktop.ui.sound.sounds import Sounds
app = QCoreApplication([])
folders = app.libraryPaths()
sounds = Sounds()
assert "PySide6.QtMultimedia" not in sys.modules
{prelude}
for _ in range(2):
    sounds.buzz(0)
    sounds.keep_time(Clock.of(30), Tune.CLOCK)
    app.processEvents()
sounds.stop_clock()
assert app.libraryPaths() == folders
"""
    no_server = {"PULSE_SERVER": f"unix:{tmp_path / 'none'}", "PIPEWIRE_REMOTE": str(tmp_path / "none")}
    run = subprocess.run([sys.executable, "-c", script], env=os.environ | no_server, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
