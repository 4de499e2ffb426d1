"""What the launcher does for each command line: play, test, check, bundle, package or screens."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from launcher import system_needs
from launcher.console import CannotStart, say
from launcher.environment import Environment, prepare
from launcher.system_needs import SPEECH, SPELLING, Needs

CHECKOUT = Path(__file__).resolve().parents[2]
CANNOT_START = 2  # Not 1, which says that a word or working is not valid.
INTERRUPTED = 130

_WITHOUT_QT = ("letters", "numbers", "recap", "rules", "pack", "words", "define")
_BUILDERS = {"bundle": "bundle.build", "package": "installers.build"}

# Run through Python, since the environment's own scripts stop working when the folder is moved.
_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format --check": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
}


def needs_of(words: Sequence[str]) -> Needs:
    """Return what a command line needs from a Linux system."""
    command = words[0] if words else ""
    if command == "test":
        # The real-window tests skip without Xvfb.
        return Needs(("drawing", "X11") if shutil.which("Xvfb") else ("drawing",), (SPELLING, "sound"))
    if command in _BUILDERS:
        # PyInstaller copies these libraries into the app.
        return Needs(("drawing", "X11", "Wayland"), ("sound", "printers", SPEECH))
    if command == "check" or {"-h", "--help", "--version"}.intersection(words):
        return Needs()
    if command in _WITHOUT_QT:
        return Needs(optional=(SPELLING,) if any(word.startswith("--dictionary") for word in words) else ())
    if command in ("print", "screens"):
        return Needs(("drawing",))
    return system_needs.for_window(os.environ)


def pytest_arguments(words: Sequence[str]) -> list[str]:
    """Return pytest's arguments. Only the whole suite gets workers, which hinder one test or a debugger."""
    serial = ("-n", "--numprocesses", "-k", "-s", "--capture", "--pdb", "--trace", "--lf", "--co", "no:xdist")
    chosen = any(
        word.startswith(serial) or "::" in word or Path(word).parts[:1] == ("tests",) for word in words
    )
    workers = [] if chosen else ["-n", "auto", "--maxprocesses", "8"]
    cache = [] if os.access(CHECKOUT, os.W_OK) else ["-p", "no:cacheprovider"]
    return [*workers, *cache, *words]


def _become(environment: Environment, arguments: Sequence[str]) -> int:
    """Hand this process over to the environment's Python, with its streams, signals and exit code."""
    command = [str(environment.python), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    # On Windows, exec returns to the shell at once and loses the exit code. Ctrl+C reaches the child too.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def _go_offscreen() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if sys.platform == "win32":  # The offscreen platform does not look in Windows' own font folder.
        os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))


def _screens(environment: Environment, words: Sequence[str]) -> int:
    _go_offscreen()
    os.environ["PYTHONPATH"] = str(CHECKOUT)
    return _become(environment, ["-P", "-m", "tests.support.screens.command", *words])


def _test(environment: Environment, words: Sequence[str]) -> int:
    os.chdir(CHECKOUT)
    _go_offscreen()
    os.environ["PATH"] = os.pathsep.join([str(environment.python.parent), *os.get_exec_path()])
    return _become(environment, ["-m", "pytest", *pytest_arguments(words)])


def _check(environment: Environment) -> int:
    failed = []
    for name, arguments in _CHECKS.items():
        say(name)
        if subprocess.call([environment.python, *arguments], cwd=CHECKOUT):
            failed.append(name)
    if failed:
        say(f"failed: {', '.join(failed)}")
    return 1 if failed else 0


def _run(words: Sequence[str]) -> int:
    task = words[0] if words and words[0] in ("test", "check", *_BUILDERS) else None
    if task == "check" and words[1:]:
        raise CannotStart("check takes no arguments")
    environment = prepare(CHECKOUT, ["bundle"] if task in _BUILDERS else [task] if task else [])
    if sys.platform == "linux" and (needs := needs_of(words)) != Needs():
        system_needs.provide(environment, needs)
    if task == "test":
        return _test(environment, words[1:])
    if task == "check":
        return _check(environment)
    if task in _BUILDERS:
        os.environ["PYTHONPATH"] = str(CHECKOUT / "packaging")
        return _become(environment, ["-P", "-m", _BUILDERS[task], *words[1:]])
    if words and words[0] == "screens":
        return _screens(environment, words[1:])
    # -P: a file in the working folder must not stand in for one of our modules.
    return _become(environment, ["-P", "-m", "countdown_desktop", *words])


def launch(words: Sequence[str]) -> int:
    try:
        return _run(words)
    except (CannotStart, OSError) as error:
        say(str(error))
        return CANNOT_START
    except KeyboardInterrupt:
        say("interrupted; start again to carry on")
        return INTERRUPTED
