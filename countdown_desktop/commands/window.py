"""With no command: the window, at the home page or at a saved game."""

import argparse

from countdown_desktop.host.stopwatch import SystemTime


def run(args: argparse.Namespace) -> int:
    host = warning = None
    if args.game_file:
        from countdown_desktop.commands.dictionaries import announce_indexing
        from countdown_desktop.storage.games.hosting import reopen_game, rules_to_reopen

        announce_indexing(rules_to_reopen(args.game_file).dictionary)
        host, warning = reopen_game(args.game_file, SystemTime())

    from countdown_desktop.app import open_window

    return open_window(host, warning)
