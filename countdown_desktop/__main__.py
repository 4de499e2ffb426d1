import sys

from countdown_desktop.cli import main

if getattr(sys, "frozen", False):
    # The bundle has no other program to start for the process that reads a spreadsheet.
    from multiprocessing import freeze_support

    freeze_support()

sys.exit(main())
