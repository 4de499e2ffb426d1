"""The application's event filter, and a way to do without it while widgets are made.

Qt calls it for every event of every object, and in Python that doubles the time to make a page or a dialog.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QObject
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
