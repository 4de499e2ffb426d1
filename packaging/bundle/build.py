"""Builds a self-contained app for this system, for people without Python, and tries it."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import smoke
from bundle.smoke import CHECKOUT

NAME = "countdown-desktop"
PACKAGING = CHECKOUT / "packaging"


def add_desktop_files(app: Path) -> None:
    """Add the desktop entry, metainfo and icons, laid out as ~/.local/share and /usr/share are."""
    (metainfo,) = (PACKAGING / "linux").glob("*.metainfo.xml")
    places = {
        f"applications/{NAME}.desktop": PACKAGING / "linux" / f"{NAME}.desktop",
        f"metainfo/{metainfo.name}": metainfo,
        f"icons/hicolor/256x256/apps/{NAME}.png": CHECKOUT / "resources" / "icon.png",
        f"icons/hicolor/scalable/apps/{NAME}.svg": CHECKOUT / "resources" / "icon.svg",
    }
    for place, source in places.items():
        target = app / "share" / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)


def build(out: Path) -> Path:
    with tempfile.TemporaryDirectory(prefix="countdown-bundle-") as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={work}"]
        if subprocess.call(
            [sys.executable, "-P", "-m", "PyInstaller", *options, PACKAGING / "bundle" / "app.spec"]
        ):
            sys.exit("PyInstaller could not build the app; its reason is above")
    if sys.platform == "darwin":
        return out / "Countdown Desktop.app"
    if sys.platform == "linux":
        add_desktop_files(out / NAME)
    return out / NAME


def try_out(app: Path) -> None:
    """Smoke-test a copy of the app in another folder, as it will be on another computer."""
    mac, suffix = sys.platform == "darwin", ".exe" if os.name == "nt" else ""
    with tempfile.TemporaryDirectory(prefix="countdown bundle ") as scratch:
        copy = shutil.copytree(app, Path(scratch, app.name), symlinks=True)
        programs, inside = (copy / "Contents/MacOS", "Contents/Resources") if mac else (copy, "_internal")
        smoke.check_files(copy / inside / "countdown_desktop")
        smoke.check_sound_parts(copy)
        smoke.check_voice(programs / f"{NAME}-gui{suffix}")
        smoke.check_play(programs / f"{NAME}{suffix}", programs / f"{NAME}-gui{suffix}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="launch.py bundle", description=__doc__)
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="the folder to build in (dist)")
    app = build(parser.parse_args().out.resolve())
    try_out(app)
    size = sum(path.stat().st_size for path in app.rglob("*") if path.is_file() and not path.is_symlink())
    print(f"built {app}: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
