import subprocess
import sys

SCRIPT = """
import sys
from PySide6.QtWidgets import QApplication
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.canvas.chores import Chores
from countdown_desktop.ui.shell.warming import warming
from countdown_desktop.ui.shell.window import Window

app = QApplication([])
settings = SettingsFile()
settings.set(muted=True)
window = Window(settings, SystemTime())
chores = Chores(window, warming(window))
wanted = {f"countdown_desktop.ui.{name}" for name in ("setup.page", "countdown.table", "crashword.table")}
wanted |= {f"countdown_desktop.ui.{name}.dialog" for name in ("house_rules", "printing", "words")}
assert not wanted & set(sys.modules)
while not chores.done:
    app.processEvents()
assert wanted <= set(sys.modules)
assert not {"enchant", "PySide6.QtMultimedia"} & set(sys.modules)
"""


def test_the_way_to_a_game_is_loaded_after_the_home_page_and_then_the_timer_stops():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, timeout=120)
    assert run.returncode == 0, run.stderr
