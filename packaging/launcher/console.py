"""How the launcher talks. Standard output and piped input belong to the game, so it uses neither."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path


class CannotStart(Exception):
    """A failure to launch, whose text names the cause and says what to do."""


def say(message: str) -> None:
    if sys.stderr:
        print(f"countdown-desktop: {message}", file=sys.stderr, flush=True)


def can_ask() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def agrees(question: str) -> bool:
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def run_visibly(
    command: Sequence[str | Path], env: Mapping[str, str] | None = None, keep_open: Sequence[int] = ()
) -> bool:
    """Run an installer with its progress on standard error. True if it succeeded."""
    output = sys.stderr or subprocess.DEVNULL
    return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, env=env, pass_fds=keep_open)


def run_quietly(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
