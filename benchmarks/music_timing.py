"""Records the real app through PulseAudio, and measures how far the music's last chord falls from the bell.

    python benchmarks/music_timing.py [--runs N] [PROGRAM]

Each run plays a conundrum at full volume with Read aloud on, and pauses once. It needs Xvfb, xdotool, parec
and a PulseAudio server on which nothing else is playing; a null sink will do.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Sequence
from operator import mul
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

from countdown_desktop.storage.settings import VERSION
from countdown_desktop.ui.sound.music import RATE, Tune, ending_in, read_samples
from tests.real_window.driver import Laptop, Word, virtual_screen

CLOCK_SECONDS = 30
STEP = 5  # The search adds up this many samples at a time.
MATCH_SECONDS, SEARCH_SECONDS = 0.25, 4


def record_round(program: Sequence[Word], home: Path, display: str, pause_at: float) -> Sequence[int]:
    settings = {"version": VERSION, "volume": 100, "read_aloud": True}
    (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    recorder = f"parec -d @DEFAULT_MONITOR@ --format=s16le --channels=1 --rate={RATE} --latency-msec=20"
    with (home / "heard.raw").open("wb") as file, subprocess.Popen(recorder.split(), stdout=file) as parec:
        try:
            with Laptop(program, home, display).play("countdown", rounds="C") as app:
                time.sleep(4)
                app.act("Return", "TurnCard")
                time.sleep(pause_at)
                app.act("space", "PushSwitch")
                time.sleep(2)
                app.act("space", "Resume")
                time.sleep(CLOCK_SECONDS - pause_at - 1)
                app.saved("EndClock")
                time.sleep(2)
        finally:
            parec.terminate()
    heard = (home / "heard.raw").read_bytes()
    return array("h", heard[: len(heard) // 2 * 2])


def coarse(sound: Sequence[int]) -> list[int]:
    return [sum(sound[at : at + STEP]) for at in range(0, len(sound), STEP)]


def find(sound: Sequence[int], heard: list[int]) -> tuple[float, float]:
    """Return the millisecond at which the sound's opening best matches what was heard, and how well."""
    opening = coarse(sound[: round(MATCH_SECONDS * RATE)])
    windows = (heard[at : at + len(opening)] for at in range(len(heard) - len(opening)))
    best, at = max((sum(map(mul, opening, window)), at) for at, window in enumerate(windows))
    return at * STEP * 1000 / RATE, best / math.hypot(*opening) / math.hypot(*heard[at : at + len(opening)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("program", nargs="*", default=[sys.executable, "-m", "countdown_desktop"])
    args = parser.parse_args()
    bell = array("h", read_samples("sounds", "time-up"))
    chord = array("h", ending_in(Tune.CLOCK, 0))
    for run in range(args.runs):
        pause_at = 2 + 25 * (run + 0.5) / args.runs
        with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
            heard = record_round(args.program, Path(home), display, pause_at)
        ending = coarse(heard[-SEARCH_SECONDS * RATE :])
        (chord_ms, chord_match), (bell_ms, bell_match) = find(chord, ending), find(bell, ending)
        print(
            f"paused at {pause_at:4.1f} s: chord {chord_ms - bell_ms:+4.0f} ms from the bell "
            f"(correlations {chord_match:.2f}, {bell_match:.2f}); "
            f"loudest sample {max(map(abs, heard)) / 32768:.0%} of full scale"
        )


if __name__ == "__main__":
    main()
