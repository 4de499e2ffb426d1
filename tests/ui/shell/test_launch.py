import subprocess
import sys

HEAVY = ("model.game", "host.host", "solvers.words", "ui.table.table", "ui.pages.setup.page")
PROGRAM = f"""
import os, sys
from countdown_desktop.cli import main
from countdown_desktop.ui.shell.window import MainWindow

def loaded():
    print(sum(f"countdown_desktop.{{name}}" in sys.modules for name in {HEAVY}), flush=True)

def watch(window, load=MainWindow._load_the_rest):
    loaded(), load(window), loaded(), os._exit(0)

MainWindow._load_the_rest = watch
main([])
"""


def test_home_is_painted_before_the_rest_of_the_app_is_loaded():
    run = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=60)
    assert run.stdout.split() == ["0", str(len(HEAVY))], run.stderr
