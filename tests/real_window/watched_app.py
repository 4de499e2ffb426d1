"""The real app, which also answers each line of standard input from its UI thread.

`notice` gives the notice that the page is showing.
`stall` blocks that thread after the game's next action: it says "armed" at once and "stalled" when it stops.
The next line lets it go, and is answered with the clock's reading at the tick after that.
"""

import sys
from select import select

# Milliseconds. On a busy machine a stall can last long enough to be taken for sleep.
NO_SLEEP_WITHIN = 600_000


def order(app, line):
    """For the test's side of the pipe."""
    print(line, file=app.process.stdin, flush=True)
    return answer(app)


def answer(app):
    app.wait_for("an answer", lambda: select([app.process.stdout], [], [], 1)[0])
    return app.process.stdout.readline().strip()


def arm(table):
    host, ticker = table.host, table.ticker
    actions = len(host.record.log)

    def stall_once_it_has_acted():
        if len(host.record.log) > actions:
            ticker.ticked.disconnect(stall_once_it_has_acted)
            print("stalled", flush=True)
            sys.stdin.readline()
            # The worst case: an overdue tick is served ahead of a key that has been waiting.
            ticker.tick()
            print(host.timer.elapsed, flush=True)

    ticker.ticked.connect(stall_once_it_has_acted)
    print("armed", flush=True)


def main():
    from countdown_desktop.host import stopwatch

    stopwatch.LONGEST_GAP = NO_SLEEP_WITHIN

    from PySide6.QtCore import QSocketNotifier

    from countdown_desktop import cli
    from countdown_desktop.ui.shell.window import MainWindow

    def obey(window):
        line = sys.stdin.readline().strip()
        if line == "stall":
            arm(window.table)
        elif line == "notice":
            print(window.page.notice, flush=True)
        else:
            window.close()

    def show_and_obey(window, show=MainWindow.show):
        """Not before, so that an answer also says that the window is taking keys."""
        show(window)
        QSocketNotifier(0, QSocketNotifier.Type.Read, window).activated.connect(lambda: obey(window))

    MainWindow.show = show_and_obey
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
