"""Runs launch.py with Windows Python under Wine, on Linux. It takes the launcher's arguments.

python3 packaging/windows.py [ARGUMENT...]       countdown-desktop, with these arguments
python3 packaging/windows.py test [ARGUMENT...]  pytest, with no screen
python3 packaging/windows.py bundle              the self-contained app for Windows
python3 packaging/windows.py package             its installer
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # For the version number.

from wine.run import main

sys.exit(main(sys.argv[1:]))
