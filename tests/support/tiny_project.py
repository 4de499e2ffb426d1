"""A tiny checkout for the real launcher and the real pip, with a folder of wheels as its only index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"

GAME = """
import json, os, sys
import cards
print(json.dumps({"words": sys.argv[1:], "cwd": os.getcwd(), "stdin": sys.stdin.read(), "file": __file__}))
sys.exit(int(os.environ.get("GAME_EXIT", 0)))
"""

BACKEND = """
import os
from tiny_project import write_wheel

def build_editable(folder, config_settings=None, metadata_directory=None):
    return write_wheel(folder, "game", {"game.pth": os.getcwd()})

build_wheel = build_editable
"""


def write_wheel(folder, name, files):
    info = f"{name}-1.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    wheel = Path(folder, f"{name}-1-py3-none-any.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return wheel.name


class TinyProject:
    def __init__(self, root):
        self.root = root
        self.checkout = root / "my games"
        self.wheels = root / "wheels"
        self.wheels.mkdir()
        for name in ("cards", "dice", "pegs"):
            write_wheel(self.wheels, name, {f"{name}.py": ""})
        shutil.copytree(PACKAGING, self.checkout / "packaging", ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(__file__, self.checkout)
        (self.checkout / "backend.py").write_text(BACKEND)
        (self.checkout / "countdown_desktop").mkdir()
        (self.checkout / "countdown_desktop" / "__main__.py").write_text(GAME)
        self.depend_on("cards")

    def depend_on(self, *names):
        (self.checkout / "pyproject.toml").write_text(
            '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
            f'[project]\nname = "game"\nversion = "1"\ndependencies = {list(names)}\n'
            '[project.optional-dependencies]\nbundle = ["pegs"]\ncheck = ["not-in-the-index"]\n'
        )

    def installed(self, pattern):
        return list(self.checkout.glob(f".venv/**/site-packages/{pattern}"))

    def pip(self, *words):
        """The environment's own pip, without the launcher."""
        python = self.checkout / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        return subprocess.check_output([python, "-m", "pip", *words], env=self._variables(), text=True)

    def _variables(self, offline=False, **variables):
        env = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "PYTHON"))}
        env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", **variables}
        env |= dict.fromkeys(("XDG_CACHE_HOME", "LOCALAPPDATA", "HOME"), str(self.root / "cache"))
        if not offline:
            env["PIP_FIND_LINKS"] = self.wheels.as_uri()
        return env

    def start(self, *words, **options):
        command = [sys.executable, self.checkout / "packaging" / "launch.py", *words]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=self.root, env=self._variables(**options), text=True, **pipes)

    def launch(self, *words, stdin="", **options):
        """Returns (exit code, stdout, stderr)."""
        with self.start(*words, **options) as process:
            out, err = process.communicate(stdin)
        return process.returncode, out, err
