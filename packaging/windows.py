"""Runs launch.py with Windows Python under Wine, on Linux. It takes the launcher's arguments.

python3 packaging/windows.py [ARGUMENT...]       countdown-desktop, with these arguments
python3 packaging/windows.py test [ARGUMENT...]  pytest, with no screen
python3 packaging/windows.py bundle              the self-contained app for Windows
"""

import sys

from wine.run import main

sys.exit(main(sys.argv[1:]))
