"""Open the window at the home page: what the app does with no command."""

import argparse

from countdown_desktop import app


def run(args: argparse.Namespace) -> int:
    return app.open_window()
