"""A disk image with the app beside a link to Applications, to drag it onto."""

import platform
import tempfile
from pathlib import Path

from countdown_desktop import __version__
from installers.tools import require, run

_FIRST_START = """\
Drag Countdown Desktop onto Applications, and open it from there.

The app is not signed with an Apple certificate, so macOS blocks it the first time:

1. Press Done on the message that says that it was not opened.
2. Open System Settings, then Privacy & Security, and scroll down to Security.
3. Press Open Anyway beside Countdown Desktop, and give your password.

Before macOS 15, hold Control, click the app and choose Open instead.
"""


def require_tools() -> None:
    require("hdiutil", "It is part of macOS.")


def wrap(app: Path, out: Path) -> Path:
    image = out / f"countdown-desktop-{__version__}-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as disk:
        # ditto keeps the links and attributes that the app's signature covers.
        run("ditto", app, Path(disk, app.name))
        Path(disk, "Applications").symlink_to("/Applications")
        Path(disk, "Read me first.txt").write_text(_FIRST_START, encoding="utf-8")
        run("hdiutil", "create", "-ov", "-format", "UDZO", "-volname", app.stem, "-srcfolder", disk, image)
    return image
