"""Wires storage, host and window together."""

import sys
from typing import TYPE_CHECKING

from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.refusal import Reason
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.application import start_qt
from countdown_desktop.ui.i18n import say
from countdown_desktop.ui.mishaps import Mishaps
from countdown_desktop.ui.window import Window

if TYPE_CHECKING:
    from countdown_desktop.host.host import Host


def open_window(settings: SettingsFile, host: "Host | None" = None, warning: Reason | None = None) -> int:
    """Show the home page, or the hosted game, until the window is closed."""
    application = start_qt()
    window = Window(settings, SystemTime())
    sys.excepthook = Mishaps(window).catch
    if host:
        window.sit_at(host)
    if warning:
        window.page.complain(say(warning))
    window.show()
    return application.exec()
