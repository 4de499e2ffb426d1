"""Builds the self-contained app, tries it, and wraps it in this system's package."""

import argparse
import sys
import tempfile
from pathlib import Path

from bundle import build as bundle
from bundle.smoke import CHECKOUT
from installers import debian, macos, windows
from launcher.console import CannotStart, say
from launcher.tasks import CANNOT_START


def main() -> int:
    parser = argparse.ArgumentParser(prog="launch.py package", description=__doc__)
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="the folder to build in (dist)")
    out = parser.parse_args().out.resolve()
    system = {"win32": windows, "darwin": macos}.get(sys.platform, debian)
    try:
        system.require_tools()
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="countdown-package-") as work:
            app = bundle.build(Path(work))
            bundle.try_out(app)
            package = system.wrap(app, out)
    except (CannotStart, OSError) as error:
        say(str(error))
        return CANNOT_START
    print(f"built {package}: {package.stat().st_size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
