"""Keeps the screen from blanking while everyone is writing on paper."""

import contextlib
import threading
from queue import Empty, SimpleQueue

# In seconds. A game that has been left lying for so long lets the laptop sleep.
LONGEST_LULL = 30 * 60


class Awake:
    """Keeps the screen awake, from a thread of its own, since the desktop may be slow to answer, or never."""

    def __init__(self) -> None:
        self._wishes: SimpleQueue[bool] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def set(self, in_play: bool) -> None:
        """Call it at each move, too."""
        if in_play and not self._thread:
            self._thread = threading.Thread(target=self._serve, name="awake", daemon=True)
            self._thread.start()
        if self._thread:
            self._wishes.put(in_play)

    def _serve(self) -> None:
        while True:
            if self._wishes.get():
                with contextlib.suppress(Exception), contextlib.ExitStack() as awake:
                    # A desktop that cannot be kept awake is no error, and is not asked again at each move.
                    with contextlib.suppress(Exception):
                        from wakepy import keep  # noqa: PLC0415

                        awake.enter_context(keep.presenting(on_fail="pass"))
                    with contextlib.suppress(Empty):
                        while self._wishes.get(timeout=LONGEST_LULL):
                            pass
