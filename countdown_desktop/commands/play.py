"""`play`: the window, straight into a new game."""

import argparse

from countdown_desktop import app
from countdown_desktop.commands.dictionaries import announce_indexing
from countdown_desktop.commands.typed import as_typed
from countdown_desktop.host.games import GAMES, game_class
from countdown_desktop.host.stopwatch import SystemTime
from countdown_desktop.model.seats import COLOURS, Seat, check_seat_count, default_keys
from countdown_desktop.model.setup import Setup
from countdown_desktop.storage.games.hosting import begin_game, new_seed
from countdown_desktop.storage.history.strengths import latest_summaries, strengths_at
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES)
    parser.add_argument(
        "--players", type=as_typed, required=True, metavar="Ann,Ben", help="clockwise, the youngest first"
    )
    parser.add_argument("--rules", default="box", metavar="PRESET|FILE", help="house rules (default: box)")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same cards each time")


def run(args: argparse.Namespace) -> int:
    settings = SettingsFile()
    names = [name.strip() for name in args.players.split(",")]
    game = game_class(args.game)
    check_seat_count(len(names), game.FEWEST_SEATS, game.MOST_SEATS)
    people = People(settings)
    seats = tuple(
        Seat(known.id, name, key, colour, child=known.child)
        for name, key, colour in zip(names, default_keys(len(names)), COLOURS, strict=False)
        for known in [people.called(name)]
    )
    seed = new_seed() if args.seed is None else args.seed % 2**63
    rules = find_rules(args.rules)
    announce_indexing(rules.dictionary)
    if rules.fair_game:
        seats = strengths_at(args.game, latest_summaries(), settings).seated(seats)
    host = begin_game(Setup(game=args.game, seats=seats, rules=rules, seed=seed), SystemTime())
    people.keep_table(args.game, seats)

    return app.open_window(host, settings.trouble)
