"""Open the window at a saved game: what a file with no command does."""

import argparse

from countdown_desktop import app
from countdown_desktop.commands.dictionaries import announce_indexing
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.storage.games.hosting import reopen_game, rules_to_reopen


def run(args: argparse.Namespace) -> int:
    announce_indexing(rules_to_reopen(args.game_file).dictionary)
    return app.open_window(*reopen_game(args.game_file, SystemTime()))
