"""Installs the app in a new environment outside the checkout, then plays and prints with it.

It needs the network, Xvfb and xdotool, and about 1 GB in the temporary folder until it ends.
"""

import argparse
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from bundle import smoke
from bundle.smoke import CHECKOUT
from tests.real_window.driver import why_no_screen


def pip(python: Path, *words: str | Path) -> None:
    subprocess.run([python, "-I", "-m", "pip", "--disable-pip-version-check", "--quiet", *words], check=True)


def check(scratch: Path, *, from_git: bool) -> None:
    environment = scratch / "new environment"
    venv.create(environment, with_pip=True, symlinks=True)
    python = environment / "bin" / "python"
    if from_git:
        # pip sees only what is committed, so that is what the installed files are compared with.
        source = scratch / "committed"
        subprocess.run(["git", "clone", "--quiet", CHECKOUT, source], check=True)
        requirement = f"git+{source.as_uri()}"
    else:
        source = CHECKOUT
        pip(python, "wheel", "--no-deps", "--wheel-dir", scratch, source)
        (wheel,) = scratch.glob("*.whl")
        print(f"built {wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        requirement = str(wheel)
    pip(python, "install", "--no-compile", requirement)
    (package,) = environment.glob("lib/python*/site-packages/countdown_desktop")
    smoke.check_files(package, source)
    smoke.check_play(python.with_name("countdown-desktop"), python.with_name("countdown-desktop-gui"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit by a git+file:// URL")
    args = parser.parse_args()
    if reason := why_no_screen():
        parser.error(reason)
    with tempfile.TemporaryDirectory(prefix="countdown-wheel-") as scratch:
        try:
            check(Path(scratch), from_git=args.git)
        except subprocess.CalledProcessError as failure:
            sys.exit(str(failure))
