"""`print`: score sheets, conundrum cards, puzzles or house rules as a PDF. It needs no screen."""

import argparse
import contextlib
import sys
from collections.abc import Sequence
from pathlib import Path

from countdown_desktop.commands.dictionaries import announce_indexing
from countdown_desktop.commands.imports import add_columns_option, print_report
from countdown_desktop.messages import sentence
from countdown_desktop.model.game import Game
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.games.headers import latest_game
from countdown_desktop.storage.games.saves import load
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.rules.set_names import name_of
from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import use_language
from countdown_desktop.ui.pages.printing.dialog import extras
from countdown_desktop.ui.pages.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.pages.printing.house_rules import printed_rules
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.parts.printouts.printout import (
    MOST_COPIES,
    PAPERS,
    Printout,
    local_paper,
    save_pdf,
    start_without_screen,
)
from countdown_desktop.ui.parts.rule_wording import set_title
from countdown_desktop.ui.shell.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "printout",
        type=str.lower,
        choices=("pad", "sheets", *extras(GAMES), "rules"),
        help="blank or filled score sheets, cards to cut out, puzzles with an answer key, or house rules",
    )
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.pdf", help="the PDF to write")
    parser.add_argument("--rules", metavar="PRESET|FILE", help="default: those of --game, or else the box's")
    parser.add_argument(
        "--game",
        type=Path,
        metavar="GAME_FILE",
        help="a saved game, whose players name the pad (sheets: the latest game by default)",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, help="default: what your country uses")
    parser.add_argument(
        "--count",
        type=int,
        metavar="N",
        help=f"copies of the pad (1), or cards or puzzles (one page of them); at most {MOST_COPIES}",
    )
    parser.add_argument(
        "--names", type=Path, metavar="FILE", help="a class list: the pad has a sheet for each name"
    )
    add_columns_option(parser)
    parser.add_argument("--code", help="print the puzzles or cards with this code again, and their key")
    parser.add_argument("--title", default="", metavar="TEXT", help="a title for every page")


def run(args: argparse.Namespace) -> int:
    _check_options(args)
    game_file = args.game or (latest_game() if args.printout == "sheets" else None)
    _check_not_over(args.out, game_file, args.rules, args.names)
    game = load(game_file)[1] if game_file else None
    notes: list[Reason] = []
    rules = game.rules if game else HouseRules()
    if args.rules is not None:
        rules = find_rules(args.rules, notes.append)
    names, report = name_importer().read(open_table(args.names), args.columns) if args.names else ((), None)

    # Nothing may be put into words before this.
    start_without_screen()
    use_language(SettingsFile().now.language)

    if args.code is None:
        printout = _printout(rules, game, names, args).titled(args.title)
    else:
        printout = extras(GAMES)[args.printout].again(args.code).titled(args.title)
    save_pdf(printout, args.paper or local_paper(), args.out)
    try:
        printout.keep(printout.title)
    except Refusal as refusal:
        notes.append(because("print_not_kept", cause=refusal.reason))
    for note in (*notes, *printout.warnings):
        print(sentence(note), file=sys.stderr)
    if report and report.notes:
        print_report(report)
    return 0


def _check_options(args: argparse.Namespace) -> None:
    if args.count is not None and not 1 <= args.count <= MOST_COPIES:
        raise Refusal("print_count", most=MOST_COPIES)
    for option, value in (("--rules", args.rules), ("--count", args.count)):
        if args.printout == "sheets" and value is not None:
            raise Refusal("print_option_unused", option=option)
    if args.printout == "rules" and args.count is not None:
        raise Refusal("print_count_unused")
    if args.names and args.printout != "pad":
        raise Refusal("print_names_unused")
    if args.columns and not args.names:
        raise Refusal("print_columns_unused")
    dealing = any(value is not None for value in (args.rules, args.game, args.count))
    if args.code is not None and (dealing or args.printout not in extras(GAMES)):
        raise Refusal("print_code_unused")


def _check_not_over(out: Path, *sources: Path | str | None) -> None:
    for source in filter(None, sources):
        # What is missing cannot be overwritten, and is refused where it is read.
        with contextlib.suppress(OSError, ValueError):
            if out.samefile(source):
                raise Refusal("print_over_input", path=out)


def _printout(
    rules: HouseRules, game: Game | None, names: Sequence[str], args: argparse.Namespace
) -> Printout:
    name, count, known = args.printout, args.count, name_of(rules)
    # Rules from a file go by the file's name, unless they are a set.
    called = Path(args.rules).stem if args.rules and not known else set_title(known)
    if name == "rules":
        return printed_rules(GAMES, rules, called)
    if extra := extras(GAMES).get(name):
        announce_indexing(rules.dictionary)
        return extra.printout(rules, count)
    if not game:
        return pad(rules, next(iter(GAMES.values())), names, copies=count or 1, rules_name=called)
    if name == "sheets":
        return filled_sheets(game, GAMES[game.setup.game])
    return pad(
        rules,
        GAMES[game.setup.game],
        names or [seat.name for seat in game.seats],
        copies=count or 1,
        rules_name=called,
    )
