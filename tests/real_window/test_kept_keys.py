import subprocess
import sys

from tests.real_window.driver import PATIENCE, Laptop

SCRIPT = """
import subprocess, time
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from countdown_desktop.ui.canvas.listening import paint_meanwhile

class Listener(QWidget):
    keys = 0

    def keyPressEvent(self, event):
        self.keys += 1
        app.quit()

app, window = QApplication([]), Listener()
window.resize(600, 400)
window.show()
assert QTest.qWaitForWindowExposed(window)
subprocess.run(f"xdotool mousemove --window {window.winId()} 50 50 key Return".split(), check=True)
for _ in range(20):
    time.sleep(0.01)
    paint_meanwhile()
assert not window.keys
app.exec()
"""


def test_a_key_pressed_while_the_window_only_paints_is_read_without_waiting_for_another(home, display):
    variables = Laptop([], home, display).variables
    run = subprocess.run([sys.executable, "-c", SCRIPT], env=variables, capture_output=True, timeout=PATIENCE)
    assert run.returncode == 0, run.stderr
