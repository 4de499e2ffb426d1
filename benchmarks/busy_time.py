"""The longest that the window goes without reading a key: python benchmarks/busy_time.py [SCENE...]

Each scene runs in a newly started app, with sound and motion on, so whatever is loaded on first use counts.
It needs a screen as large as the window: `xvfb-run -s "-screen 0 1920x1080x24" python ...` will do.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from statistics import quantiles
from unittest.mock import patch

from busy_scenes import SCENES, fill_the_household
from busy_watch import TOP, Watch, support
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from countdown_desktop.app import open_window
from countdown_desktop.ui.shell.window import MainWindow

TARGET = 50


def run(scene: str, size: tuple[int, int]) -> Watch:
    """The app starts as it does for a player, but on a clock that the scene moves."""
    watches: list[Watch] = []

    def play(_: QApplication) -> int:
        (window,) = (each for each in QApplication.allWidgets() if isinstance(each, MainWindow))
        watch = Watch(window)
        watch.rest("just after the launch", 3000)
        SCENES[scene](watch)
        watches.append(watch)
        return 0

    with (
        patch("countdown_desktop.host.stopwatch.SystemTime", support("fake_time").FakeTime),
        patch("countdown_desktop.ui.shell.frame.size_for", return_value=QSize(*size)),
        patch.object(QApplication, "exec", play),
    ):
        open_window()
    return watches[0]


def tell(scene: str, watch: Watch, most: int) -> None:
    busy = [each.milliseconds for each in watch.stretches if each.milliseconds >= 1]
    over = sorted((each for each in watch.stretches if each.milliseconds > TARGET), reverse=True)
    slowest = max(watch.waits)
    print(
        f"{scene}: longest {max(busy):.0f} ms, "
        f"99% within {quantiles(busy, n=100, method='inclusive')[-1]:.0f}; "
        f"{len(over)} of {len(busy)} over {TARGET}; "
        f"slowest page {slowest.milliseconds:.0f} ms, after {slowest.after}"
    )
    for each in over[:most]:
        print(f"  {each.milliseconds:4.0f} ms  {each.after}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    parser.add_argument("--size", default="1280x746", help="of the window (default: %(default)s)")
    parser.add_argument("--list", type=int, default=5, help="how many of each scene's stalls to name")
    parser.add_argument("--stage", choices=("fill", "play"), help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"no such scene: {', '.join(sorted(unknown))}")
    if options.stage == "fill":
        fill_the_household(*options.scenes)
    elif options.stage == "play":
        width, height = map(int, options.size.split("x"))
        tell(options.scenes[0], run(options.scenes[0], (width, height)), options.list)
    else:
        command = [sys.executable, __file__, f"--size={options.size}", f"--list={options.list}"]
        # An installed app has its modules compiled.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        subprocess.run([sys.executable, "-m", "compileall", "-q", TOP / "countdown_desktop"], check=True)
        for scene in options.scenes or SCENES:
            with tempfile.TemporaryDirectory() as os.environ["COUNTDOWN_DESKTOP_HOME"]:
                for stage in ("fill", "play"):
                    subprocess.run([*command, f"--stage={stage}", scene], check=True)


if __name__ == "__main__":
    main()
