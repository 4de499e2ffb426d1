"""Wires storage, host and window together."""

import sys
from typing import TYPE_CHECKING

from countdown_desktop.model.refusal import Reason
from countdown_desktop.ui.shell.application import start_qt
from countdown_desktop.ui.shell.frame import Frame

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host


def open_window(host: "Host | None" = None, warning: Reason | None = None) -> int:
    """Show the home page, or the hosted game, until the window is closed."""
    application = start_qt()
    frame = Frame()
    frame.appear()

    # Only now: these take as long again as all that came before.
    from countdown_desktop.host.stopwatch import SystemTime
    from countdown_desktop.storage.settings import SettingsFile
    from countdown_desktop.ui.i18n import say
    from countdown_desktop.ui.shell.error_handler import ErrorHandler
    from countdown_desktop.ui.shell.window import Window

    window = Window(SettingsFile(), SystemTime(), frame)
    sys.excepthook = ErrorHandler(window).catch
    if host:
        window.sit_at(host)
    if warning:
        window.page.complain(say(warning))
    frame.hold(window)
    return application.exec() if frame.isVisible() else 0
