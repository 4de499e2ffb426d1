"""When keys and clicks are listened for: the application's event filter, and two ways to do without it.

Qt calls the filter for every event of every object, which doubles the time to make a page or a dialog.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QEventLoop, QObject
from shiboken6 import isValid

_listeners: list[QObject] = []


def listen(listener: QObject) -> None:
    _listeners.append(listener)
    if application := QCoreApplication.instance():
        application.installEventFilter(listener)


def stop_listening(listener: QObject) -> None:
    if listener in _listeners:
        _listeners.remove(listener)
    if application := QCoreApplication.instance():
        application.removeEventFilter(listener)


def paint_meanwhile() -> None:
    """One turn of the event loop, in which keys and clicks are kept for the next."""
    QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    # Under X11, Qt would not look at them again until something else happened.
    QAbstractEventDispatcher.instance().wakeUp()


@contextmanager
def unheard() -> Iterator[None]:
    """No key or click is missed: listening starts again as soon as an event loop turns, as in a dialog."""
    resting, dispatcher = list(_listeners), QAbstractEventDispatcher.instance()
    for listener in resting:
        stop_listening(listener)

    def listen_again() -> None:
        while turns:
            QObject.disconnect(turns.pop())
        while resting:
            if isValid(listener := resting.pop(0)):
                listen(listener)

    # Which of the two comes first in a turn depends on the system.
    turns = [each.connect(listen_again) for each in (dispatcher.awake, dispatcher.aboutToBlock) if resting]
    try:
        yield
    finally:
        listen_again()
