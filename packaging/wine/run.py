"""Hands a command line to the launcher on the Windows computer."""

import contextlib
import os
import stat
import subprocess
from collections.abc import Mapping, Sequence

from launcher import folders
from launcher.console import CannotStart, say
from launcher.tasks import CANNOT_START, CHECKOUT, INTERRUPTED
from wine.computer import Computer


def call_with_pipes(command: Sequence[str], variables: Mapping[str, str]) -> int:
    """Python under Wine cannot start with a Linux file as a standard stream, so `cat` stands in between."""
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


def main(words: Sequence[str]) -> int:
    computer = Computer(folders.in_cache(CHECKOUT, "windows"))
    if words and words[0] == "bundle":
        # The built app has no startup.py, so it must print off screen. It does when it is told of fonts.
        os.environ["QT_QPA_FONTDIR"] = r"C:\windows\Fonts"
    try:
        computer.start()
        computer.copy_in(CHECKOUT)
        return call_with_pipes([*computer.launcher(), *words], computer.variables())
    except (CannotStart, OSError, subprocess.CalledProcessError) as error:
        say(str(error))
        return CANNOT_START
    except KeyboardInterrupt:
        return INTERRUPTED
