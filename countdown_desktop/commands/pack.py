"""`pack`: check a conundrum pack. Its answers go to standard output, the report to standard error."""

import argparse
from pathlib import Path

from countdown_desktop.commands.dictionaries import announce_indexing, household_standard
from countdown_desktop.commands.imports import add_columns_option, print_import
from countdown_desktop.storage.conundrums.pack_reader import pack_importer
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.words.dictionaries import open_dictionary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a text file or a spreadsheet of answers, each with an optional scramble, grade and clue",
    )
    add_columns_option(parser)


def run(args: argparse.Namespace) -> int:
    table = open_table(args.file)
    announce_indexing(name := household_standard())
    cards, report = pack_importer(open_dictionary(name)).read(table, args.columns)
    print_import((card.answer for card in cards), report)
    return 0
