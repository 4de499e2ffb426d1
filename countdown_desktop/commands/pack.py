"""`pack`: check a conundrum pack. Its answers go to standard output, the report to standard error."""

import argparse
import sys
from pathlib import Path

from countdown_desktop.messages import sentence
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.conundrums.packs import read_pack
from countdown_desktop.storage.words.dictionaries import open_dictionary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a text or CSV file of answers, each with an optional scramble",
    )


def run(args: argparse.Namespace) -> int:
    report = read_pack(args.file, open_dictionary(HouseRules().dictionary))
    print("\n".join(card.answer for card in report.cards))
    print("\n".join(map(sentence, report.summary())), file=sys.stderr)
    return 0
