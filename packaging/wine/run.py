"""Hands a command line to the launcher on the Windows computer."""

import argparse
import contextlib
import os
import stat
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from installers import windows
from launcher import folders
from launcher.console import CannotStart, say
from launcher.tasks import CANNOT_START, CHECKOUT, INTERRUPTED
from wine.computer import Computer, windows_path


def call_with_pipes(command: Sequence[str], variables: Mapping[str, str]) -> int:
    """Run a command with `cat` between it and any file that is a standard stream.

    Python under Wine cannot start with a Linux file as one.
    """
    is_file = [stat.S_ISREG(os.fstat(number).st_mode) for number in range(3)]
    with contextlib.ExitStack() as cats:
        stdin = stdout = stderr = None
        if is_file[0]:
            stdin = cats.enter_context(subprocess.Popen(["cat"], stdout=subprocess.PIPE)).stdout
        if is_file[1]:
            stdout = cats.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE)).stdin
        if is_file[2] and os.path.sameopenfile(1, 2):
            stderr = stdout  # One pipe keeps the two in order.
        elif is_file[2]:
            stderr = cats.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=2)).stdin
        return subprocess.call(command, env=variables, stdin=stdin, stdout=stdout, stderr=stderr)


def _package(computer: Computer, words: Sequence[str]) -> int:
    """Build the bundle under Wine, and the installer with Linux's own NSIS."""
    parser = argparse.ArgumentParser(prog="windows.py package")
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="the folder to build in (dist)")
    out, work = parser.parse_args(words).out.resolve(), computer.folder / "bundle"
    windows.require_tools()
    out.mkdir(parents=True, exist_ok=True)
    command = [*computer.launcher(), "bundle", "--out", windows_path(work)]
    if not (code := call_with_pipes(command, computer.variables())):
        print(f"built {windows.wrap(work / 'countdown-desktop', out)}")
    return code


def main(words: Sequence[str]) -> int:
    computer = Computer(folders.in_cache(CHECKOUT, "windows"))
    try:
        computer.start()
        computer.copy_in(CHECKOUT)
        if words and words[0] == "package":
            return _package(computer, words[1:])
        return call_with_pipes([*computer.launcher(), *words], computer.variables())
    except (CannotStart, OSError, subprocess.CalledProcessError) as error:
        say(str(error))
        return CANNOT_START
    except KeyboardInterrupt:
        return INTERRUPTED
