"""Work in another process, which talks back through a pipe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

# How long to wait for a word from it, before looking for a Cancel.
WAIT_SECONDS = 0.05


@contextmanager
def child_doing(work: Callable[[T, Any], None], what: T) -> Iterator[Any]:
    """Run `work` in a child process, and yield our end of a pipe to it. Leaving ends the process."""
    # Slow to import, and few runs need it.
    import multiprocessing  # noqa: PLC0415

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=work, args=(what, theirs), daemon=True)
    with ours:
        with theirs:
            child.start()
        try:
            yield ours
        finally:
            child.kill()
            child.join()
