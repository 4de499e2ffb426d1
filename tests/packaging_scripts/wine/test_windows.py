"""The parts of the Windows run that need no Wine."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.tiny_project import PACKAGING
from wine.computer import Computer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Windows run is for Linux")


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_the_copy_follows_the_checkout_and_keeps_its_own_environment(tmp_path):
    checkout, computer = tmp_path / "my games", Computer(tmp_path / "windows")
    (checkout / ".venv").mkdir(parents=True)
    files = {".gitignore": ".venv/", ".venv/linux": "", "edited.py": "old", "deleted.py": ""}
    for name, text in files.items():
        (checkout / name).write_text(text)
    for words in (["init", "--quiet"], ["add", "."]):
        subprocess.run(["git", *words], cwd=checkout, check=True)
    computer.copy_in(checkout)
    (computer.checkout / ".venv").mkdir()
    (computer.checkout / ".venv" / "windows").touch()

    (checkout / "edited.py").write_text("newer")
    (checkout / "deleted.py").unlink()
    (checkout / "café.py").touch()
    computer.copy_in(checkout)
    copied = {path.name: path.read_text() for path in computer.checkout.rglob("*") if path.is_file()}
    assert copied == {".gitignore": ".venv/", "edited.py": "newer", "café.py": "", "windows": ""}


def test_files_as_standard_streams_reach_the_program_as_pipes(tmp_path):
    program = (
        "test -p /dev/stdin -a -p /dev/stdout -a -p /dev/stderr && cat && echo two >&2 && echo three; exit 7"
    )
    script = f"from wine import run; exit(run.call_with_pipes(['sh', '-c', {program!r}], None))"
    (question := tmp_path / "question").write_text("one\n")
    with question.open() as stdin, (answer := tmp_path / "answer").open("w") as out:
        code = subprocess.call(
            [sys.executable, "-c", script], cwd=PACKAGING, stdin=stdin, stdout=out, stderr=out
        )
    assert (code, answer.read_text()) == (7, "one\ntwo\nthree\n")


def test_without_wine_it_says_what_to_install(tmp_path):
    variables = os.environ | {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, PACKAGING / "windows.py"], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 2 and "needs wine, wineserver, micromamba" in done.stderr
    assert list(tmp_path.iterdir()) == []
