"""A private CUPS server with one queue, whose own settings are Letter and two-sided.

Run as a program, this prints through the real dialogs. CUPS reads the name of its server once in a process.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time

from countdown_desktop.ui.pages.printing.dialog import PrintDialog
from countdown_desktop.ui.shell.games import GAMES
from tests.support.printed import Pdf

PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
QUEUE = "Classroom"

_SERVER = """Listen {folder}/socket
Browsing No
WebInterface No
PreserveJobFiles Yes
DirtyCleanInterval 0
DefaultAuthType None
<Policy default>
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
_PLACES = ("ServerRoot", "RequestRoot", "TempDir", "CacheDir", "StateDir")
_FILES = ("AccessLog", "ErrorLog", "PageLog", "Printcap")
# It takes PDF as it comes, so no filter has to run.
_PRINTER = """*PPD-Adobe: "4.3"
*NickName: "Classroom"
*ColorDevice: True
*cupsFilter: "application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: Letter
*PageSize Letter: ""
*PageSize A4: ""
*CloseUI: *PageSize
*PaperDimension Letter: "612 792"
*PaperDimension A4: "595 842"
*ImageableArea Letter: "12 12 600 780"
*ImageableArea A4: "12 12 583 830"
*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexNoTumble
*Duplex None: ""
*Duplex DuplexNoTumble: ""
*Duplex DuplexTumble: ""
*CloseUI: *Duplex
"""


def missing_tools():
    return [tool for tool in ("cupsd", "lpadmin") if not shutil.which(tool, path=PATH)]


class PrintQueue:
    def __init__(self, folder):
        self.folder = folder
        (folder / "server").write_text(_SERVER.format(folder=folder))
        (folder / "files").write_text("".join(f"{name} {folder}/{name}\n" for name in (*_PLACES, *_FILES)))
        (folder / "printer.ppd").write_text(_PRINTER)
        for place in _PLACES:
            (folder / place).mkdir()
        words = ["cupsd", "-f", "-c", folder / "server", "-s", folder / "files"]
        self._server = subprocess.Popen(words, env=self.environment, stderr=subprocess.DEVNULL)

    @property
    def environment(self):
        """With no system bus, CUPS looks for no printers on the network."""
        bus = f"unix:path={self.folder}/no-bus"
        return os.environ | {
            "PATH": PATH,
            "CUPS_SERVER": f"{self.folder}/socket",
            "DBUS_SYSTEM_BUS_ADDRESS": bus,
        }

    def add_printer(self):
        deadline = time.monotonic() + 20
        while not (self.folder / "socket").exists():
            assert self._server.poll() is None and time.monotonic() < deadline, "CUPS did not start"
            time.sleep(0.05)
        self.run("lpadmin", "-p", QUEUE, "-E", "-v", "file:///dev/null", "-P", self.folder / "printer.ppd")
        self.run("lpadmin", "-d", QUEUE)

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def run(self, *words):
        done = subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def print(self, *scenes):
        """What the dialog says after each of these."""
        return json.loads(self.run(sys.executable, "-m", __name__, *scenes))

    def jobs(self):
        """Each job's paper, its sides and its pages."""
        found = []
        for document in sorted((self.folder / "RequestRoot").glob("d*-001")):
            attributes = document.with_name(f"c{document.name[1:-4]}").read_bytes()
            paper = re.search(rb"\x05media..(A4|Letter)", attributes, re.DOTALL)[1].decode()
            sides = re.search(rb"one-sided|two-sided-\w+-edge", attributes)[0].decode()
            found.append((paper, sides, Pdf(document)))
        return found


def _print(scene):
    from concurrent.futures import CancelledError
    from unittest.mock import patch

    from PySide6.QtCore import QTimer
    from PySide6.QtPrintSupport import QPrintDialog
    from PySide6.QtWidgets import QApplication, QMessageBox, QRadioButton

    from countdown_desktop.model.house_rules import HouseRules
    from countdown_desktop.ui.parts.printouts import printer

    start = {"two-sided puzzles": "puzzles", "backs": "conundrums"}.get(scene, "pad")
    dialog = PrintDialog(None, GAMES, rules=HouseRules(), names=["Ann", "Ben"], start=start)
    dialog.paper.setCurrentText("A4")
    if scene == "backs":
        dialog.choice.backs.click()

    def reply():
        asking = QApplication.activeModalWidget()
        if isinstance(asking, QMessageBox):
            dialog.message.setText(asking.text())
            asking.reject()
        elif isinstance(asking, QPrintDialog):
            if scene.startswith("two-sided"):
                asking.findChild(QRadioButton, "duplexLong").click()
            asking.accept()

    def cancel_halfway(parent, doing, work):
        def progress(share):
            if share >= 0.5 and doing == "Printing…":
                raise CancelledError

        try:
            return work(progress)
        except CancelledError:
            return None

    replying = QTimer(interval=20, timeout=reply)
    replying.start()
    busy = cancel_halfway if scene == "cancelled" else printer.while_busy
    with patch.object(printer, "while_busy", busy):
        dialog.print_button.click()
    replying.stop()
    told = dialog.message.text()
    dialog.reject()
    return told


if __name__ == "__main__":
    from countdown_desktop.ui.i18n import use_language
    from countdown_desktop.ui.parts.printouts.printout import start_without_screen

    start_without_screen()
    use_language("en")
    print(json.dumps([_print(scene) for scene in sys.argv[1:]]))
