"""The real app, which also answers each line of standard input from its UI thread.

`stall` blocks that thread for three seconds; `notice` gives the notice that the page is showing.
"""

import sys
import time

STALL = 3


def order(app, line):
    """For the test's side of the pipe."""
    print(line, file=app.process.stdin, flush=True)
    return app.process.stdout.readline().strip()


def stall():
    print("stalled", flush=True)
    time.sleep(STALL)


def main():
    from PySide6.QtCore import QSocketNotifier, Qt

    from countdown_desktop import cli
    from countdown_desktop.ui.shell.window import Window

    def obey(window):
        line = sys.stdin.readline().strip()
        if line == "stall":
            # Between two ticks, so that the next tick is served ahead of the waiting key.
            window.table.ticker.ticked.connect(stall, Qt.ConnectionType.SingleShotConnection)
        elif line == "notice":
            print(window.page.notice, flush=True)
        else:
            window.close()

    def show_and_listen(window, show=Window.show):
        show(window)
        QSocketNotifier(0, QSocketNotifier.Type.Read, window).activated.connect(lambda: obey(window))

    Window.show = show_and_listen
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
