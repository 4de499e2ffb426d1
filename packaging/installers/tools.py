"""Runs the programs that make packages."""

import shutil
import subprocess
from pathlib import Path

from launcher.console import CannotStart


def require(tool: str, advice: str) -> None:
    if not shutil.which(tool):
        raise CannotStart(f"making the package needs {tool}. {advice}")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Return the program's output, or stop with its reason."""
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise CannotStart(f"{command[0]} failed:\n{done.stdout}{done.stderr}".strip())
    return done.stdout
