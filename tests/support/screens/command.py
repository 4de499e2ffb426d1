"""Render every screen of Countdown Desktop to PNG. It needs no display, and leaves your games alone."""

import argparse
import os
import re
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from countdown_desktop.ui.i18n import LANGUAGES
from tests.support.screens import checks
from tests.support.screens.catalogue import TOURS, take_tour
from tests.support.screens.tour import CASTS


def _size(text):
    if not (match := re.fullmatch(r"([1-9]\d{2,3})x([1-9]\d{2,3})", text)):
        raise argparse.ArgumentTypeError("give a width and a height from 100 to 9999, like 1024x600")
    return int(match[1]), int(match[2])


def _arguments():
    parser = argparse.ArgumentParser(prog="launch.py screens", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=_size, default="1280x746", help="of the window (default: %(default)s)")
    parser.add_argument("--scale", choices=("1", "1.25", "1.5", "2", "3"), default="1", help="of the desktop")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument(
        "--cast", choices=CASTS, default="family", help="2 seats, 4, 6, 12, or 12 with long names"
    )
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--faults", action="store_true", help="list text that is too small, cut or broken")
    parser.add_argument("--tour", choices=TOURS, action="append", help="only this part; may be repeated")
    return vars(parser.parse_args())


def _tell(kind, context, message):
    # The offscreen platform says this of every window.
    if "propagateSizeHints" not in message:
        print(message, file=sys.stderr)


def main():
    options = _arguments()
    folder, tours = options.pop("folder"), options.pop("tour") or TOURS
    faults = options.pop("faults")
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_SCALE_FACTOR=options.pop("scale"))
    qInstallMessageHandler(_tell)
    application = QApplication(["screens", "-style", "Fusion"])

    def save(name, window):
        if not window.grab().save(str(path := folder / f"{name}.png")):
            raise OSError(f"cannot write {path}")
        print(path)
        for check in (checks.small_text, checks.cut_text, checks.broken_words) if faults else ():
            for fault in dict.fromkeys(check(window)):
                print(f"  {fault}")

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for tour in tours:
            with tempfile.TemporaryDirectory() as home:
                os.environ["COUNTDOWN_DESKTOP_HOME"] = home
                take_tour(tour, save, **options)
    except OSError as error:
        print(f"countdown-desktop: {error}", file=sys.stderr)
        return 2
    application.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
