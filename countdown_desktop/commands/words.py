"""`words`: check a word list. Its words go to standard output, the report to standard error."""

import argparse
from pathlib import Path

from countdown_desktop.commands.dictionaries import household_standard
from countdown_desktop.commands.imports import add_columns_option, print_import
from countdown_desktop.storage.importing.sources import open_table
from countdown_desktop.storage.words.dictionaries import alphabet_of
from countdown_desktop.storage.words.word_list_reader import word_importer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a text file or a spreadsheet of words")
    add_columns_option(parser)


def run(args: argparse.Namespace) -> int:
    table = open_table(args.file)
    print_import(*word_importer(table, alphabet_of(household_standard())).read(table, args.columns))
    return 0
