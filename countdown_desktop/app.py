"""Wires storage, host and window together."""

import gc
import sys
from typing import TYPE_CHECKING

from countdown_desktop.model.refusal import Reason

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host


def open_window(host: "Host | None" = None, warning: Reason | None = None) -> int:
    """Show the home page, or the hosted game, until the window is closed."""
    # Starting makes many objects and no garbage, so looking for some only delays the first page.
    gc.disable()
    from countdown_desktop.ui.shell.application import start_qt
    from countdown_desktop.ui.shell.frame import Frame

    application = start_qt()
    frame = Frame()
    frame.appear()

    # Only now, while the desktop is putting the frame up.
    from countdown_desktop.host.stopwatch import SystemTime
    from countdown_desktop.storage.settings import SettingsFile
    from countdown_desktop.ui.i18n import say
    from countdown_desktop.ui.shell.error_handler import ErrorHandler
    from countdown_desktop.ui.shell.window import MainWindow

    window = MainWindow(SettingsFile(), SystemTime(), frame)
    sys.excepthook = ErrorHandler(window).catch
    if host:
        window.sit_at(host)
    if warning:
        window.page.show_error(say(warning))
    frame.hold(window)

    from countdown_desktop.ui.canvas.chores import Chores
    from countdown_desktop.ui.shell.awake import Awake
    from countdown_desktop.ui.shell.warming import warming

    awake = Awake()
    window.played.connect(awake.set)
    window.listen()
    Chores(window, warming(window))
    gc.freeze()
    gc.enable()
    return application.exec() if frame.isVisible() else 0
