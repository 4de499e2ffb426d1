"""Starts Qt for the window."""

import os
import signal
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from countdown_desktop.messages import sentence
from countdown_desktop.model.refusal import because
from countdown_desktop.storage.disk.folders import resource

_CANNOT_START = 2


def start_qt() -> QApplication:
    """Start Qt. Where it would abort for want of a screen or a library, print one line and exit."""
    heard: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt may first grumble about something else, such as the locale.
        if kind == QtMsgType.QtFatalMsg or str(context.category).startswith("qt.qpa"):
            heard.append(message)
        if kind == QtMsgType.QtFatalMsg:
            cause = heard[0].splitlines()[0].strip()
            print(
                f"countdown-desktop: {sentence(because('no_screen', cause=cause))}",
                file=sys.stderr,
                flush=True,
            )
            os._exit(_CANNOT_START)

    qInstallMessageHandler(listen)
    application = QApplication(["countdown-desktop", "-style", "Fusion"])
    qInstallMessageHandler(None)
    application.setApplicationName("Countdown Desktop")
    application.setDesktopFileName("countdown-desktop")
    application.setWindowIcon(QIcon(str(resource("icon.png"))))
    # Python would not see Ctrl+C until the next event. Every move is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application
