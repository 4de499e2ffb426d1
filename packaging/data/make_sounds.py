"""Makes every sound in resources/sounds/ from sine waves and seeded noise."""

import math
import random
import struct
import wave
from collections.abc import Iterable
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 22050

Sound = list[float]
# A voice's partials: (multiple of the pitch, loudness).
Timbre = tuple[tuple[float, float], ...]

WOOD: Timbre = ((1, 1), (4, 0.18))
BELL: Timbre = ((1, 1), (2, 0.4), (3, 0.15), (4.2, 0.08))
FLUTE: Timbre = ((1, 1), (2, 0.2), (3, 0.06))
REED: Timbre = ((1, 1), (3, 0.3), (5, 0.1))
HORN: Timbre = ((1, 1), (2, 0.55), (3, 0.3), (4, 0.12))


def hertz(note: float) -> float:
    """Return the frequency of a MIDI note: 60 is middle C."""
    return 440 * math.pow(2, (note - 69) / 12)


def tone(note: float, seconds: float, voice: Timbre, *, decay: float = 5, slide: float = 0) -> Sound:
    """Make one note. It fades by `decay` powers of e and slides by `slide` semitones over its length."""
    count = round(seconds * RATE)
    samples, phase = [], 0.0
    for index in range(count):
        gone = index / count
        phase += math.tau * hertz(note + slide * gone) / RATE
        # High partials die first, as they do in anything struck.
        samples.append(
            sum(loud * math.sin(phase * at) * math.exp(-decay * gone * math.sqrt(at)) for at, loud in voice)
        )
    return eased(samples)


def rustle(seconds: float, seed: int) -> Sound:
    """Make noise with its hiss taken off, swelling and dying."""
    chance, count = random.Random(seed), round(seconds * RATE)
    samples, level = [], 0.0
    for index in range(count):
        level += 0.25 * (2 * chance.random() - 1 - level)
        samples.append(level * math.sin(math.pi * index / count) ** 2)
    return samples


def eased(sound: Sound) -> Sound:
    """Fade a sound in and out, since one that starts or stops dead clicks."""
    rise, fall = 0.003 * RATE, 0.015 * RATE
    return [value * min(1, at / rise, (len(sound) - 1 - at) / fall) for at, value in enumerate(sound)]


def mix(parts: Iterable[tuple[float, float, Sound]], peak: float) -> Sound:
    """Lay (start in seconds, loudness, sound) over each other, and scale the whole to `peak`."""
    whole: Sound = []
    for start, loudness, sound in parts:
        first = round(start * RATE)
        whole += [0.0] * (first + len(sound) - len(whole))
        for at, value in enumerate(sound, first):
            whole[at] += loudness * value
    scale = peak / max(map(abs, whole))
    return [value * scale for value in whole]


def tune(notes: list[int], step: float, ring: float, voice: Timbre, peak: float, decay: float = 5) -> Sound:
    return mix(((at * step, 1, tone(note, ring, voice, decay=decay)) for at, note in enumerate(notes)), peak)


def clock() -> dict[str, Sound]:
    """Make a beat for each second: three stages of tick and tock, then five that climb to the chime."""
    sounds = {}
    for name, note in (("tick", 74), ("tock", 69)):
        beat, echo = tone(note, 0.12, WOOD), tone(note - 5, 0.1, WOOD)
        bass = tone(note - 12, 0.3, FLUTE)
        sounds[f"{name}-1"] = mix([(0, 1, beat)], 0.2)
        sounds[f"{name}-2"] = mix([(0, 1, beat), (0.5, 0.6, echo)], 0.26)
        sounds[f"{name}-3"] = mix([(0, 1, beat), (0, 0.7, bass), (0.5, 0.7, echo), (0.75, 0.5, echo)], 0.34)
    for left, note in zip((5, 4, 3, 2, 1), (76, 78, 79, 81, 85), strict=True):
        patter = [(at / 4, 0.45, tone(69, 0.08, WOOD)) for at in range(4)]
        sounds[f"last-{left}"] = mix([(0, 1, tone(note, 0.5, BELL)), *patter], 0.56 - 0.03 * left)
    sounds["time-up"] = mix([(0, 1, tone(note, 1.4, BELL)) for note in (62, 69, 78, 86)], 0.5)
    return sounds


def buzzers() -> dict[str, Sound]:
    """Make the buzzers. Each differs in voice or rhythm as well as pitch: few people can name a pitch."""

    def held(note: int, voice: Timbre, slide: int = 0) -> Sound:
        return mix([(0, 1, tone(note, 0.42, voice, decay=0.9, slide=slide))], 0.5)

    calls = [
        tune([81], 0, 0.6, BELL, 0.7, decay=3),
        tune([57, 57], 0.2, 0.17, HORN, 0.6, decay=0.7),
        held(67, FLUTE, slide=12),
        tune([72, 72, 72], 0.13, 0.1, REED, 0.5, decay=0.7),
        tune([83, 79], 0.2, 0.4, BELL, 0.7, decay=3),
        held(64, REED),
        tune([75, 77] * 4, 0.06, 0.07, FLUTE, 0.5, decay=0.5),
        held(76, HORN, slide=-12),
        tune([62, 69], 0.18, 0.2, HORN, 0.6, decay=0.7),
        tune([88] * 5, 0.08, 0.16, WOOD, 0.65, decay=3),
        tune([65, 60, 65], 0.15, 0.14, REED, 0.5, decay=0.7),
        tune([85, 80, 73, 68], 0.1, 0.22, WOOD, 0.7, decay=3),
    ]
    return {f"buzzer-{number}": call for number, call in enumerate(calls, 1)}


def table() -> dict[str, Sound]:
    bounces = ((0, 79), (0.05, 84), (0.13, 76), (0.19, 82), (0.28, 86), (0.35, 78), (0.41, 83), (0.45, 80))
    climb = [(0.14 * at, 1, tone(note, 0.3, BELL)) for at, note in enumerate((67, 72, 76, 74, 77, 81))]
    chord = [(0.95, 0.6, tone(note, 1.2, BELL, decay=4)) for note in (60, 76, 79, 84)]
    return {
        "card": mix([(0, 1, rustle(0.09, seed=1)), (0.07, 0.6, tone(55, 0.05, WOOD))], 0.3),
        "dice": mix([(start, 1 - start, tone(note, 0.04, WOOD, slide=-3)) for start, note in bounces], 0.4),
        "peg": mix([(0, 1, tone(72, 0.07, WOOD, slide=7))], 0.3),
        "right": tune([72, 76, 79, 84], 0.07, 0.45, BELL, 0.55),
        "wrong": tune([63, 58], 0.2, 0.35, FLUTE, 0.45, decay=2.5),
        "winner": mix(climb + chord, 0.7),
    }


def write(path: Path, sound: Sound) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(sound)}h", *(round(value * 32767) for value in sound)))


def make(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in (clock() | buzzers() | table()).items():
        write(folder / f"{name}.wav", sound)


if __name__ == "__main__":
    make(FOLDER)
