"""With no command: the window, at the home page."""

import argparse

from countdown_desktop import app


def run(args: argparse.Namespace) -> int:
    return app.open_window()
