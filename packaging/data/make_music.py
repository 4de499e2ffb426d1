"""Renders the scores in music/ to resources/music/. On Debian it needs fluidsynth and fluid-soundfont-gm.

A score has a table for each instrument: its General MIDI `program` (none for the drum kit), its `loudness`
in the theme and at the last chord, and what it plays in three sections. The `theme` is repeated for a long
clock, the `build` follows it once, and the `chord` falls on the bell.

Bars are parted by `|`, and the steps of a bar share it equally. A step is a note (`F#5`, where C4 is
middle C), several at once (`D4+A4`), `-` to hold the step before, or `.` for a rest.
"""

import math
import struct
import subprocess
import sys
import tempfile
import tomllib
import wave
from array import array
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

SCORES = Path(__file__).resolve().parent / "music"
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "music"
SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
RATE = 22050
RING_SECONDS = 2

_CHORD_SECONDS = 0.9
_DRUM_CHANNEL = 9
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SEAM = RATE // 200


class Note(NamedTuple):
    start: float
    end: float
    pitch: int


class Score:
    def __init__(self, path: Path) -> None:
        text = tomllib.loads(path.read_text(encoding="utf-8"))
        self.bar_seconds: float = text.pop("bar_seconds")
        self.peak: float = text.pop("peak")
        self.parts: list[dict[str, Any]] = list(text.values())
        self.theme_seconds, self.build_seconds = self._seconds("theme"), self._seconds("build")

    def _seconds(self, section: str) -> float:
        bars = {part[section].count("|") + 1 for part in self.parts if section in part}
        if len(bars) > 1:
            raise ValueError(f"the parts of the {section} differ in length: {sorted(bars)} bars")
        return max(bars, default=0) * self.bar_seconds


def pitch(name: str) -> int:
    """Return a note's MIDI number."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#")


def notes(bars: str, start: float, bar_seconds: float) -> list[Note]:
    """Read one section of a part, which begins at `start` seconds."""
    finished: list[Note] = []
    sounding: list[Note] = []
    for number, bar in enumerate(bars.split("|")):
        for place, step in enumerate(steps := bar.split()):
            begins, ends = (start + bar_seconds * (number + at / len(steps)) for at in (place, place + 1))
            if step == "-":
                sounding = [note._replace(end=ends) for note in sounding]
            else:
                finished += sounding
                sounding = [Note(begins, ends, pitch(name)) for name in step.split("+") if name != "."]
    return finished + sounding


def _events(score: Score) -> Iterator[tuple[float, bytes]]:
    """Yield MIDI messages with their times. The theme is played twice, so that its echo runs into itself."""
    build = 2 * score.theme_seconds
    bell = build + score.build_seconds
    channels = (channel for channel in range(16) if channel != _DRUM_CHANNEL)
    for part in score.parts:
        channel = next(channels) if "program" in part else _DRUM_CHANNEL
        yield 0, bytes([0xC0 | channel, part.get("program", 0)])
        played = notes(part["chord"], bell, _CHORD_SECONDS)
        for section, start in (("theme", 0), ("theme", score.theme_seconds), ("build", build)):
            played += notes(part.get(section, ""), start, score.bar_seconds)
        soft, loud = part["loudness"]
        for note in played:
            force = round(soft + (loud - soft) * max(0, note.start - build) / score.build_seconds)
            yield note.start, bytes([0x90 | channel, note.pitch, force])
            yield note.end - 0.01, bytes([0x80 | channel, note.pitch, 0])
    yield bell + RING_SECONDS, b"\xff\x2f\x00"  # The end of the track.


def midi_file(score: Score) -> bytes:
    """Write the score as a standard MIDI file, with one tick a millisecond at the default tempo."""
    track, before = bytearray(), 0
    for seconds, message in sorted(_events(score), key=lambda event: event[0]):
        wait, before = round(seconds * 1000) - before, round(seconds * 1000)
        track += bytes([0x80 | wait >> 7, wait & 0x7F]) + message
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _synthesise(score: Score) -> list[float]:
    """Play the score through FluidSynth in mono, at twice the rate, since it lets high notes alias."""
    with tempfile.TemporaryDirectory() as work:
        midi, raw = Path(work, "score.mid"), Path(work, "sound.raw")
        midi.write_bytes(midi_file(score))
        options = f"-niq -C 0 -r {2 * RATE} -T raw -O float -o synth.reverb.room-size=0.5".split()
        subprocess.run(["fluidsynth", *options, "-F", raw, SOUND_FONT, midi], check=True)
        stereo = array("f", raw.read_bytes())
    return [left + right for left, right in zip(stereo[::2], stereo[1::2], strict=True)]


def _halve_rate(sound: Sequence[float], reach: int = 24) -> list[float]:
    """Keep every other sample, after a windowed-sinc filter has taken out what they cannot hold."""
    taps = [
        (math.sin(0.45 * math.pi * at) / (math.pi * at) if at else 0.45)
        * math.cos(math.pi * at / (2 * reach)) ** 2
        for at in range(-reach, reach + 1)
    ]
    padded = [0.0] * reach + list(sound)
    return [sum(map(mul, taps, padded[at : at + len(taps)])) for at in range(0, len(sound), 2)]


def render(score: Score) -> list[float]:
    """Return the theme, the build and the chord's ring, scaled to the score's peak."""
    theme = round(score.theme_seconds * RATE)
    length = theme + round((score.build_seconds + RING_SECONDS) * RATE)
    sound = _halve_rate(_synthesise(score)[2 * theme : 2 * (theme + length)])
    # The theme's end must lead into its own start as smoothly as into the build, or a long clock clicks.
    for at in range(_SEAM if theme else 0):
        sound[at] += (sound[theme + at] - sound[at]) * (1 - at / _SEAM)
    scale = score.peak / max(map(abs, sound))
    return [value * scale * min(1, (length - 1 - at) / (RATE / 2)) for at, value in enumerate(sound)]


def make(folder: Path) -> None:
    for path in sorted(SCORES.glob("*.toml")):
        with wave.open(str(folder / f"{path.stem}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(value * 32767) for value in render(Score(path)))))


if __name__ == "__main__":
    if not SOUND_FONT.exists():
        sys.exit(f"{SOUND_FONT} is missing. On Debian, install fluidsynth and fluid-soundfont-gm.")
    make(FOLDER)
