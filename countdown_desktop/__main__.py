import sys

from countdown_desktop.cli import main

if getattr(sys, "frozen", False):
    # The bundle has no other program to start for the process that reads a spreadsheet.
    from multiprocessing import freeze_support

    freeze_support()

if sys.argv[1:2] == ["--voice-process"]:
    # The window starts this itself, and the bundle has no other program for it to start.
    from countdown_desktop.ui.sound import voice_process

    sys.exit(voice_process.main(*sys.argv[2:]))

sys.exit(main())
