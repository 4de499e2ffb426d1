"""Drives the app from outside, in a real X window. It needs only the standard library, so that the
packaging checks can point it at a wheel's or a bundle's program.
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Word = str | Path

# Seconds. Only a failure waits this long.
PATIENCE = 60
# The window takes one of these keys for a stray press if it follows a press or a change sooner than this.
_GUARDED_KEYS, _GUARD_SECONDS = {"Return", "space", "Escape"}, 0.4
_NOT_INHERITED = ("QT_", "PYTHONPATH", "WAYLAND_DISPLAY", "DISPLAY", "XDG_SESSION_TYPE")


def why_no_screen() -> str:
    """Empty if a real window can be driven here."""
    missing = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
    return f"a real window needs {' and '.join(missing)}" if missing else ""


@contextmanager
def virtual_screen() -> Iterator[str]:
    """A new X server, on a display that it finds free. Yields the value for DISPLAY."""
    # -noreset: a server that resets as each xdotool leaves turns away an app that is just connecting.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()


class Laptop:
    """One household's copy of the program, with its files in `home`."""

    def __init__(self, program: Sequence[Word], home: Path, display: str = "") -> None:
        self.program, self.home = program, home
        home.mkdir(parents=True, exist_ok=True)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.variables = inherited | {"COUNTDOWN_DESKTOP_HOME": str(home), "LANGUAGE": "en"}
        self.variables["WAKEPY_FAKE_SUCCESS"] = "1"  # The developer's own desktop is not kept awake.
        if display:
            self.variables["DISPLAY"] = display

    def run(self, *words: Word) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.program, *words],
            env=self.variables,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def output(self, *words: Word) -> str:
        done = self.run(*words)
        assert done.returncode == 0, (
            f"{words} gave exit code {done.returncode}: {done.stderr}{self.error_log()}"
        )
        return done.stdout

    def answer(self, *words: Word) -> Any:
        return json.loads(self.output(*words, "--json"))

    def latest_save(self) -> Path:
        return max((self.home / "games").glob("[!.]*.json"), key=lambda path: path.stat().st_mtime_ns)

    def log(self) -> list[dict[str, Any]]:
        return list(json.loads(self.latest_save().read_bytes())["log"])

    def error_log(self) -> str:
        file = self.home / "errors.log"
        return file.read_text(encoding="utf-8") if file.exists() else ""

    @contextmanager
    def open(self, *words: Word) -> Iterator["App"]:
        with (
            tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors,
            subprocess.Popen(
                [*self.program, *words],
                env=self.variables,
                cwd=self.home,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            ) as process,
        ):
            try:
                yield App(self, process)
            except Exception as failure:
                errors.seek(0)
                failure.add_note(f"The app said:\n{errors.read()}{self.error_log()}")
                raise
            finally:
                process.kill()
            errors.seek(0)
            assert "Traceback" not in (said := errors.read() + self.error_log()), said

    def play(self, game: str, **rules: object) -> AbstractContextManager["App"]:
        """Opens a new game for Ann and Ben, under these house rules."""
        file = self.home / "rules.toml"
        lines = [f"{name} = {json.dumps(value)}\n" for name, value in {"version": 1, **rules}.items()]
        file.write_text("".join(lines), encoding="utf-8")
        return self.open("play", game, "--players", "Ann,Ben", "--seed", "1", "--rules", file)


class App:
    """A running copy, whose window is on the screen and has the keyboard."""

    def __init__(self, laptop: Laptop, process: subprocess.Popen[str]) -> None:
        self.laptop, self.process = laptop, process
        self._last_change = time.monotonic()
        search = ("search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", "Countdown")
        self.window = self.wait_for("its window", lambda: self._xdotool(*search, check=False).split())[0]
        self.focus()

    def focus(self) -> None:
        self._xdotool("windowfocus", "--sync", self.window)

    def settle(self) -> None:
        """Waits until the next key will be taken as meant."""
        time.sleep(max(0, self._last_change + _GUARD_SECONDS - time.monotonic()))

    def press(self, *keys: str) -> None:
        for key in keys:
            if key in _GUARDED_KEYS:
                self.settle()
            self._xdotool("key", key)
            self._last_change = time.monotonic()

    def type(self, text: str) -> None:
        self._xdotool("type", text.lower())

    def act(self, key: str, action: str) -> Mapping[str, Any]:
        """Presses a key, and waits until the action that it makes is in the save."""
        since = len(self.laptop.log())
        self.press(key)
        return self.saved(action, since)

    def saved(self, action: str, since: int = 0) -> Mapping[str, Any]:
        def found() -> list[dict[str, Any]]:
            return [each for each in self.laptop.log()[since:] if each["do"] == action]

        return self.wait_for(f"{action} to be saved", found)[0]

    def quit(self) -> None:
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE) == 0, f"the app ended with exit code {self.process.returncode}"

    def wait_for(self, what: str, look: Callable[[], T]) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (seen := look()):
            assert self.process.poll() is None, f"exit code {self.process.returncode} before {what}"
            assert time.monotonic() < deadline, f"waited {PATIENCE} s for {what}"
            time.sleep(0.02)
        self._last_change = time.monotonic()
        return seen

    def _xdotool(self, *words: str, check: bool = True) -> str:
        command, variables = ["xdotool", *words], self.laptop.variables
        return subprocess.run(
            command, env=variables, capture_output=True, text=True, check=check, timeout=PATIENCE
        ).stdout
