"""The real speaker, on a PulseAudio server of the test's own."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="PulseAudio is not installed")

FLURRY = """
import subprocess
from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from countdown_desktop.ui.sound.music import Tune, ending_in
from countdown_desktop.ui.sound.speaker import QtSpeaker

def streams_after(ms):
    QTimer.singleShot(ms, (loop := QEventLoop()).quit)
    loop.exec()
    return subprocess.check_output(["pactl", "list", "short", "sink-inputs"]).count(b"\\n")

app, speaker = QCoreApplication([]), QtSpeaker()
for turn in range(12):
    speaker.play(("card", "peg", "right")[turn % 3])
    speaker.play_music(ending_in(Tune.CLOCK, 30_000 - turn))
    streams_after(5 * turn)
print(streams_after(3500))
"""


@pytest.fixture
def server(qtbot):
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory(prefix="pulse-") as folder:
        socket = Path(folder, "socket")
        variables = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder)
        variables |= {"PULSE_SERVER": f"unix:{socket}", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        modules = ["-L", f"module-native-protocol-unix socket={socket}", "-L", "module-null-sink"]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as process:
            try:
                qtbot.waitUntil(socket.exists, timeout=30_000)
                yield variables
            finally:
                process.terminate()


@pytest.mark.slow
@pytest.mark.slow
def test_after_a_flurry_of_sounds_only_the_music_holds_the_device_and_the_app_can_end(server):
    done = subprocess.run([sys.executable, "-c", FLURRY], env=server, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.strip(), done.stderr[:500]) == (0, b"1", b"")
