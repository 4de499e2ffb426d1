"""Start Countdown Desktop from a checkout, installing whatever is missing first.

    python3 packaging/launch.py [ARGUMENT...]       countdown-desktop, with these arguments
    python3 packaging/launch.py test [ARGUMENT...]  pytest, with no screen
    python3 packaging/launch.py check               ruff, mypy and import-linter
    python3 packaging/launch.py bundle              a self-contained app
    python3 packaging/launch.py package             that app in an installer for this system
    python3 packaging/launch.py screens FOLDER      a picture of every screen

This file keeps to the syntax of the oldest Python 3, so that it can say that Python is too old.
"""

import os
import sys

OLDEST_PYTHON = (3, 11)
TOO_OLD = (
    "countdown-desktop: Python {0}.{1} or later is needed, and this is Python {2}.{3}.\n"
    "Install a newer one from https://www.python.org/downloads/ or with your package manager,\n"
    "then start again with it, for example: python{0}.{1} packaging/launch.py\n"
)


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.stderr.write(TOO_OLD.format(*(OLDEST_PYTHON + sys.version_info[:2])))
        return 2
    # Python leaves a script's folder off the path when it is run with -I or -P.
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))  # noqa: PTH120
    from launcher.tasks import launch

    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
