import sys

from countdown_desktop.cli import main

sys.exit(main())
