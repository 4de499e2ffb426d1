"""Wires storage, host and window together."""

import sys
from typing import TYPE_CHECKING

from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import say
from countdown_desktop.ui.jobs import end_jobs
from countdown_desktop.ui.shell.application import start_qt
from countdown_desktop.ui.shell.awake import Awake
from countdown_desktop.ui.shell.error_handler import ErrorHandler
from countdown_desktop.ui.shell.window import MainWindow

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host


def open_window(host: "Host | None" = None, warning: Reason | None = None) -> int:
    """Show the home page, or the hosted game, until the window is closed."""
    application = start_qt()
    window, awake = MainWindow(SettingsFile(), SystemTime()), Awake()
    sys.excepthook = ErrorHandler(window).catch
    window.played.connect(awake.set)
    if host:
        window.sit_at(host)
    if warning:
        window.page.show_error(say(warning))
    window.show()
    application.aboutToQuit.connect(end_jobs)
    return application.exec()
