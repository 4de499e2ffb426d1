"""Lets long work on another thread stand aside while the window is at work.

Threads take turns with Python's lock, and sharing it makes a frame three times as slow.
"""

import threading
import time

# In seconds. A window that never says it has finished must not hold the work up.
LONGEST_WAIT = 0.1

_clear = threading.Event()
_clear.set()
_until = 0.0


def claim_the_way() -> None:
    global _until
    _until = time.monotonic() + LONGEST_WAIT
    _clear.clear()


def clear_the_way() -> None:
    _clear.set()


def give_way() -> None:
    """Call it every few milliseconds. On the window's own thread it does nothing."""
    if not _clear.is_set() and threading.current_thread() is not threading.main_thread():
        _clear.wait(_until - time.monotonic())
